/* What an artist saved, as a row of pictures of one size with their transparency worked out: a
 * video, one picture, a folder of numbered pictures, or a sheet. Only one picture is held at a
 * time. A source must not move while it is open. Every message begins with a path. */
#pragma once

#include "common/folder.h"
#include "tools/media/colour_key.h"
#include "tools/media/picture_reader.h"

typedef struct {
    const char *path;
    const PictureOptions *options;
    int max_side;
    Arena arena;
    FolderEntries files;
    size_t next_file;
    PictureReader reader;
    enum { ALPHA_UNKNOWN, ALPHA_REAL, ALPHA_PADDING } alpha;
    ColourKey key;
    Picture sheet;
    int cell_count;
    int width, height;
    /* Results, until the next call. At the end, `time.end` is when the last picture ends. */
    Picture picture;
    int count;     /* pictures so far */
    bool is_timed; /* false for pictures that have no clock */
    PictureTime time;
} PictureSource;

/* The path and the options must outlive the source. Close it after a failure too. */
bool picture_source_open(PictureSource *source, const char *path, const PictureOptions *options,
                         int max_side, Error *error);
MediaStep picture_source_next(PictureSource *source, Error *error);
/* From 0 to 1: roughly how much has been read. */
double picture_source_progress(const PictureSource *source);
void picture_source_close(PictureSource *source);
