/* Finds where else a block's pixels are to be had: the same pixels anywhere in this picture or the
 * one before, or similar ones nearby in the one before. It refers to the caller's images. */
#pragma once

#include "common/pixel_format.h"

typedef struct {
    const Image *image;
    uint8_t *brightness;
    uint32_t *places; /* by the hash of a block: one more than the first offset that holds it */
    int hash_shift;
} SearchPlane;

typedef struct {
    SearchPlane current, previous;
} PixelSearch;

/* `previous` may be NULL. Free the search after a failure too. */
bool search_create(PixelSearch *search, const Image *image, const Image *previous, Error *error);
void search_free(PixelSearch *search);

/* A guess at a shift that gives the same pixels. It may not fit, or be right. */
Shift search_same(const PixelSearch *search, const Patch *patch, Rect block, bool within);
/* The likeliest shift into the picture before, looking around each hint. */
Shift search_similar(const PixelSearch *search, Rect block, const Shift *hints, size_t hint_count);
