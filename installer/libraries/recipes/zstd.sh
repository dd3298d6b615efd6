# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libzstd

build() {
    compile "-O2 -DZSTD_DISABLE_ASM -DDYNAMIC_BMI2=0" lib/{common,decompress}/*.c
    compile "-O1 -DZSTD_NO_INLINE -DDYNAMIC_BMI2=0" lib/compress/*.c
    archive zstd
    headers . lib/zstd.h lib/zstd_errors.h
    describe libzstd -lzstd
}
