#include "player/system/movie/decoder.h"

#include <SDL.h>
#include <libavcodec/avcodec.h>
#include <libswscale/swscale.h>
#include <stdlib.h>

#ifdef _WIN32
#define LIBRARY_FILE(name, version) name "-" AV_STRINGIFY(version) ".dll"
#elif defined(__APPLE__)
#define LIBRARY_FILE(name, version) "@rpath/lib" name "." AV_STRINGIFY(version) ".dylib"
#else
#define LIBRARY_FILE(name, version) "lib" name ".so." AV_STRINGIFY(version)
#endif

#define UNREADABLE "it cannot be read, or is damaged"
#define UNFIT "its pictures cannot be fitted to the stage"

enum { AVUTIL, AVCODEC, SWSCALE, LIBRARY_COUNT };
enum { LARGEST_PACKET = 8 << 20 };

static const char *const library_files[LIBRARY_COUNT] = {
    LIBRARY_FILE("avutil", LIBAVUTIL_VERSION_MAJOR),
    LIBRARY_FILE("avcodec", LIBAVCODEC_VERSION_MAJOR),
    LIBRARY_FILE("swscale", LIBSWSCALE_VERSION_MAJOR),
};

#define FFMPEG_FUNCTIONS(X)                                                                        \
    X(AVUTIL, av_log_set_level)                                                                    \
    X(AVUTIL, av_frame_alloc)                                                                      \
    X(AVUTIL, av_frame_free)                                                                       \
    X(AVCODEC, av_packet_alloc)                                                                    \
    X(AVCODEC, av_packet_free)                                                                     \
    X(AVCODEC, av_packet_unref)                                                                    \
    X(AVCODEC, av_new_packet)                                                                      \
    X(AVCODEC, avcodec_find_decoder)                                                               \
    X(AVCODEC, avcodec_alloc_context3)                                                             \
    X(AVCODEC, avcodec_open2)                                                                      \
    X(AVCODEC, avcodec_send_packet)                                                                \
    X(AVCODEC, avcodec_receive_frame)                                                              \
    X(AVCODEC, avcodec_free_context)                                                               \
    X(SWSCALE, sws_getCachedContext)                                                               \
    X(SWSCALE, sws_getCoefficients)                                                                \
    X(SWSCALE, sws_setColorspaceDetails)                                                           \
    X(SWSCALE, sws_scale)                                                                          \
    X(SWSCALE, sws_freeContext)

struct MovieDecoder {
    void *libraries[LIBRARY_COUNT];
#define X(library, name) __typeof__(name) *(name);
    FFMPEG_FUNCTIONS(X)
#undef X
    bool loaded;
    Slice packets;
    AVCodecContext *codec;
    AVPacket *packet;
    AVFrame *frame;
    struct SwsContext *scaler;
};

static bool load_ffmpeg(MovieDecoder *decoder, Error *error) {
    bool ok = true;
    for (int i = 0; ok && i < LIBRARY_COUNT; i++)
        ok = (decoder->libraries[i] = SDL_LoadObject(library_files[i])) != NULL;
#define X(library, name)                                                                           \
    ok = ok && (decoder->name = SDL_LoadFunction(decoder->libraries[library], #name));
    FFMPEG_FUNCTIONS(X)
#undef X
    decoder->loaded = ok;
    return ok || error_set(error, "movies need FFmpeg's libraries: %s", SDL_GetError());
}

static bool open_codec(MovieDecoder *decoder, MovieCodec kind, Error *error) {
    decoder->av_log_set_level(AV_LOG_QUIET);
    const AVCodec *codec = decoder->avcodec_find_decoder(
        kind == MOVIE_MPEG1 ? AV_CODEC_ID_MPEG1VIDEO : AV_CODEC_ID_MPEG2VIDEO);
    decoder->codec = decoder->avcodec_alloc_context3(codec);
    decoder->packet = decoder->av_packet_alloc();
    decoder->frame = decoder->av_frame_alloc();
    if (!decoder->codec || !decoder->packet || !decoder->frame)
        return error_no_memory(error);
    decoder->codec->flags |= AV_CODEC_FLAG_BITEXACT;
    decoder->codec->max_pixels = (MOVIE_MAX_SIDE + 64) * (MOVIE_MAX_SIDE + 64);
    return decoder->avcodec_open2(decoder->codec, codec, NULL) >= 0 ||
           error_set(error, "this FFmpeg cannot decode MPEG");
}

MovieDecoder *movie_decoder_open(Slice packets, MovieCodec codec, Error *error) {
    MovieDecoder *decoder = calloc(1, sizeof *decoder);
    if (!decoder) {
        error_no_memory(error);
        return NULL;
    }
    decoder->packets = packets;
    if (load_ffmpeg(decoder, error) && open_codec(decoder, codec, error))
        return decoder;
    movie_decoder_close(decoder);
    return NULL;
}

void movie_decoder_close(MovieDecoder *decoder) {
    if (!decoder)
        return;
    if (decoder->loaded) {
        decoder->sws_freeContext(decoder->scaler);
        decoder->av_frame_free(&decoder->frame);
        decoder->av_packet_free(&decoder->packet);
        decoder->avcodec_free_context(&decoder->codec);
    }
    /* A library that Debian's FFmpeg needs loses 12 KB when unloaded, which would hide our own
     * leaks. */
#ifndef __SANITIZE_ADDRESS__
    for (int i = LIBRARY_COUNT - 1; i >= 0; i--)
        if (decoder->libraries[i])
            SDL_UnloadObject(decoder->libraries[i]);
#endif
    slice_close(&decoder->packets);
    free(decoder);
}

/* A packet that FFmpeg dislikes is passed over: the next may mend the picture. */
static bool feed(MovieDecoder *decoder, Error *error) {
    Slice *packets = &decoder->packets;
    if (packets->position >= packets->size) {
        return decoder->avcodec_send_packet(decoder->codec, NULL) >= 0 ||
               error_set(error, "it is damaged");
    }
    uint32_t size;
    decoder->av_packet_unref(decoder->packet);
    if (slice_read(packets, &size, sizeof size) != sizeof size || size > LARGEST_PACKET)
        return error_set(error, UNREADABLE);
    if (decoder->av_new_packet(decoder->packet, (int)size) < 0)
        return error_no_memory(error);
    if (slice_read(packets, decoder->packet->data, size) != size)
        return error_set(error, UNREADABLE);
    return decoder->avcodec_send_packet(decoder->codec, decoder->packet) != AVERROR(ENOMEM) ||
           error_no_memory(error);
}

static bool stretch(MovieDecoder *decoder, Image *image, Error *error) {
    const AVFrame *frame = decoder->frame;
    decoder->scaler = decoder->sws_getCachedContext(
        decoder->scaler, frame->width, frame->height, frame->format, image->width, image->height,
        AV_PIX_FMT_RGB555LE, SWS_BILINEAR | SWS_ACCURATE_RND | SWS_BITEXACT, NULL, NULL, NULL);
    if (!decoder->scaler)
        return error_set(error, UNFIT);
    /* Each time, since a change of size makes a new scaler. */
    const int *colours = decoder->sws_getCoefficients(frame->colorspace), one = 1 << 16;
    decoder->sws_setColorspaceDetails(decoder->scaler, colours, 0, colours, 1, 0, one, one);
    uint8_t *planes[4] = {(uint8_t *)image->colour};
    const int strides[4] = {image->stride * (int)sizeof(Colour)};
    return decoder->sws_scale(decoder->scaler, (const uint8_t *const *)frame->data, frame->linesize,
                              0, frame->height, planes, strides) >= 0 ||
           error_set(error, UNFIT);
}

bool movie_decoder_next(MovieDecoder *decoder, Image *image, Error *error) {
    int code;
    while ((code = decoder->avcodec_receive_frame(decoder->codec, decoder->frame)) ==
           AVERROR(EAGAIN))
        if (!feed(decoder, error))
            return false;
    if (code < 0)
        return code == AVERROR(ENOMEM) ? error_no_memory(error) : error_set(error, "it is damaged");
    return !image || stretch(decoder, image, error);
}
