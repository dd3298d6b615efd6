/* Values. A Slot carries no type: the verified code knows it. Strings, lists, maps and records are
 * cells on the VM's heap, and live until the collector finds that nothing refers to them. */
#pragma once

#include "noggin/vm/opcodes.h"

typedef struct Cell Cell;
typedef struct String String;
typedef struct List List;
typedef struct Map Map;
typedef struct Struct Struct;

typedef union Slot {
    double number;
    uint64_t bits; /* a boolean, or an ObjectRef */
    Cell *cell;
    String *string;
    List *list;
    Map *map;
    Struct *record; /* NULL is NOTHING */
    /* In a frame's header. */
    const CodeWord *pc;
    union Slot *slots;
} Slot;

/* The first two refer to no other cell. */
typedef enum {
    CELL_BLOCK,
    CELL_STRING,
    CELL_GROWN_STRING,
    CELL_LIST,
    CELL_MAP,
    CELL_STRUCT
} CellKind;

/* The two shades take turns to mean "reached in this cycle". */
enum { MARK_FREE = 0, MARK_GREY = 1, MARK_SHADE_A = 2, MARK_SHADE_B = 4, MARK_PERMANENT = 8 };

struct Cell {
    uint8_t kind, mark;
    bool holds_cells; /* a list's items or a map's values are cells */
    bool is_large;
    union {
        uint32_t hash;    /* of a string; 0 until it is wanted */
        uint32_t layout;  /* of a struct */
        uint32_t dropped; /* of a list: items taken from the front of its storage */
        uint32_t filled;  /* of a block of text */
    };
};

/* The storage of one list or map, or the text that grown strings share. */
typedef struct {
    Cell cell;
    Slot slots[];
} Block;

/* UTF-8. A byte follows the last, and is zero unless a longer string has grown from this one. */
struct String {
    Cell cell;
    uint32_t size, length; /* in bytes, and in code points */
    const char *bytes;
    uint32_t entry; /* where a map last had it: only a guess, but the first place to look */
};

struct List {
    Cell cell;
    uint32_t count, capacity;
    Slot *items; /* just after the List, or in a Block */
};

typedef struct {
    String *key; /* NULL once it has been removed */
    Slot value;
} MapEntry;

struct Map {
    Cell cell;
    uint32_t count, used, capacity; /* keys; entries, with the removed ones; room for entries */
    MapEntry *entries;              /* oldest first, in a Block, where the hash table follows */
};

/* A record, or the variables of an object or a library. */
struct Struct {
    Cell cell;
    Slot slots[];
};

static inline Cell *cell_around(const void *slots) {
    return (Cell *)slots - 1;
}

/* A slot that refers to a cell, and what it holds until it is set. */
typedef struct {
    uint32_t index, type;
    Cell *blank;
} CellSlot;

/* The slots of a struct or of a frame. */
typedef struct {
    uint32_t size, cell_count;
    const CellSlot *cells;
    bool has_collections; /* a new struct needs new lists or maps */
} Layout;
