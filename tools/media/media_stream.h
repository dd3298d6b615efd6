/* One stream of one file, decoded by FFmpeg. The file's name is only ever a name, and nothing that
 * the file says makes FFmpeg open another. A cut-off or damaged file is an error, never a shorter
 * stream. Every message begins with the path, which the caller keeps alive until media_close. */
#pragma once

#include "common/error.h"
#include "tools/media/media_outline.h"

#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <stdio.h>

enum { MEDIA_MAX_SIDE = 16384, MEDIA_MAX_PIXELS = 1 << 25 };

typedef enum { MEDIA_FAILED, MEDIA_FRAME, MEDIA_END } MediaStep;

typedef struct {
    const char *path;
    FILE *file;
    uint64_t file_size;
    MediaOutline outline;
    AVIOContext *io;
    AVFormatContext *format;
    AVStream *stream;
    AVCodecContext *codec;
    AVPacket *packet;
    AVFrame *frame; /* what media_next gave, until the next call */
    int64_t packets_read, frames_read;
    bool absent; /* after a failed open: the file is readable, but has no stream of that type */
} MediaStream;

/* `type` is AVMEDIA_TYPE_VIDEO or AVMEDIA_TYPE_AUDIO. A stream must not move while it is open.
 * Closing one that is zeroed, or that failed to open, does nothing. */
bool media_open(MediaStream *media, const char *path, enum AVMediaType type, Error *error);
MediaStep media_next(MediaStream *media, Error *error);
/* Instead of that, leaves the stream's next packet in `packet`, undecoded. Gives FFmpeg's code. */
int media_next_packet(MediaStream *media);
/* How the camera was held for the newest frame, or NULL. */
const int32_t *media_display_matrix(const MediaStream *media);
/* When the stream's newest frame is due, in seconds after `origin`. `expected` serves for one that
 * does not say; where MPEG files have been joined, `origin` moves to close the gap. */
double media_frame_due(const MediaStream *media, double *origin, double expected);
void media_close(MediaStream *media);

/* Refuses a picture with a side past `max_side`, or past MEDIA_MAX_PIXELS. Names no file. */
bool media_check_size(int64_t width, int64_t height, int max_side, Error *error);

/* Stops FFmpeg from printing. media_open does this; code that only encodes calls it itself. */
void media_silence_log(void);
/* Sets "PATH: WHAT: FFmpeg's words for `code`". Always false. */
bool media_error(Error *error, const char *path, const char *what, int code);
