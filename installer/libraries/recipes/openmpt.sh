# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=libopenmpt

# Compiled as one large file, since most of the time goes on headers.
build() {
    local pieces=(common/*.cpp sounddsp/*.cpp soundlib/*.cpp soundlib/plugins/{,dmo/}*.cpp
        libopenmpt/libopenmpt_{c,cxx,impl,ext_impl}.cpp)
    # Only the loaders of the formats that a title may hold, and two with code that they share.
    sed -i -E '/^\s*MPT_DECLARE_FORMAT\(/{/\((XM|IT|S3M|MOD|M15)\)/!d}' soundlib/Sndfile.cpp
    sed -i '1i #pragma once' soundlib/plugins/{,dmo/}*.h
    printf '#undef interface\n#include "%s"\n' "${pieces[@]}" |
        awk '!/Load_/ || /Load_(xm|it|s3m|mod|ams|dmf)\./' >whole.cpp
    compile "-O1 -DWIN32_LEAN_AND_MEAN -std=c++17 -Wa,-mbig-obj -I. -Isrc -Icommon -Ibuild/svn_version \
        -DLIBOPENMPT_BUILD" whole.cpp
    archive openmpt
    headers libopenmpt libopenmpt/libopenmpt{,_config,_version}.h
    describe libopenmpt "-lopenmpt -lstdc++ -lole32 -lrpcrt4"
}
