/* What is wrong with a title, gathered so that one run reports it all.
 *
 * Everything in sam/project and sam/build lives in one arena whose `on_failure` is set, so no
 * allocation from it returns NULL. */
#pragma once

#include "common/array.h"
#include "common/buffer.h"

typedef struct {
    const char *path;
    int line; /* or 0 */
} Place;

typedef struct {
    Place place;
    bool is_error; /* otherwise a warning, which does not stop a build */
    const char *message;
} Problem;

typedef struct {
    Arena *arena;
    ARRAY_OF(Problem) list;
    size_t error_count;
} Problems;

void problems_error(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
void problems_warning(Problems *problems, Place place, const char *format, ...) PRINTF_LIKE(3, 4);
/* Adds a library's error about a file. Such a message begins "PATH: " or "PATH:LINE: ", with that
 * file's path or a neighbour's. */
void problems_add(Problems *problems, const char *path, const char *message);

/* Puts the list in order of file and line, and drops repeats: an included scene is checked once
 * for each scene that includes it. */
void problems_sort(Problems *problems);
/* Appends a line for each, as "PATH:LINE: error: MESSAGE". */
void problems_report(const Problems *problems, Buffer *report);
