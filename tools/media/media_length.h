/* FFmpeg reads most cut-off files as shorter ones, without a word. This compares a file with the
 * length that its own structure promises. Messages do not name the file. */
#pragma once

#include "common/error.h"

#include <stdio.h>

/* Fails on an empty file, and on a cut-off AVI, WAV, MOV, WebM, FLC, PNG, GIF, BMP or WebP.
 * Leaves the file at its start. */
bool media_check_length(FILE *file, uint64_t size, Error *error);
