/* Joins two people's changes to one text. */
#pragma once

/* NULL when they changed the same or neighbouring lines in different ways. The caller frees it. */
char *line_merge(const char *base, const char *mine, const char *theirs);
