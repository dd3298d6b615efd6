#include "tools/media/movie_convert.h"

#include "tools/media/audio_vorbis.h"
#include "tools/media/frame_pixels.h"

#include <libswscale/swscale.h>
#include <math.h>
#include <string.h>

enum { WIDEST = 1280, TALLEST = 960, FASTEST_RATE = 60, USUAL_RATE = 30, QUANTISER = 3 };

typedef struct {
    const char *source;
    MediaStream media;
    MovieFacts facts;
    double origin; /* the first picture's timestamp, in seconds */
    Buffer packets;
    AVCodecContext *encoder;
    struct SwsContext *scaler;
    AVFrame *picture;
    AVPacket *packet;
    Picture upright; /* for a source that must go by way of RGB */
    struct SwsContext *upright_scaler;
} Conversion;

/* A picture for the encoder's scaler. */
typedef struct {
    const uint8_t *planes[4];
    int strides[4];
    int width, height;
    enum AVPixelFormat format;
    enum AVColorSpace colours;
} Original;

static double picture_seconds(const MovieFacts *facts) {
    return (double)facts->rate_seconds / facts->rate_pictures;
}

/* Opens the source afresh, at its first picture. */
static bool begin_pass(Conversion *movie, Error *error) {
    MediaStream *media = &movie->media;
    media_close(media);
    if (!media_open(media, movie->source, AVMEDIA_TYPE_VIDEO, error))
        return false;
    if (media->format->duration_estimation_method != AVFMT_DURATION_FROM_BITRATE &&
        !(media->format->iformat->flags & AVFMT_TS_DISCONT) &&
        media->format->duration > (STREAM_MAX_SECONDS + 1LL) * AV_TIME_BASE)
        return recording_too_long(STREAM_MAX_SECONDS, error) ||
               error_prefix(error, "%s", movie->source);
    MediaStep step = media_next(media, error);
    if (step != MEDIA_FRAME)
        return step == MEDIA_END && error_set(error, "%s: it holds no pictures", movie->source);
    AVRational rate = av_guess_frame_rate(media->format, media->stream, media->frame);
    if (rate.num == 0)
        rate = media->stream->avg_frame_rate;
    if (rate.num <= 0 || rate.den <= 0 || av_q2d(rate) > FASTEST_RATE)
        rate = (AVRational){USUAL_RATE, 1};
    AVRational pixel = av_guess_sample_aspect_ratio(media->format, media->stream, media->frame);
    double aspect = (pixel.num ? av_q2d(pixel) : 1) * media->frame->width / media->frame->height;
    const int32_t *matrix = media_display_matrix(media);
    if (matrix && matrix_is_sideways(matrix))
        aspect = 1 / aspect;
    movie->facts =
        (MovieFacts){.rate_pictures = rate.num, .rate_seconds = rate.den, .aspect = (float)aspect};
    movie->origin = media_frame_due(media, &(double){0}, 0);
    return true;
}

/* Which of the movie's pictures the source's newest one should be. False when that is too late. */
static bool find_place(Conversion *movie, double *origin, int64_t expected, int64_t *place,
                       Error *error) {
    double each = picture_seconds(&movie->facts);
    double due = media_frame_due(&movie->media, origin, (double)expected * each);
    if (due > STREAM_MAX_SECONDS)
        return recording_too_long(STREAM_MAX_SECONDS, error) ||
               error_prefix(error, "%s", movie->source);
    *place = llround(fmax(due / each, -1));
    return true;
}

static bool is_playable(const MediaStream *media) {
    enum AVCodecID codec = media->codec->codec_id;
    return (codec == AV_CODEC_ID_MPEG1VIDEO || codec == AV_CODEC_ID_MPEG2VIDEO) &&
           media->format->iformat->flags & (AVFMT_TS_DISCONT | AVFMT_NOTIMESTAMPS) &&
           media->frame->format == AV_PIX_FMT_YUV420P && media->frame->width <= MOVIE_MAX_SIDE &&
           media->frame->height <= MOVIE_MAX_SIDE;
}

/* Decodes it all, which also shows that it is whole. */
static bool survey(Conversion *movie, bool *suitable, Error *error) {
    double origin = movie->origin;
    MediaStep step = MEDIA_FRAME;
    for (; step == MEDIA_FRAME; step = media_next(&movie->media, error)) {
        int64_t place = 0;
        if (!find_place(movie, &origin, movie->facts.picture_count, &place, error))
            return false;
        *suitable = is_playable(&movie->media) && place == movie->facts.picture_count++;
        if (!*suitable)
            return true;
    }
    return step == MEDIA_END;
}

static void add_packet(Conversion *movie, AVPacket *packet) {
    uint32_t size = (uint32_t)packet->size;
    buffer_append(&movie->packets, &size, sizeof size);
    buffer_append(&movie->packets, packet->data, size);
}

static bool copy_pictures(Conversion *movie, Error *error) {
    MediaStream *media = &movie->media;
    movie->facts.codec =
        media->codec->codec_id == AV_CODEC_ID_MPEG1VIDEO ? MOVIE_MPEG1 : MOVIE_MPEG2;
    media_close(media);
    if (!media_open(media, movie->source, AVMEDIA_TYPE_VIDEO, error))
        return false;
    int code;
    while ((code = media_next_packet(media)) >= 0)
        add_packet(movie, media->packet);
    return code == AVERROR_EOF || media_error(error, movie->source, "cannot read it", code);
}

/* From one YUV to another, swscale heeds neither how a phone was held nor a frame's range. */
static bool take_original(Conversion *movie, Original *original, Error *error) {
    const AVFrame *frame = movie->media.frame;
    const int32_t *matrix = media_display_matrix(&movie->media);
    if (!matrix && !(frame_is_yuv(frame) && frame_has_full_range(frame))) {
        *original =
            (Original){.width = frame->width,
                       .height = frame->height,
                       .format = frame->format,
                       .colours = frame_is_yuv(frame) ? frame->colorspace : AVCOL_SPC_UNSPECIFIED};
        memcpy(original->planes, frame->data, sizeof original->planes);
        memcpy(original->strides, frame->linesize, sizeof original->strides);
        return true;
    }
    Picture *picture = &movie->upright;
    if (!frame_to_picture(frame, &movie->upright_scaler, picture, error) ||
        (matrix && !picture_orient(picture, matrix, error)))
        return error_prefix(error, "%s", movie->source);
    *original = (Original){{(const uint8_t *)picture->pixels},
                           {picture->width * (int)sizeof(Pixel)},
                           picture->width,
                           picture->height,
                           AV_PIX_FMT_RGBA,
                           AVCOL_SPC_UNSPECIFIED};
    return true;
}

static int open_encoder(Conversion *movie, const Original *first) {
    const AVCodec *codec = avcodec_find_encoder(AV_CODEC_ID_MPEG2VIDEO);
    AVCodecContext *encoder = movie->encoder = avcodec_alloc_context3(codec);
    AVFrame *picture = movie->picture = av_frame_alloc();
    if (!encoder || !picture || !(movie->packet = av_packet_alloc()))
        return AVERROR(ENOMEM);
    double scale = fmin(1, fmin((double)WIDEST / first->width, (double)TALLEST / first->height));
    picture->width = encoder->width = int_max(16, (int)lround(first->width * scale / 2) * 2);
    picture->height = encoder->height = int_max(16, (int)lround(first->height * scale / 2) * 2);
    picture->format = encoder->pix_fmt = AV_PIX_FMT_YUV420P;
    picture->quality = encoder->global_quality = QUANTISER * FF_QP2LAMBDA;
    encoder->colorspace = first->colours;
    /* MPEG allows only a few rates. The true one is in the facts. */
    encoder->time_base = (AVRational){1, USUAL_RATE};
    encoder->gop_size = 2 * USUAL_RATE;
    encoder->flags |= AV_CODEC_FLAG_QSCALE | AV_CODEC_FLAG_BITEXACT;
    encoder->thread_count = 1;
    int code = avcodec_open2(encoder, codec, NULL);
    return code < 0 ? code : av_frame_get_buffer(picture, 0);
}

static int scale_picture(Conversion *movie, const Original *from) {
    AVFrame *to = movie->picture;
    movie->scaler = sws_getCachedContext(
        movie->scaler, from->width, from->height, from->format, to->width, to->height, to->format,
        SWS_BICUBIC | SWS_BITEXACT | SWS_ACCURATE_RND, NULL, NULL, NULL);
    int code = movie->scaler ? av_frame_make_writable(to) : AVERROR(EINVAL);
    return code < 0 ? code
                    : sws_scale(movie->scaler, from->planes, from->strides, 0, from->height,
                                to->data, to->linesize);
}

/* NULL ends the stream. */
static int encode(Conversion *movie, const AVFrame *picture) {
    int code = avcodec_send_frame(movie->encoder, picture);
    while (code >= 0 && (code = avcodec_receive_packet(movie->encoder, movie->packet)) >= 0)
        add_packet(movie, movie->packet);
    return code == AVERROR(EAGAIN) || code == AVERROR_EOF ? 0 : code;
}

/* A picture that the source holds for a while is repeated. */
static int hold_picture(Conversion *movie, int64_t until) {
    int code = 0;
    while (code >= 0 && movie->facts.picture_count < until) {
        movie->picture->pts = movie->facts.picture_count++;
        code = encode(movie, movie->picture);
    }
    return code;
}

/* Only the stream's length tells how long the last picture stays. */
static int64_t stated_picture_count(const Conversion *movie) {
    const AVStream *stream = movie->media.stream;
    double seconds = (double)stream->duration * av_q2d(stream->time_base);
    return llround(double_clamp(seconds, 0, STREAM_MAX_SECONDS) / picture_seconds(&movie->facts));
}

static bool transcode_pictures(Conversion *movie, Error *error) {
    MediaStream *media = &movie->media;
    movie->facts.codec = MOVIE_MPEG2;
    double origin = movie->origin;
    int64_t place = -1;
    int code = 0;
    MediaStep step = MEDIA_FRAME;
    for (; code >= 0 && step == MEDIA_FRAME; step = media_next(media, error)) {
        Original original;
        if (!find_place(movie, &origin, place + 1, &place, error) ||
            !take_original(movie, &original, error))
            return false;
        if (!movie->encoder)
            code = open_encoder(movie, &original);
        if (code >= 0 && (code = hold_picture(movie, place)) >= 0)
            code = scale_picture(movie, &original);
    }
    if (step == MEDIA_FAILED)
        return false;
    int64_t stated = stated_picture_count(movie), least = movie->facts.picture_count + 1;
    if (code >= 0 && (code = hold_picture(movie, stated > least ? stated : least)) >= 0)
        code = encode(movie, NULL);
    return code >= 0 || media_error(error, movie->source, "cannot make it into MPEG", code);
}

static bool add_sound(Conversion *movie, Buffer *out, Error *error) {
    Recording sound;
    bool ok = recording_read_track(&sound, movie->source, movie->origin, error);
    if (ok && sound.samples.count)
        ok = vorbis_encode(&sound, out, error) || error_prefix(error, "%s", movie->source);
    movie->facts.sound = recording_shape(&sound);
    movie->facts.sound_size = (uint32_t)out->size;
    recording_free(&sound);
    return ok;
}

bool movie_convert(const char *source, Buffer *out, Buffer *facts, Error *error) {
    Conversion movie = {.source = source};
    bool suitable = false;
    bool ok = begin_pass(&movie, error) && survey(&movie, &suitable, error) &&
              (suitable ? copy_pictures(&movie, error)
                        : begin_pass(&movie, error) && transcode_pictures(&movie, error)) &&
              add_sound(&movie, out, error) && buffer_check(&movie.packets, error);
    if (ok) {
        buffer_append(out, movie.packets.data, movie.packets.size);
        buffer_append(facts, &movie.facts, sizeof movie.facts);
    }
    media_close(&movie.media);
    buffer_free(&movie.packets);
    avcodec_free_context(&movie.encoder);
    sws_freeContext(movie.scaler);
    sws_freeContext(movie.upright_scaler);
    picture_free(&movie.upright);
    av_frame_free(&movie.picture);
    av_packet_free(&movie.packet);
    return ok;
}
