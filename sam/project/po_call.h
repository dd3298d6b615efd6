/* Calls into libgettextpo, whose errors go to a handler that has no context and may not return. */
#pragma once

#include "sam/project/problems.h"

#include <gettext-po.h>

/* Reads the file at `path`, and reports its errors against `shown_path`. NULL after any. */
po_file_t po_call_read(const char *path, const char *shown_path, Problems *problems);
/* Any error is reported against `shown_path`. */
bool po_call_write(po_file_t file, const char *path, const char *shown_path, Problems *problems);
