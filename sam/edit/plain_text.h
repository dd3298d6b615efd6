/* Between a text file's bytes and what a text widget holds, which has no byte order mark and ends
 * every line with a line feed. The caller frees the results. */
#pragma once

#include <stddef.h>

const char *text_after_mark(const char *file);
/* The way that a file ends its first line. */
const char *text_line_end(const char *file);

char *plain_text_of(const char *file);
/* The file changed to read as `plain`. Every byte outside the changed stretch stays as it was. */
char *plain_text_merge(const char *file, const char *plain);

typedef struct {
    size_t start, old_end, new_end;
} Stretch;

/* The whole characters that lie between what two texts begin and end with alike. */
Stretch text_stretch_changed(const char *old, const char *fresh);
