# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
# The player's FFmpeg, cross-built from the target `linux`. Its NEON code stays off, since that
# gives movies slightly different pixels from those of other machines.
package=ffmpeg

build() {
    build_ffmpeg --disable-avformat --disable-swresample --enable-decoder=mpeg1video,mpeg2video \
        --target-os=linux --arch=aarch64 --cross-prefix=aarch64-linux-gnu- --cc=aarch64-linux-gnu-gcc \
        --optflags=-O2
}
