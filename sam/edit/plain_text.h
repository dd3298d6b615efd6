/* Between a text file's bytes and what a text widget holds, which has no byte order mark and ends
 * every line with a line feed. The caller frees the results. */
#pragma once

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

const char *text_after_mark(const char *file);
/* The way that a file ends its first line. */
const char *text_line_end(const char *file);

char *plain_text_of(const char *file);
/* The file changed to read as `plain`. Every byte outside the changed stretch stays as it was. */
char *plain_text_merge(const char *file, const char *plain);
