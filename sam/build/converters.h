/* How each kind of source file becomes an asset. To add a kind, give it a row in
 * common/title_files.def and a function in converters.c. */
#pragma once

#include "common/buffer.h"
#include "common/rect.h"
#include "common/title_folder.h"

/* What the checks need to know of a picture, so that they need not read it. */
typedef struct {
    int width, height;
    Rect bounds;                       /* the part of the frame that shows */
    uint32_t piece_bytes, piece_count; /* of decoded pictures, or strips */
} PictureFacts;

/* Its owner frees the buffers. */
typedef struct {
    const TitleFile *source;
    const char *output; /* to write whole or not at all */
    Arena *arena;       /* for the converter's own use */
    /* Results, each optional. */
    Buffer facts;   /* for the title's index */
    Buffer markers; /* zero-ended names */
    PictureFacts picture;
} Conversion;

/* False for the documents that the build compiles itself, such as scenes. */
bool converter_exists(const TitleFile *source);
/* Any number of threads may convert at once. */
bool converter_run(Conversion *conversion, Error *error);

/* The path of every file that a conversion reads. */
bool converter_inputs(const TitleFile *source, Arena *arena, TitleNames *inputs, Error *error);
/* Differs between two builds of sam that could convert one file differently. */
const char *converter_version(Arena *arena);

/* The font that every title holds. */
TitleFile converter_standard_font(Arena *arena);
