# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libsdl2

# SDL brings its settings for Windows ready made. The player draws in software, so what is for
# OpenGL, Vulkan and the newer Direct3Ds is taken out, and a header that mingw-w64 lacks.
build() {
    [[ $target == windows ]] || { echo "This recipe is only for Windows." && return 1; }
    sed -i -E '/define SDL_VIDEO_(RENDER_(OGL|D3D1)|OPENGL|VULKAN)/d
        /define (HAVE_WINDOWS_GAMING_INPUT_H|SDL_JOYSTICK_WGI)/d' include/SDL_config_windows.h
    sed -i 's/define SDL_DYNAMIC_API 1/define SDL_DYNAMIC_API 0/' src/dynapi/SDL_dynapi.h
    compile "-Iinclude -DSDL_LEAN_AND_MEAN=1" src/*.c \
        src/{atomic,audio,cpuinfo,events,file,haptic,hidapi,joystick,libm,locale,misc}/*.c \
        src/{power,render,sensor,stdlib,thread,timer,video}/*.c \
        src/{core,filesystem,haptic,joystick,loadso,locale,misc,power,sensor}/windows/*.c \
        src/{thread,timer,video}/windows/*.c src/thread/generic/SDL_syscond.c \
        src/audio/{directsound,disk,dummy,wasapi,winmm}/*.c src/joystick/{hidapi,virtual}/*.c \
        src/render/{direct3d,software}/*.c src/video/{dummy,yuv2rgb}/*.c src/sensor/dummy/*.c
    archive SDL2
    headers SDL2 include/*.h
    describe sdl2 "-lSDL2 -lgdi32 -limm32 -lole32 -loleaut32 -lsetupapi -lversion -lwinmm -luuid" \
        "-I$out/include/SDL2"
}
