# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=ffmpeg

build() {
    # configure has no switch for these ciphers, hashes and transforms, which are half of libavutil.
    local unused='aes|aes_ctr|blowfish|camellia|cast5|des|hash|hmac|lzo|murmur3|rc4|ripemd|sha512'
    sed -i -E "/^ +($unused|tea|twofish|xtea|tx|tx_[a-z0-9]+)\.o /d" libavutil/Makefile
    build_ffmpeg --disable-avformat --disable-swresample --enable-small --optflags=-Os \
        --enable-decoder=mpeg1video,mpeg2video
}
