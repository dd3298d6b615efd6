/* Strings on the heap. They never change, but a long one can be joined to in place: the result
 * shares its bytes, so building a text a piece at a time costs no more than the pieces. */
#pragma once

#include "noggin/vm/heap.h"

/* One that borrows `text`, and that the collector ignores. */
String string_permanent(const char *text);
/* `bytes` must be UTF-8 with no zero byte. */
String *string_new(Vm *vm, const char *bytes, size_t size);
/* One whose bytes the caller writes. */
String *string_alloc(Vm *vm, size_t size, size_t length, char **bytes);
/* The pieces of a JOIN instruction, as one. */
String *string_join(Vm *vm, const Slot *registers, const CodeWord *pieces, uint32_t count);
/* `count` characters after the first `skip`; all must be there. */
String *string_slice(Vm *vm, String *string, uint32_t skip, uint32_t count);

/* With a zero byte after it, until the scratch arena is next freed. */
const char *string_text(Vm *vm, const String *string);
/* The start of it, for a message. */
#define STRING_EXCERPT(string) string_excerpt(string, (char[EXCERPT_SIZE]){0})
enum { EXCERPT_SIZE = 128 };
const char *string_excerpt(const String *string, char excerpt[EXCERPT_SIZE]);

size_t string_count_characters(const char *bytes, size_t size);
/* By code point, as strcmp. The second counts its work. */
int string_order(const String *a, const String *b);
int string_compare(Vm *vm, const String *a, const String *b);
uint32_t string_compute_hash(Vm *vm, String *string);

/* Copies bytes, and gives the place after them. Most pieces are too short to be worth a call. */
static inline char *string_put(char *to, const char *bytes, size_t size) {
    if (size > 8) {
        memcpy(to, bytes, size);
    } else if (size >= 4) {
        memcpy(to, bytes, 4);
        memcpy(to + size - 4, bytes + size - 4, 4);
    } else if (size) {
        to[0] = bytes[0];
        to[size / 2] = bytes[size / 2];
        to[size - 1] = bytes[size - 1];
    }
    return to + size;
}

/* From one to eight bytes as a number, which no other bytes of the same size give. */
static inline uint64_t string_pack(const char *bytes, size_t size) {
    const uint8_t *at = (const uint8_t *)bytes;
    if (size < 4)
        return at[0] | at[size / 2] << 8 | at[size - 1] << 16;
    uint32_t head, tail;
    memcpy(&head, at, 4);
    memcpy(&tail, at + size - 4, 4);
    return (uint64_t)tail << 32 | head;
}

static inline uint32_t string_hash(Vm *vm, String *string) {
    return string->cell.hash ? string->cell.hash : string_compute_hash(vm, string);
}

static inline bool string_equal(Vm *vm, const String *a, const String *b) {
    if (a->size != b->size)
        return false;
    if (a->size <= 1)
        return a->size == 0 || a->bytes[0] == b->bytes[0];
    if (a->size <= sizeof(uint64_t))
        return string_pack(a->bytes, a->size) == string_pack(b->bytes, a->size);
    return a == b || (a->bytes[0] == b->bytes[0] && string_compare(vm, a, b) == 0);
}
