/* Reading files, and writing them so that a failure leaves the old one whole.
 * Every error message here begins with the file's path. */
#pragma once

#include "common/arena.h"
#include "common/error.h"

#include <stdio.h>

/* Opens an ordinary file to read; a folder or a pipe is an error. */
FILE *file_open(const char *path, uint64_t *size, Error *error);

/* Reads a whole file of at most `limit` bytes. A zero byte follows the contents. */
bool file_read(const char *path, size_t limit, Arena *arena, Bytes *contents, Error *error);

/* Reads UTF-8 text, without its byte order mark. Anything else is an error that gives the line. */
bool file_read_text(const char *path, size_t limit, Arena *arena, Bytes *text, Error *error);
/* Its second half, for a caller that must tell a file that it cannot read from one that is wrong.
 */
bool file_check_text(const char *path, Bytes *text, Error *error);

/* A number that changes whenever the file is written or replaced; 0 when there is no such file. */
uint64_t file_stamp(const char *path);

/* A file being written under a temporary name. Commit or abandon it; both release everything. */
typedef struct {
    FILE *stream;
    char *path, *temporary_path;
    bool is_scratch; /* it need not outlast a power cut, so committing does not wait for the disk */
} OutputFile;

bool output_open(OutputFile *output, const char *path, Error *error);
/* Reports any failed write to `stream` too, so that writers need not check each one. */
bool output_commit(OutputFile *output, Error *error);
/* Does nothing to a file that is zeroed or already committed. */
void output_abandon(OutputFile *output);

bool file_write(const char *path, Bytes contents, Error *error);
