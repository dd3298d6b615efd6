/* One asset in the title, read as if it were a file. A Slice has its own handle on the title, so
 * that any thread may use it; slice_close releases that. */
#pragma once

#include "common/pak.h"

#include <stdio.h>

typedef struct {
    const Pak *pak;
    uint64_t offset, size;
    uint64_t position;
    FILE *file; /* opened by the first read */
} Slice;

/* Reads less than `size` only at the slice's end, or after a failure, which sets errno. */
size_t slice_read(Slice *slice, void *data, size_t size);
void slice_close(Slice *slice);
