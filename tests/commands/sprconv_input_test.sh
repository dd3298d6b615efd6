#!/usr/bin/env bash
# Every kind of input gives the pixels and the timing that the artist saved.
# shellcheck source=tests/commands/pictures.sh
source "$(dirname "$0")/pictures.sh"

test_colour_is_trimmed_and_alpha_kept() {
    bytes a.rgba ff0708ff 87f80f80 11223307 ffffff08
    convert -size 4x1 -depth 8 a.rgba PNG32:a.png
    frames a.png
    expect_equal "$(pixels out/0001.png)" 'ff0008ff 84ff0884 00000000 ffffff08'
    expect_info '[.width, .height, .frames, .fps]' '[4,1,1,15]'
}

test_videos_with_alpha_are_exact() {
    make_frames
    ff -r 12 -i in/%d.png -c:v rawvideo -pix_fmt bgra raw.avi -c:v ffv1 ffv1.mkv -c:v qtrle rle.mov \
        -f apng moving.png
    for video in raw.avi ffv1.mkv rle.mov moving.png; do
        frames "$video"
        expect_frames in/*.png
        expect_info .fps 12
    done
}

test_avis_of_odd_width_with_sound_or_a_palette_are_exact() {
    make_frames
    ff -i flat/%d.png -f lavfi -i sine=d=1 -c:a pcm_u8 -c:v rawvideo -pix_fmt bgr24 -flipped_raw_rgb 1 -vf vflip \
        up.avi -c:v rawvideo -pix_fmt rgb555le -an 555.avi -c:v rawvideo -pix_fmt pal8 -an palette.avi
    for video in up.avi 555.avi palette.avi; do
        ff -i "$video" -vsync passthrough -pix_fmt rgb24 "$video-%d.png"
        frames "$video"
        expect_frames "$video"-*.png
    done
}

test_lossy_codecs_keep_every_frame() {
    ff -f lavfi -i testsrc=64x48:25:d=0.4 -c:v mpeg4 -bf 2 a.mpeg4.avi -c:v libx264 a.h264.avi \
        -c:v msvideo1 a.video1.avi a.mp4 -c:v mpeg2video -bf 2 a.mpg a.wmv
    for video in a.*; do
        frames "$video"
        expect_info '[.frames, .fps]' '[10,25]'
    done
}

test_webm_keeps_its_alpha_and_its_rate() {
    make_frames
    for codec in libvpx libvpx-vp9; do
        ff -r 30 -i in/%d.png -c:v $codec -auto-alt-ref 0 -pix_fmt yuva420p -b:v 2M a.webm
        frames a.webm
        expect_info '[.frames, .fps]' '[3,30]'
        expect_equal "$(pixels out/0001.png -crop 1x1+35+20)" 00000000
        expect_near MAE 6 out/0003.png in/3.png
    done
}

test_yuv_range_and_matrix_are_honoured() {
    for form in bt601:tv:bt470bg bt709:tv:bt709 bt709:pc:bt709; do
        IFS=: read -r matrix range tag <<<"$form"
        ff -f lavfi -i color=0xDC2C64:16x16,format=rgb24 -frames 1 -c:v ffv1 -pix_fmt yuv420p \
            -vf "scale=out_color_matrix=$matrix:out_range=$range" -colorspace "$tag" -color_range "$range" a.mkv
        frames a.mkv
        expect_equal "$(pixels out/0001.png -crop 1x1+8+8)" de2963ff
    done
}

test_unused_alpha_is_opaque_but_a_fade_is_not() {
    bytes a.raw 00f80000 00f80000 00f800ff
    ff -f rawvideo -pix_fmt bgra -s 1x1 -i a.raw -c:v rawvideo fade.avi -c:v rawvideo -frames 2 unused.avi
    frames unused.avi
    expect_equal "$(pixels out/*.png)" '00ff00ff 00ff00ff'
    frames fade.avi
    expect_equal "$(pixels out/*.png)" '00000000 00000000 00ff00ff'
    convert -size 2x1 'xc:#FF000000' PNG32:blank.png
    frames blank.png
    expect_equal "$(pixels out/*.png)" '00000000 00000000'
}

test_pictures_of_every_depth_are_exact() {
    make_frames
    convert in/2.png -write PNG64:deep.png -write PNG8:palette.png -type TrueColorAlpha -write a.tif +type -interlace PNG -write interlaced.png +interlace \
        -colorspace gray -define png:color-type=4 -write grey-alpha.png -alpha off \
        -define png:color-type=0 -depth 16 -write deep-grey.png -monochrome -depth 1 mono.png
    for picture in *.png a.tif; do
        frames "$picture"
        expect_frames "$picture"
    done
}

test_a_premultiplied_tiff_is_not_dark() {
    for order in lsb msb; do
        convert -size 1x1 'xc:#E4842480' -depth 8 -define tiff:alpha=associated -define tiff:endian=$order a.tif
        frames a.tif
        expect_equal "$(pixels out/0001.png)" e7842184
    done
}

# tga TYPE PALETTE DEPTH-AND-FLAGS DATA EXPECTED, for a picture of 2 by 2.
tga() {
    bytes a.tga 00 "$1" "$2" 00000000 02000200 "$3" "$4"
    frames a.tga
    expect_equal "$(pixels out/0001.png)" "$5"
}

test_tga_forms() {
    local r=ff0000ff g=00ff00ff b=0000ffff w=ffffffff none=0000000000 rgbw='0000ff 00ff00 ff0000 ffffff'
    tga 0002 $none 1800 "$rgbw" "$b $w $r $g"
    tga 0002 $none 1810 "$rgbw" "$w $b $g $r"
    tga 0002 $none 1820 "$rgbw" "$r $g $b $w"
    tga 0002 $none 1830 "$rgbw" "$g $r $w $b"
    tga 000a $none 2028 '82 0000ff00 00 00ff0000' "$r $r $r $g"
    tga 000a $none 2020 '82 0000ff00 00 00ff0080' '00000000 00000000 00000000 00ff0084'
    tga 000b $none 1028 '82 ff80 00 00ff' 'ffffff84 ffffff84 ffffff84 000000ff'
    tga 0002 $none 1021 '007c e003 1f00 ff7f' "$r $g $b $w"
    tga 0002 $none 1021 '00fc e003 1f80 ff7f' "$r 00000000 $b 00000000"
    tga 0109 0500020020 0828 '0000ffff 00ff0080 82 05 00 06' "$r $r $r 00ff0084"
    tga 0101 0000020010 0820 '007c 1f00 00 01 01 00' "$r $b $b $r"
}

test_gif_delays_and_transparency() {
    make_frames
    convert -dispose background -delay 10 in/1.png -delay 30 in/2.png -delay 50 in/3.png a.gif
    convert a.gif -coalesce +repage g%d.png
    frames a.gif
    expect_info '[.frames, .fps, .pictures]' '[9,10,3]'
    expect_frames g0.png g1.png{,,} g2.png{,,,,}
}

test_held_pictures_last() {
    make_frames
    ff -r 10 -i flat/%d.png -vf 'setpts=N*N' -vsync vfr -c:v ffv1 a.avi -vf 'setpts=N*N' -vsync vfr -c:v ffv1 a.mkv
    for video in a.avi a.mkv; do
        frames $video
        expect_info '[.frames, .fps, .pictures]' '[5,10,3]'
        expect_frames flat/1.png flat/2.png{,,} flat/3.png
    done
    # The length in the stream's header is all that tells of a hold at the end.
    printf '\x09' | dd of=a.avi bs=1 seek=140 conv=notrunc status=none
    frames a.avi --fps 2.5
    expect_info '[.frames, .fps]' '[9,2.5]'
}

# flc FRAMES: 2 by 1, with a palette of red and green, then an empty frame and a ring frame.
flc() {
    bytes a.flc 00000000 12af "$1" 0200 0100 0800 0300 64000000 "$(printf '%0216d' 0)" \
        2a000000 faf1 0200 0000000000000000 10000000 0400 0100 0002 ff0000 00ff00 \
        0a000000 0f00 01fe0001 "${@:2}"
}

test_flc_has_no_ring_frame() {
    local empty='10000000 faf1 0000 0000000000000000'
    flc 0200 "$empty" "$empty"
    frames a.flc
    expect_info '[.frames, .fps]' '[2,10]'
    expect_equal "$(pixels out/0002.png)" 'ff0000ff 00ff00ff'
    flc 0200 1c000000 faf1 0100 0000000000000000 0c000000 0f00 0101010100
    frames a.flc
    expect_equal "$(pixels out/0002.png -crop 1x1+0+0)" 00ff00ff
    flc 0300 "$empty"
    expect_refusal 'cut off' a.flc sprconv a.flc -o b.spr
}

test_a_turned_video_is_upright() {
    make_frames
    ff -i flat/1.png -c:v qtrle flat.mov
    for angle in 90 180 270; do
        ff -i flat.mov -c copy -metadata:s:v rotate=$angle a.mov
        frames a.mov
        expect_frames flat/1.png -rotate -$angle
    done
}

test_a_folder_is_read_in_number_order() {
    make_frames
    mkdir -p 'a %d b/old'
    cp in/1.png 'a %d b/Walk 2.PNG'
    ff -i in/2.png -c:v targa -f image2pipe - >'a %d b/walk 09.tga'
    cp in/3.png 'a %d b/walk 10.png'
    touch 'a %d b'/{Thumbs.db,.DS_Store,._walk.png,notes.txt,'walk 3.png~'}
    frames 'a %d b/'
    expect_frames in/*.png
}

test_a_name_is_only_a_name() {
    make_frames
    for name in 'concat:a|b.png' %03d.png no-extension wrong.tga; do
        cp in/1.png "$name"
        frames "$name"
        expect_frames in/1.png
    done
    printf 'ffconcat version 1.0\nfile in/1.png\n' >list.avi
    expect_refusal 'another kind of file' list.avi sprconv list.avi -o a.spr
}

test_a_sheet_is_cut_into_cells() {
    make_frames
    convert \( in/[12].png +append \) in/3.png -background none -append PNG32:sheet.png
    frames sheet.png --grid 37x22
    expect_frames in/*.png
    expect_refusal 'does not divide' sheet.png sprconv sheet.png -o a.spr --grid 30x22
}

run_tests "$@"
