/* Memory that is freed all at once: a program's, a scene's, a compilation's.
 * A zeroed Arena is ready for use. */
#pragma once

#include "common/base.h"

#include <setjmp.h>
#include <stdarg.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
    uint8_t *next;
    size_t left;
    size_t size; /* bytes taken from the system */
    /* When set, running out of memory jumps here, and no function below returns NULL. */
    jmp_buf *on_failure;
} Arena;

enum { ARENA_ALIGNMENT = 16 };

/* Zeroed and aligned. */
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc(arena, count, sizeof(Type)))

/* A copy followed by a zero byte, so that copied text is a string. */
void *arena_copy(Arena *arena, const void *data, size_t size);
char *arena_string(Arena *arena, const char *text);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Frees everything, and leaves the arena ready for use. */
void arena_free(Arena *arena);
