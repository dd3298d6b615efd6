/* What differs between operating systems and is needed everywhere. os_posix.c or os_windows.c is
 * chosen at link time. Paths are UTF-8 and use '/'. A failure sets errno. */
#pragma once

#include "common/base.h"

#include <stdio.h>

typedef struct {
    bool is_folder, is_ordinary;
    uint64_t size;
    uint64_t volume, identity;
    /* Nanoseconds since 1970. A program can set the first; any change at all moves the second. */
    int64_t written, changed;
} FileFacts;

bool os_file_facts(const char *path, FileFacts *facts);
/* The file may be replaced or removed while it is open. */
FILE *os_open_to_read(const char *path);
bool os_flush_to_disk(FILE *file);
/* Replaces any file that has the new name. */
bool os_rename(const char *from, const char *to);
bool os_make_folder(const char *path);
/* Fills in the XXXXXX that ends the path. */
bool os_make_private_folder(char *path);
/* Removes a file, or a folder and all that is in it. Links are removed, not followed. */
bool os_remove_tree(const char *path);

bool os_path_is_absolute(const char *path);
/* The caller frees these paths. Each is NULL when there is none. */
char *os_real_path(const char *path);
char *os_program_path(void);
char *os_cache_folder(void);
char *os_temporary_folder(void);

int os_processor_count(void);
