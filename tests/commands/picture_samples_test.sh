#!/usr/bin/env bash
# Pictures and animations that other people made, against their expected PNGs or another decoder.
# shellcheck source=tests/commands/pictures.sh
source "$(dirname "$0")/pictures.sh"
SAMPLES=$SHARED/samples

expected_of_tga() {
    case $1 in
    ftr_monochrome16_*) echo ftr_monochrome16.png ;;
    ftr_monochrome8_*) echo ftr_monochrome8.png ;;
    ftr_rgb??_bottom_*) echo "${1:0:9}.0.png" ;;
    ftr_rgb??_top_*) echo "${1:0:9}.1.png" ;;
    pil_200x32_*) echo "$(cut -d_ -f1-3 <<<"$1").png" ;;
    pil_cross_scan_line | pil_p_16) echo "$1.png" ;;
    tv_?bw8) echo tv_bw.png ;;
    tv_*) echo tv_color.png ;;
    *) echo "$1.tga" ;;
    esac
}

test_every_tga() {
    need_shared
    for file in "$SAMPLES"/tga/*.tga; do
        local expected
        expected=$SAMPLES/tga/$(expected_of_tga "$(basename "$file" .tga)")
        # ImageMagick reads the rest, but is itself wrong about these two.
        if [[ $expected == */pil_rgba16.tga ]]; then
            ff -i "$file" -pix_fmt rgba expected.png
            expected=expected.png
        elif [[ $expected == */pil_la.tga ]]; then
            ff -i "$file" -f rawvideo - | ff -f rawvideo -pix_fmt ya8 -s 64x64 -i - expected.png
            expected=expected.png
        fi
        frames "$file"
        expect_frames "$expected"
    done
}

# expect_video FILE FRAMES FPS. Decoders may round YUV differently, so that is compared loosely.
expect_video() {
    frames "$SAMPLES/$1"
    expect_info '[.frames, (.fps | round)]' "[$2,$3]"
    rm -rf expected && mkdir expected
    ff -i "$SAMPLES/$1" -vf fps=source_fps,tpad=stop=-1:stop_mode=clone -frames "$2" -pix_fmt rgb24 \
        -compression_level 0 expected/%04d.png
    if [[ ${4:-} == yuv ]]; then
        convert out/*[19].png -append -alpha off ours.miff
        convert expected/*[19].png -append theirs.miff
        expect_near MAE 4 ours.miff theirs.miff
        expect_near PAE 24 ours.miff theirs.miff
    else
        expect_frames expected/*.png
    fi
}

test_every_avi() {
    need_shared
    expect_video avi/exiv2_flame.avi 110 35 yuv
    expect_video avi/filetype_fixture.avi 1 24 yuv
    expect_video avi/icza_flying-gopher.avi 6 2 yuv
    expect_video avi/hmg_mensagem02.avi 168 10
    expect_video avi/hmg_minigui.avi 119 10
    expect_video avi/nehe_Face2.avi 91 30
    expect_video avi/vc_dillo.avi 71 96
    expect_video avi/vc_filecopy.avi 17 10
    expect_video avi/vc_mfc2.avi 40 15
}

test_every_flc() {
    need_shared
    expect_video flc/animator_ann2.fli 19 14
    frames "$SAMPLES/flc/pil_hopper.fli"
    { cat "$SAMPLES/flc/pil_hopper.fli" && printf '\0'; } >padded.fli
    ff -i padded.fli -pix_fmt rgb24 expected.png
    expect_frames expected.png
}

test_every_sprite() {
    need_shared
    for folder in "$SAMPLES"/sprites/*/; do
        frames "$folder"
        mapfile -t files < <(LC_ALL=C ls "$folder"*.png)
        expect_frames "${files[@]}"
    done
    frames "$SAMPLES/sprites/goblin_sheet_128x128.png" --grid 128x128
    expect_frames "$SAMPLES/sprites/goblin_sheet_128x128.png" -crop 128x128 +repage
}

test_every_background() {
    need_shared
    for file in "$SAMPLES"/backgrounds/*; do
        bgconv "$file" -o out.bgs --no-dither
        bgconv extract out.bgs -o out.png
        expect_equal "$(digest out.png)" "$(digest "$file")"
    done
}

run_tests "$@"
