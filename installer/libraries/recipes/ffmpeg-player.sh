# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=ffmpeg

build() {
    build_ffmpeg --disable-avformat --disable-swresample --enable-small \
        --enable-decoder=mpeg1video,mpeg2video
}
