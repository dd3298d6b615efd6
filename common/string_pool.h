/* How compiled files hold text: one section of zero-ended UTF-8 strings, each named by its offset.
 */
#pragma once

#include "common/container.h"

#define TAG_STRINGS TAG('S', 'T', 'R', 'S')

/* Appends a string to a section being written, and returns its offset. */
uint32_t string_pool_add(Buffer *pool, const char *text);

/* Finds a container's strings, and checks that all are UTF-8 and that the last one ends. */
bool string_pool_open(Bytes *pool, const Container *container, Error *error);
/* NULL when no string of the pool starts at this offset. */
const char *string_pool_at(Bytes pool, uint32_t offset);
