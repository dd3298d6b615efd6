#include "tools/media/picture_reader.h"

#include "tools/media/frame_pixels.h"

#include <libavutil/pixdesc.h>
#include <math.h>
#include <string.h>

static bool is_format(const MediaStream *media, const char *name) {
    return strstr(media->format->iformat->name, name) != NULL;
}

bool picture_reader_open(PictureReader *reader, const char *path, int max_side, Error *error) {
    *reader = (PictureReader){.max_side = max_side};
    MediaStream *media = &reader->media;
    if (!media_open(media, path, AVMEDIA_TYPE_VIDEO, error))
        return false;
    reader->is_still = is_format(media, "image2") || is_format(media, "_pipe");
    if (media_check_size(media->outline.width, media->outline.height, max_side, error) &&
        media_check_size(media->codec->width, media->codec->height, max_side, error))
        return true;
    picture_reader_close(reader);
    return error_prefix(error, "%s", path);
}

/* A GIF or an APNG has no rate, only a delay for each picture. */
static double declared_rate(const MediaStream *media) {
    AVRational rate = media->stream->avg_frame_rate;
    if (!rate.num || !rate.den)
        rate = media->stream->r_frame_rate;
    return rate.num > 0 && rate.den > 0 && !is_format(media, "gif") && !is_format(media, "apng")
               ? av_q2d(rate)
               : 0;
}

static void read_time(PictureReader *reader) {
    const MediaStream *media = &reader->media;
    const AVFrame *frame = media->frame;
    double unit = av_q2d(media->stream->time_base), rate = declared_rate(media);
    bool stamped = frame->best_effort_timestamp != AV_NOPTS_VALUE;
    double stamp = stamped ? (double)frame->best_effort_timestamp * unit : 0;
    if (media->frames_read == 1)
        reader->origin = stamp;
    double start = stamp - reader->origin;
    if (!stamped || start <= reader->time.start)
        start = reader->time.end;
    double length = frame->pkt_duration > 0 ? (double)frame->pkt_duration * unit
                    : rate > 0              ? 1 / rate
                                            : reader->time.end - reader->time.start;
    reader->time = (PictureTime){start, start + length, fmin(unit, 0.001), rate};
}

/* An AVI holds its last picture with empty chunks, of which FFmpeg says nothing. A count that the
 * file has no room for is a placeholder. */
static void hold_last_picture(PictureReader *reader) {
    const MediaStream *media = &reader->media;
    const uint64_t chunk_header_size = 8, frames = (uint64_t)media->stream->nb_frames;
    if (is_format(media, "avi") && frames <= media->file_size / chunk_header_size)
        reader->time.end =
            fmax(reader->time.end, (double)frames * av_q2d(media->stream->time_base));
}

/* FFmpeg calls every 16-bit TGA opaque RGB, but leaves the bits as they were. */
static void mend_tga(const MediaStream *media, Picture *picture) {
    const AVFrame *frame = media->frame;
    if (media->outline.tga_pixels == TGA_PLAIN || frame->format != AV_PIX_FMT_RGB555LE)
        return;
    for (int y = 0; y < picture->height; y++) {
        const uint8_t *bytes = frame->data[0] + (ptrdiff_t)y * frame->linesize[0];
        for (int x = 0; x < picture->width; x++, bytes += 2) {
            if (media->outline.tga_pixels == TGA_GREY_WITH_ALPHA)
                *picture_at(picture, x, y) = (Pixel){{bytes[0], bytes[0], bytes[0], bytes[1]}};
            else
                picture_at(picture, x, y)->channel[ALPHA] = bytes[1] & 0x80 ? 255 : 0;
        }
    }
}

/* FFmpeg ignores the clear shade of a PNG that has one bit a pixel. */
static void mend_two_tone(const MediaOutline *outline, Picture *picture) {
    int clear = outline->clear_shade == WHITE_IS_CLEAR ? 255 : 0;
    for (size_t i = 0; outline->clear_shade != NEITHER_IS_CLEAR && i < picture_area(picture); i++)
        if (picture->pixels[i].channel[RED] == clear)
            picture->pixels[i].channel[ALPHA] = 0;
}

static void divide_by_alpha(Picture *picture) {
    for (size_t i = 0; i < picture_area(picture); i++) {
        uint8_t *channels = picture->pixels[i].channel;
        for (int c = RED, alpha = channels[ALPHA]; alpha && c <= BLUE; c++)
            channels[c] = (uint8_t)int_min((channels[c] * 255 + alpha / 2) / alpha, 255);
    }
}

static bool take_frame(PictureReader *reader, Picture *picture, Error *error) {
    const MediaStream *media = &reader->media;
    const AVFrame *frame = media->frame;
    if (!media_check_size(frame->width, frame->height, reader->max_side, error) ||
        !frame_to_picture(frame, &reader->scaler, picture, error))
        return false;
    mend_tga(media, picture);
    mend_two_tone(&media->outline, picture);
    if (media->outline.is_premultiplied)
        divide_by_alpha(picture);
    read_time(reader);
    int properties = avcodec_descriptor_get(media->codec->codec_id)->props;
    reader->is_lossy = frame_is_yuv(frame) || !(properties & AV_CODEC_PROP_LOSSLESS);
    reader->doubtful_alpha = (media->outline.is_tga || is_format(media, "avi")) &&
                             (media->outline.tga_pixels != TGA_PLAIN ||
                              av_pix_fmt_desc_get(frame->format)->flags & AV_PIX_FMT_FLAG_ALPHA);
    const int32_t *matrix = media_display_matrix(media);
    return !matrix || picture_orient(picture, matrix, error);
}

MediaStep picture_reader_next(PictureReader *reader, Picture *picture, Error *error) {
    MediaStream *media = &reader->media;
    int most = reader->is_still ? 1 : media->outline.frames;
    MediaStep step = most && media->frames_read == most ? MEDIA_END : media_next(media, error);
    if (step == MEDIA_FRAME && !take_frame(reader, picture, error)) {
        error_prefix(error, "%s", media->path);
        return MEDIA_FAILED;
    }
    if (step == MEDIA_END && media->frames_read < int_max(1, most)) {
        error_set(error, "%s: %s", media->path,
                  most ? "the file is damaged: a picture is missing" : "it holds no pictures");
        return MEDIA_FAILED;
    }
    if (step == MEDIA_END)
        hold_last_picture(reader);
    return step;
}

void picture_reader_close(PictureReader *reader) {
    media_close(&reader->media);
    sws_freeContext(reader->scaler);
    reader->scaler = NULL;
}
