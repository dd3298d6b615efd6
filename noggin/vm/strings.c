#include "noggin/vm/strings.h"

#include "common/text.h"
#include "noggin/vm/numbers.h"

enum { SHORTEST_GROWN = 96, PIECES_AT_ONCE = 16 };

/* Its bytes are the start of a Block, with room for more. */
typedef struct {
    String string;
    size_t capacity;
} GrownString;

typedef struct {
    const char *bytes;
    uint32_t size, length;
} Piece;

size_t string_count_characters(const char *bytes, size_t size) {
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += !text_continues_character(bytes[i]);
    return count;
}

String string_permanent(const char *text) {
    size_t size = strlen(text);
    return (String){{.kind = CELL_STRING, .mark = MARK_PERMANENT},
                    (uint32_t)size,
                    (uint32_t)string_count_characters(text, size),
                    text,
                    UINT32_MAX};
}

static bool size_fits(Vm *vm, size_t size) {
    return size <= MAX_STRING_BYTES ||
           vm_fail(vm, "this string is too long: the memory limit for one is %d MB",
                   MAX_STRING_BYTES >> 20);
}

static inline String *alloc_flat(Vm *vm, size_t size, size_t length, char **bytes) {
    String *string =
        size_fits(vm, size) ? heap_alloc(vm, sizeof *string + size + 1, CELL_STRING) : NULL;
    if (!string)
        return NULL;
    string->size = (uint32_t)size;
    string->length = (uint32_t)length;
    string->bytes = *bytes = (char *)(string + 1);
    string->entry = UINT32_MAX;
    (*bytes)[size] = 0;
    return string;
}

String *string_alloc(Vm *vm, size_t size, size_t length, char **bytes) {
    return alloc_flat(vm, size, length, bytes);
}

static String *copy_bytes(Vm *vm, const char *bytes, size_t size, size_t length) {
    if (size <= 1)
        return &vm->characters[size ? bytes[0] & 0x7F : 0];
    char *copy;
    String *string = alloc_flat(vm, size, length, &copy);
    if (string)
        string_put(copy, bytes, size);
    return string;
}

String *string_new(Vm *vm, const char *bytes, size_t size) {
    vm_charge(vm, size);
    return copy_bytes(vm, bytes, size, string_count_characters(bytes, size));
}

/* A string that starts as `first` does, with the rest for the caller to write at `*end`. Room to
 * spare is given only to one that is itself being added to, and is filled only from its end. */
static String *extend(Vm *vm, const String *first, size_t size, size_t length, char **end) {
    GrownString *grown =
        size_fits(vm, size) ? heap_alloc(vm, sizeof *grown, CELL_GROWN_STRING) : NULL;
    if (!grown)
        return NULL;
    bool is_grown = first->cell.kind == CELL_GROWN_STRING;
    Cell *block = is_grown ? cell_around(first->bytes) : NULL;
    bool is_at_end = is_grown && block->filled == first->size;
    if (is_at_end && size <= ((const GrownString *)first)->capacity) {
        grown->capacity = ((const GrownString *)first)->capacity;
    } else {
        grown->capacity = is_at_end ? size + size / 2 : size;
        if (!(block = heap_alloc(vm, sizeof(Block) + grown->capacity + 1, CELL_BLOCK)))
            return NULL;
        memcpy(block + 1, first->bytes, first->size);
    }
    char *bytes = (char *)(block + 1);
    block->filled = grown->string.size = (uint32_t)size;
    grown->string.length = (uint32_t)length;
    grown->string.bytes = bytes;
    grown->string.entry = UINT32_MAX;
    bytes[size] = 0;
    *end = bytes + first->size;
    return &grown->string;
}

static String *piece_string(Vm *vm, const Slot *registers, CodeWord piece) {
    switch (piece & PIECE_MASK) {
    case PIECE_STRING: return registers[piece >> PIECE_SHIFT].string;
    case PIECE_TEXT: return &vm->texts[piece >> PIECE_SHIFT];
    default: return NULL;
    }
}

static Piece read_piece(Vm *vm, const Slot *registers, CodeWord piece, char *digits) {
    const String *string = piece_string(vm, registers, piece);
    if (string)
        return (Piece){string->bytes, string->size, string->length};
    Slot value = registers[piece >> PIECE_SHIFT];
    if ((piece & PIECE_MASK) == PIECE_BOOLEAN)
        return value.bits ? (Piece){"TRUE", 4, 4} : (Piece){"FALSE", 5, 5};
    uint32_t size = (uint32_t)number_format(value.number, digits);
    vm_charge(vm, number_is_whole(value.number) ? BUILTIN_WORK : FORMAT_WORK);
    return (Piece){digits, size, size};
}

static inline String *begin_with(Vm *vm, const String *first, size_t size, size_t length,
                                 char **end) {
    vm_charge(vm, BUILTIN_WORK + (size - first->size) / CELL_GRAIN);
    if (first->size >= SHORTEST_GROWN)
        return extend(vm, first, size, length, end);
    String *string = alloc_flat(vm, size, length, end);
    if (string)
        *end = string_put(*end, first->bytes, first->size);
    return string;
}

static String *join_two(Vm *vm, String *first, String *second) {
    if (first->size == 0 || second->size == 0)
        return first->size ? first : second;
    char *end = NULL;
    String *joined =
        begin_with(vm, first, first->size + second->size, first->length + second->length, &end);
    if (joined)
        string_put(end, second->bytes, second->size);
    return joined;
}

/* Joins a few pieces on to `first`. */
static String *join_some(Vm *vm, String *first, const Slot *registers, const CodeWord *words,
                         uint32_t count) {
    Piece pieces[PIECES_AT_ONCE];
    char digits[PIECES_AT_ONCE][NUMBER_TEXT_SIZE];
    size_t size = first->size, length = first->length;
    for (uint32_t i = 0; i < count; i++) {
        pieces[i] = read_piece(vm, registers, words[i], digits[i]);
        size += pieces[i].size;
        length += pieces[i].length;
    }
    if (size == first->size)
        return first;
    char *end = NULL;
    String *joined = begin_with(vm, first, size, length, &end);
    for (uint32_t i = 0; joined && i < count; i++)
        end = string_put(end, pieces[i].bytes, pieces[i].size);
    return joined;
}

String *string_join(Vm *vm, const Slot *registers, const CodeWord *pieces, uint32_t count) {
    String *joined = count ? piece_string(vm, registers, pieces[0]) : NULL;
    String *second = joined && count == 2 ? piece_string(vm, registers, pieces[1]) : NULL;
    if (second)
        return join_two(vm, joined, second);
    uint32_t done = joined != NULL;
    if (!joined)
        joined = &vm->texts[0];
    for (; joined && done < count; done += PIECES_AT_ONCE)
        joined = join_some(vm, joined, registers, pieces + done,
                           count - done < PIECES_AT_ONCE ? count - done : PIECES_AT_ONCE);
    return joined;
}

static void move_cursor(Vm *vm, TextCursor *cursor, uint32_t position) {
    const String *string = cursor->string;
    if (position < cursor->position / 2)
        *cursor = (TextCursor){string, 0, 0};
    uint32_t offset = cursor->offset;
    vm_charge(vm, 4 * (size_t)llabs((long long)position - cursor->position));
    for (; cursor->position < position; cursor->position++)
        while (text_continues_character(string->bytes[++offset]))
            continue;
    for (; cursor->position > position; cursor->position--)
        while (text_continues_character(string->bytes[--offset]))
            continue;
    cursor->offset = offset;
}

static TextCursor *find_cursor(Vm *vm, const String *string) {
    for (size_t i = 0; i < COUNT_OF(vm->cursors); i++)
        if (vm->cursors[i].string == string)
            return &vm->cursors[i];
    TextCursor *cursor = &vm->cursors[vm->next_cursor++ % COUNT_OF(vm->cursors)];
    *cursor = (TextCursor){string, 0, 0};
    return cursor;
}

String *string_slice(Vm *vm, String *string, uint32_t skip, uint32_t count) {
    if (count == string->length)
        return string;
    if (string->size == string->length)
        return copy_bytes(vm, string->bytes + skip, count, count);
    TextCursor *start = find_cursor(vm, string);
    move_cursor(vm, start, skip);
    TextCursor end = *start;
    move_cursor(vm, &end, skip + count);
    return copy_bytes(vm, string->bytes + start->offset, end.offset - start->offset, count);
}

const char *string_text(Vm *vm, const String *string) {
    vm_charge(vm, string->size);
    if (string->bytes[string->size] == 0)
        return string->bytes;
    const char *copy = arena_copy(&vm->scratch, string->bytes, string->size);
    if (!copy)
        error_format(&vm->fault, OUT_OF_MEMORY);
    return copy;
}

const char *string_excerpt(const String *string, char excerpt[EXCERPT_SIZE]) {
    int size = int_min((int)string->size, EXCERPT_SIZE - 4);
    while (text_continues_character(string->bytes[size]))
        size--;
    snprintf(excerpt, EXCERPT_SIZE, "%.*s%s", size, string->bytes,
             size < (int)string->size ? "..." : "");
    return excerpt;
}

int string_order(const String *a, const String *b) {
    int order = memcmp(a->bytes, b->bytes, a->size < b->size ? a->size : b->size);
    return order ? order : (a->size > b->size) - (a->size < b->size);
}

int string_compare(Vm *vm, const String *a, const String *b) {
    vm_charge(vm, JUMP_WORK + (a->size < b->size ? a->size : b->size) / CELL_GRAIN);
    return string_order(a, b);
}

uint32_t string_compute_hash(Vm *vm, String *string) {
    const uint64_t odd = 0x9E3779B97F4A7C15u;
    uint64_t hash = string->size * odd, word = 0;
    size_t at = 0;
    for (; at + sizeof word <= string->size; at += sizeof word) {
        memcpy(&word, string->bytes + at, sizeof word);
        hash = (hash ^ word) * odd;
        hash ^= hash >> 32;
    }
    if (at < string->size)
        hash = (hash ^ string_pack(string->bytes + at, string->size - at)) * odd;
    hash = (hash ^ hash >> 32) * odd;
    vm_charge(vm, string->size);
    return string->cell.hash = (uint32_t)(hash >> 33) | 1u << 31;
}
