#include "tools/media/frame_pixels.h"

#include "tools/media/media_stream.h"

#include <libavutil/pixdesc.h>
#include <stdlib.h>
#include <string.h>

bool frame_is_yuv(const AVFrame *frame) {
    const AVPixFmtDescriptor *format = av_pix_fmt_desc_get(frame->format);
    return format->nb_components >= 3 && !(format->flags & AV_PIX_FMT_FLAG_RGB);
}

bool frame_has_full_range(const AVFrame *frame) {
    return frame->color_range == AVCOL_RANGE_JPEG ||
           strncmp(av_get_pix_fmt_name(frame->format), "yuvj", 4) == 0;
}

static bool scale_frame(const AVFrame *frame, struct SwsContext **scaler, Picture *picture,
                        Error *error) {
    /* Smoothing the chroma would spread a key's colour further into the figure, so it is done only
     * where a sample covers four pixels or more across. */
    bool coarse = av_pix_fmt_desc_get(frame->format)->log2_chroma_w > 1;
    int flags =
        (coarse ? SWS_BICUBIC : SWS_POINT) | SWS_FULL_CHR_H_INT | SWS_ACCURATE_RND | SWS_BITEXACT;
    *scaler =
        sws_getCachedContext(*scaler, frame->width, frame->height, frame->format, frame->width,
                             frame->height, AV_PIX_FMT_RGBA, flags, NULL, NULL, NULL);
    if (!*scaler)
        return error_set(error, "FFmpeg cannot convert its pixels (%s)",
                         av_get_pix_fmt_name(frame->format));
    const int unchanged = 1 << 16, *matrix = sws_getCoefficients(frame->colorspace);
    sws_setColorspaceDetails(*scaler, matrix, frame_has_full_range(frame), matrix, 1, 0, unchanged,
                             unchanged);
    uint8_t *planes[4] = {(uint8_t *)picture->pixels};
    int strides[4] = {picture->width * (int)sizeof(Pixel)};
    int code = sws_scale(*scaler, (const uint8_t *const *)frame->data, frame->linesize, 0,
                         frame->height, planes, strides);
    return code >= 0 || error_set(error, "FFmpeg cannot convert its pixels: %s", av_err2str(code));
}

static void read_palette_row(const AVFrame *frame, int y, Pixel *row) {
    const uint8_t *indexes = frame->data[0] + (ptrdiff_t)y * frame->linesize[0];
    for (int x = 0; x < frame->width; x++) {
        const uint8_t *entry = frame->data[1] + 4 * indexes[x];
        row[x] = (Pixel){{entry[2], entry[1], entry[0], entry[3]}};
    }
}

static void read_channel(const AVFrame *frame, int y, int component, Pixel *row, int channel) {
    const AVPixFmtDescriptor *format = av_pix_fmt_desc_get(frame->format);
    const AVComponentDescriptor place = format->comp[component];
    if (place.depth == 8) {
        const uint8_t *bytes =
            frame->data[place.plane] + (ptrdiff_t)y * frame->linesize[place.plane] + place.offset;
        for (int x = 0, width = frame->width; x < width; x++)
            row[x].channel[channel] = bytes[x * place.step];
        return;
    }
    uint16_t values[MEDIA_MAX_SIDE];
    av_read_image_line(values, (const uint8_t **)frame->data, frame->linesize, format, 0, y,
                       component, frame->width, 0);
    unsigned inverse = frame->format == AV_PIX_FMT_MONOWHITE;
    for (int x = 0; x < frame->width; x++) {
        /* Repeating the bits makes the highest value 255. */
        unsigned bits = (values[x] ^ inverse) << (16 - place.depth);
        for (int filled = place.depth; filled < 8; filled *= 2)
            bits |= bits >> filled;
        row[x].channel[channel] = (uint8_t)(bits >> 8);
    }
}

/* swscale would take 16-bit and grey pictures through YUV, which changes their colours. */
static void read_row(const AVFrame *frame, int y, Pixel *row) {
    int components = av_pix_fmt_desc_get(frame->format)->nb_components;
    memset(row, 255, (size_t)frame->width * sizeof(Pixel));
    for (int channel = RED; channel <= BLUE; channel++)
        read_channel(frame, y, components >= 3 ? channel : 0, row, channel);
    if (components % 2 == 0)
        read_channel(frame, y, components - 1, row, ALPHA);
}

bool frame_to_picture(const AVFrame *frame, struct SwsContext **scaler, Picture *picture,
                      Error *error) {
    const uint64_t flags = av_pix_fmt_desc_get(frame->format)->flags;
    if (!picture_resize(picture, frame->width, frame->height, error))
        return false;
    if (frame_is_yuv(frame) || flags & (AV_PIX_FMT_FLAG_FLOAT | AV_PIX_FMT_FLAG_BAYER))
        return scale_frame(frame, scaler, picture, error);
    for (int y = 0; y < frame->height; y++)
        (flags & AV_PIX_FMT_FLAG_PAL ? read_palette_row : read_row)(frame, y,
                                                                    picture_at(picture, 0, y));
    return true;
}

bool matrix_is_sideways(const int32_t matrix[9]) {
    return llabs(matrix[1]) > llabs(matrix[0]);
}

bool picture_orient(Picture *picture, const int32_t matrix[9], Error *error) {
    bool sideways = matrix_is_sideways(matrix);
    bool mirrored = matrix[sideways ? 3 : 0] < 0, upturned = matrix[sideways ? 1 : 4] < 0;
    Picture out = {0};
    if (!picture_resize(&out, sideways ? picture->height : picture->width,
                        sideways ? picture->width : picture->height, error))
        return false;
    for (int y = 0; y < out.height; y++)
        for (int x = 0; x < out.width; x++)
            *picture_at(&out, mirrored ? out.width - 1 - x : x, upturned ? out.height - 1 - y : y) =
                *picture_at(picture, sideways ? y : x, sideways ? x : y);
    picture_free(picture);
    *picture = out;
    return true;
}
