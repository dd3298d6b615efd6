# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libsdl2-ttf
needs="sdl2 harfbuzz"

build() {
    compile "-I'$prefix/include/SDL2' -DTTF_USE_HARFBUZZ=1" SDL_ttf.c
    archive SDL2_ttf
    headers SDL2 SDL_ttf.h
    describe SDL2_ttf "-lSDL2_ttf -lharfbuzz -lfreetype"
}
