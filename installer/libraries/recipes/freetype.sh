# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=freetype

# Only TrueType and OpenType outlines, drawn as Debian's FreeType draws them.
build() {
    sed -i -E '/ (t1|t1cid|pfr|t42|winfnt|pcf|bdf)_driver_class|sdf_renderer|svg_renderer/d' \
        include/freetype/config/ftmodule.h
    compile "-Iinclude -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB" \
        src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,synth,system}.c \
        src/{autofit/autofit,cff/cff,gzip/ftgzip,psaux/psaux,pshinter/pshinter}.c \
        src/{psnames/psnames,raster/raster,sfnt/sfnt,smooth/smooth,truetype/truetype}.c
    archive freetype
    cp -R include/. "$out/include"
}
