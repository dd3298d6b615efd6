/* One pass checks the bytes and finds the nodes. A second makes a cell of each node that the
 * variable's type reaches, and a node takes its type from the first reference to it. */
#include "noggin/vm/saved.h"

#include "common/text.h"
#include "noggin/vm/collections.h"
#include "noggin/vm/strings.h"

typedef struct {
    size_t offset;
    uint32_t type; /* KIND_NONE until it is made */
    Slot made;
} Node;

typedef struct {
    Kind kind;
    Slot plain;
    Bytes text;
    uint32_t node;
} Stored;

typedef struct {
    Vm *vm;
    Bytes bytes;
    size_t at;
    bool is_damaged, has_failed;
    ARRAY_OF(Node) nodes;
    ARRAY_OF(uint32_t) unfilled;
    size_t nodes_named; /* one more than the highest number that has been referred to */
    const char **misfit;
} Reader;

static Bytes take(Reader *reader, size_t size) {
    reader->is_damaged |= size > reader->bytes.size - reader->at;
    if (reader->is_damaged)
        return (Bytes){(const uint8_t *)"", 0};
    reader->at += size;
    return (Bytes){reader->bytes.data + reader->at - size, size};
}

static uint64_t take_bits(Reader *reader, size_t size) {
    uint64_t bits = 0;
    Bytes taken = take(reader, size);
    memcpy(&bits, taken.data, taken.size);
    return bits;
}

static Bytes take_text(Reader *reader) {
    Bytes text = take(reader, take_bits(reader, 4));
    reader->is_damaged |= text_valid_length(text) != text.size;
    return text;
}

static Stored take_value(Reader *reader) {
    Stored stored = {.kind = (Kind)take_bits(reader, 1)};
    switch (stored.kind) {
    case KIND_NONE: break;
    case KIND_NUMBER: stored.plain.bits = take_bits(reader, 8); break;
    case KIND_BOOLEAN: stored.plain.bits = take_bits(reader, 1) != 0; break;
    case KIND_STRING: stored.text = take_text(reader); break;
    case KIND_LIST:
    case KIND_MAP:
    case KIND_RECORD:
        stored.node = (uint32_t)take_bits(reader, 4);
        if (stored.node >= reader->nodes_named)
            reader->nodes_named = (size_t)stored.node + 1;
        break;
    default: reader->is_damaged = true;
    }
    return stored;
}

static bool find_nodes(Reader *reader) {
    while (!reader->is_damaged && reader->at < reader->bytes.size) {
        if (!ARRAY_PUSH(&reader->nodes, (Node){.offset = reader->at}))
            return error_no_memory(&reader->vm->fault);
        uint64_t kind = take_bits(reader, 1);
        reader->is_damaged |= kind < KIND_LIST || kind > KIND_RECORD;
        for (uint64_t count = take_bits(reader, 4); count && !reader->is_damaged; count--) {
            if (kind != KIND_LIST)
                take_text(reader);
            take_value(reader);
        }
    }
    return (!reader->is_damaged && reader->nodes_named == reader->nodes.count) ||
           vm_fail(reader->vm, "it is damaged");
}

/* Whether the first item of a list or a map is of the right kind. The rest are, unless damaged. */
static bool items_fit(Reader *reader, const Node *node, const NobType *type) {
    size_t resume = reader->at;
    reader->at = node->offset;
    bool fits = take_bits(reader, 1) == type->kind;
    if (fits && type->kind != KIND_RECORD && take_bits(reader, 4)) {
        if (type->kind == KIND_MAP)
            take_text(reader);
        Kind stored = take_value(reader).kind,
             item = program_kind(&reader->vm->program, type->item);
        fits = stored == item || (stored == KIND_NONE && item == KIND_RECORD);
    }
    reader->at = resume;
    return fits;
}

static bool make_node(Reader *reader, uint32_t number, uint32_t type) {
    Vm *vm = reader->vm;
    if (number >= reader->nodes.count)
        return false;
    Node *node = &reader->nodes.items[number];
    const NobType *row = &vm->program.types.items[type];
    if (node->type != KIND_NONE)
        return node->type == type;
    if (!items_fit(reader, node, row))
        return false;
    Kind item = program_kind(&vm->program, row->item);
    node->type = type;
    node->made.cell = row->kind == KIND_LIST  ? (Cell *)list_new(vm, item, 0)
                      : row->kind == KIND_MAP ? (Cell *)map_new(vm, item)
                                              : (Cell *)struct_new(vm, type, UINT32_MAX);
    reader->has_failed |=
        !node->made.cell || !(ARRAY_PUSH(&reader->unfilled, number) || error_no_memory(&vm->fault));
    return !reader->has_failed;
}

static String *make_string(Reader *reader, Bytes text) {
    String *string = string_new(reader->vm, (const char *)text.data, text.size);
    reader->has_failed |= !string;
    return string;
}

/* False, with the slot as it was, if the value is of another type. */
static bool make_value(Reader *reader, Stored stored, uint32_t type, Slot *slot) {
    Kind kind = program_kind(&reader->vm->program, type);
    Slot made = stored.plain;
    if (stored.kind != kind && !(stored.kind == KIND_NONE && kind == KIND_RECORD))
        return false;
    if (stored.kind == KIND_STRING && !(made.string = make_string(reader, stored.text)))
        return false;
    if (stored.kind >= KIND_LIST) {
        if (!make_node(reader, stored.node, type))
            return false;
        made = reader->nodes.items[stored.node].made;
    }
    *slot = made;
    return true;
}

static void fill_member(Reader *reader, const NobType *type, Struct *record, Bytes name,
                        Stored stored) {
    char wanted[NAME_SIZE * 4];
    snprintf(wanted, sizeof wanted, "%.*s", (int)name.size, (const char *)name.data);
    for (uint32_t i = 0; i < type->member_count; i++) {
        const NobMember *member = &reader->vm->program.members.items[type->first_member + i];
        if (text_same_word(vm_name(reader->vm, member->name), wanted) &&
            !make_value(reader, stored, member->type, &record->slots[i]))
            *reader->misfit = vm_name(reader->vm, member->name);
    }
}

static void fill_node(Reader *reader, Node node) {
    Vm *vm = reader->vm;
    const NobType *type = &vm->program.types.items[node.type];
    reader->at = node.offset + 1;
    for (uint64_t count = take_bits(reader, 4); count && !reader->has_failed; count--) {
        Bytes name = type->kind == KIND_LIST ? (Bytes){0} : take_text(reader);
        Stored stored = take_value(reader);
        Slot item;
        String *key;
        if (type->kind == KIND_RECORD)
            fill_member(reader, type, node.made.record, name, stored);
        else if (!make_value(reader, stored, type->item, &item))
            *reader->misfit = vm_name(vm, type->name);
        else if (type->kind == KIND_LIST)
            reader->has_failed |= !list_append(vm, node.made.list, item);
        else if ((key = make_string(reader, name)))
            reader->has_failed |= !map_set(vm, node.made.map, key, item);
    }
}

static bool read_all(Reader *reader, uint32_t type, Slot *value) {
    if (reader->bytes.size && reader->bytes.data[0] > SAVED_VERSION)
        return vm_fail(reader->vm, "it is from a newer Tumblebrick");
    reader->is_damaged = take_bits(reader, 1) != SAVED_VERSION;
    Stored root = take_value(reader);
    if (!find_nodes(reader))
        return false;
    if (!make_value(reader, root, type, value))
        return !reader->has_failed && vm_fail(reader->vm, "it is of another type");
    while (reader->unfilled.count && !reader->has_failed)
        fill_node(reader, reader->nodes.items[reader->unfilled.items[--reader->unfilled.count]]);
    return !reader->has_failed;
}

bool saved_read(Vm *vm, Bytes stored, uint32_t type, Slot *value, const char **misfit) {
    Reader reader = {.vm = vm, .bytes = stored, .misfit = misfit};
    bool done = read_all(&reader, type, value);
    ARRAY_FREE(&reader.nodes);
    ARRAY_FREE(&reader.unfilled);
    return done;
}
