#include "noggin/vm/saved.h"

typedef struct {
    Slot value;
    uint32_t type;
} Node;

typedef struct {
    Vm *vm;
    Buffer *out;
    ARRAY_OF(Node) nodes;
    uint32_t *numbers; /* a hash table of nodes, from 1 */
    size_t number_count;
} Writer;

static void write_count(Writer *writer, size_t count) {
    buffer_append(writer->out, &(uint32_t){(uint32_t)count}, sizeof(uint32_t));
}

static void write_text(Writer *writer, const char *bytes, size_t size) {
    write_count(writer, size);
    buffer_append(writer->out, bytes, size);
    writer->out->failed |= writer->out->size > MAX_SAVED_BYTES;
}

static uint32_t *find_number(const Writer *writer, Slot value) {
    size_t mask = writer->number_count - 1, at = (value.bits * 0x9E3779B97F4A7C15u) >> 32 & mask;
    while (writer->numbers[at] &&
           writer->nodes.items[writer->numbers[at] - 1].value.bits != value.bits)
        at = (at + 1) & mask;
    return &writer->numbers[at];
}

static bool make_room(Writer *writer) {
    if (2 * writer->nodes.count < writer->number_count)
        return true;
    free(writer->numbers);
    writer->number_count = writer->number_count ? 4 * writer->number_count : 16;
    if (!(writer->numbers = calloc(writer->number_count, sizeof *writer->numbers)))
        return false;
    for (size_t i = 0; i < writer->nodes.count; i++)
        *find_number(writer, writer->nodes.items[i].value) = (uint32_t)i + 1;
    return true;
}

static void write_reference(Writer *writer, Slot value, uint32_t type) {
    uint32_t *number =
        !writer->out->failed && make_room(writer) ? find_number(writer, value) : NULL;
    if (number && !*number && ARRAY_PUSH(&writer->nodes, (Node){value, type}))
        *number = (uint32_t)writer->nodes.count;
    if (number && *number)
        write_count(writer, *number - 1);
    else
        writer->out->failed = true;
}

static void write_value(Writer *writer, Slot value, uint32_t type) {
    Kind kind = program_kind(&writer->vm->program, type);
    if (kind == KIND_OBJECT || (kind == KIND_RECORD && !value.record))
        kind = KIND_NONE;
    buffer_append_byte(writer->out, kind);
    if (kind == KIND_NUMBER)
        buffer_append(writer->out, &value.number, sizeof value.number);
    else if (kind == KIND_BOOLEAN)
        buffer_append_byte(writer->out, value.bits != 0);
    else if (kind == KIND_STRING)
        write_text(writer, value.string->bytes, value.string->size);
    else if (kind != KIND_NONE)
        write_reference(writer, value, type);
}

static void write_node(Writer *writer, Node node) {
    const Program *program = &writer->vm->program;
    const NobType *type = &program->types.items[node.type];
    buffer_append_byte(writer->out, (uint8_t)type->kind);
    if (type->kind == KIND_LIST) {
        write_count(writer, node.value.list->count);
        for (uint32_t i = 0; i < node.value.list->count; i++)
            write_value(writer, node.value.list->items[i], type->item);
    } else if (type->kind == KIND_MAP) {
        write_count(writer, node.value.map->count);
        for (uint32_t i = 0; i < node.value.map->used; i++) {
            const MapEntry *entry = &node.value.map->entries[i];
            if (entry->key) {
                write_text(writer, entry->key->bytes, entry->key->size);
                write_value(writer, entry->value, type->item);
            }
        }
    } else {
        write_count(writer, type->member_count);
        for (uint32_t i = 0; i < type->member_count; i++) {
            const NobMember *member = &program->members.items[type->first_member + i];
            const char *name = program_string(program, member->name);
            write_text(writer, name, strlen(name));
            write_value(writer, node.value.record->slots[i], member->type);
        }
    }
}

bool saved_write(Vm *vm, Slot value, uint32_t type, Buffer *out) {
    Writer writer = {.vm = vm, .out = out};
    buffer_append_byte(out, SAVED_VERSION);
    write_value(&writer, value, type);
    for (size_t i = 0; i < writer.nodes.count && !out->failed; i++)
        write_node(&writer, writer.nodes.items[i]);
    ARRAY_FREE(&writer.nodes);
    free(writer.numbers);
    vm_charge(vm, out->size);
    if (out->size > MAX_SAVED_BYTES)
        return vm_fail(vm, "it is larger than %d MB", MAX_SAVED_BYTES >> 20);
    return buffer_check(out, &vm->fault);
}
