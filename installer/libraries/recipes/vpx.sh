# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libvpx

# Only the decoders, which FFmpeg needs for WebM's alpha.
build() {
    LD=$CC ./configure "--prefix=$out" --target=generic-gnu --disable-optimizations \
        --disable-{examples,tools,docs,unit-tests,vp8-encoder,vp9-encoder,multithread} \
        --disable-{webm-io,libyuv,dependency-tracking} --enable-vp9-highbitdepth
    make -j"$jobs" install STRIP="$host-strip"
}
