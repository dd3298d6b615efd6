/* Writes a PNG, an animated PNG or a GIF through FFmpeg. Nothing has the file's name until the
 * writer is finished. A writer must not move while it is open. Messages begin with the path. */
#pragma once

#include "common/file.h"
#include "tools/media/picture.h"

typedef enum { WRITE_PNG, WRITE_APNG, WRITE_GIF } PictureFormat;

typedef struct {
    OutputFile output;
    struct AVFormatContext *format;
    struct AVCodecContext *codec;
    struct AVFrame *frame;
    struct AVPacket *packet;
    double seconds, last_start;
    bool lost_colours; /* a GIF was given a picture with more than it can hold */
} PictureWriter;

/* Close the writer after a failure too. A GIF takes opaque pictures of 15-bit colours. */
bool picture_writer_open(PictureWriter *writer, const char *path, PictureFormat format, int width,
                         int height, Error *error);
bool picture_writer_add(PictureWriter *writer, const Picture *picture, double seconds,
                        Error *error);
bool picture_writer_finish(PictureWriter *writer, Error *error);
void picture_writer_close(PictureWriter *writer);

bool picture_write_png(const char *path, const Picture *picture, Error *error);
