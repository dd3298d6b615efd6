# shellcheck shell=bash disable=SC2154,SC2034 # see ../build.sh
package=ffmpeg
needs=vpx

# What docs/windows.md lists. The formats are those that tools/media/media_stream.c allows.
build() {
    local formats=avi,mov,matroska,flic,gif,apng,mpegps,mpegts,mpegvideo,asf,flv,ogg,wav,w64,aiff
    formats+=,au,voc,caf,flac,mp3,aac,image2,$(printf 'image_%s_pipe,' png jpeg bmp gif tiff webp)
    formats+=image_pcx_pipe
    local stills=targa,png,apng,bmp,mjpeg,tiff,pcx,webp,gif,flic
    local videos=rawvideo,ffv1,qtrle,huffyuv,ffvhuff,utvideo,lagarith,prores,msrle,msvideo1,cinepak
    videos+=,mpeg1video,mpeg2video,mpeg4,msmpeg4v2,msmpeg4v3,wmv1,wmv2,wmv3,h264,theora
    videos+=,libvpx_vp8,libvpx_vp9
    local sounds=vorbis,opus,flac,alac,mp2,mp2float,mp3float,aac,ac3,wmav2,adpcm_ms,adpcm_ima_wav
    sounds+=',pcm_[suf][0-9]*,pcm_alaw,pcm_mulaw'
    build_ffmpeg --enable-zlib --enable-libvpx "--enable-demuxer=$formats" \
        "--enable-decoder=$stills,$videos,$sounds" \
        --enable-parser=aac,ac3,bmp,flac,gif,h264,mjpeg,mpeg4video,mpegaudio,mpegvideo,opus,png \
        --enable-parser=vorbis,vp3,vp8,vp9,webp \
        --enable-encoder=png,apng,gif,mpeg2video --enable-muxer=image2pipe,apng,gif
}
