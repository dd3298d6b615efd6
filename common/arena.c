#include "common/arena.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct ArenaBlock {
    ArenaBlock *next;
    alignas(ARENA_ALIGNMENT) uint8_t data[];
};

enum { BLOCK_SIZE = 64 * 1024 };

/* The sanitizer sees an overrun only where an allocation has a block to itself. */
#ifdef __SANITIZE_ADDRESS__
enum { OWN_BLOCK_FROM = 0 };
#else
enum { OWN_BLOCK_FROM = BLOCK_SIZE / 4 };
#endif

static void *no_memory(const Arena *arena) {
    if (arena->on_failure)
        longjmp(*arena->on_failure, 1);
    return NULL;
}

static uint8_t *add_block(Arena *arena, size_t size) {
    ArenaBlock *block = calloc(1, sizeof *block + size);
    if (!block)
        return no_memory(arena);
    block->next = arena->blocks;
    arena->blocks = block;
    arena->size += size;
    return block->data;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total) || total > SIZE_MAX / 2)
        return no_memory(arena);
    if (total + 1 > OWN_BLOCK_FROM)
        return add_block(arena, total);

    total = (total + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (!arena->next || total > arena->left) {
        uint8_t *block = add_block(arena, BLOCK_SIZE);
        if (!block)
            return NULL;
        arena->next = block;
        arena->left = BLOCK_SIZE;
    }
    uint8_t *result = arena->next;
    arena->next += total;
    arena->left -= total;
    return result;
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
    void *copy = arena_alloc(arena, size + 1, 1);
    if (copy && size)
        memcpy(copy, data, size);
    return copy;
}

char *arena_string(Arena *arena, const char *text) {
    return arena_copy(arena, text, strlen(text));
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length < 0)
        return no_memory(arena);
    char *text = arena_alloc(arena, (size_t)length + 1, 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}

void arena_free(Arena *arena) {
    for (ArenaBlock *block = arena->blocks, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    *arena = (Arena){.on_failure = arena->on_failure};
}
