/* The pictures of one file, each with its time, mended where FFmpeg alone would be wrong.
 * A reader must not move while it is open. Every message begins with the path. */
#pragma once

#include "tools/media/media_stream.h"
#include "tools/media/picture.h"

/* In seconds from the first picture. */
typedef struct {
    double start, end;
    double precision; /* how far a time may be from the one that was meant */
    double rate;      /* the frames a second that the file declares, or 0 */
} PictureTime;

typedef struct {
    MediaStream media;
    struct SwsContext *scaler;
    int max_side;
    double origin;
    bool is_still; /* the format has no clock */
    /* Of the picture that was read last. */
    PictureTime time;
    bool is_lossy;
    bool doubtful_alpha; /* in this format, alpha that is all zero may only be padding */
} PictureReader;

bool picture_reader_open(PictureReader *reader, const char *path, int max_side, Error *error);
/* A file that ends before its first picture is an error. */
MediaStep picture_reader_next(PictureReader *reader, Picture *picture, Error *error);
/* Does nothing to a reader that is zeroed or closed. */
void picture_reader_close(PictureReader *reader);
