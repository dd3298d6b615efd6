/* When SAVED variables are loaded and stored, and under what names. */
#include "noggin/vm/saved.h"

#include "noggin/vm/heap.h"
#include "noggin/vm/instance.h"

/* The digest of a variable that cannot be stored, so that this is said once. */
#define UNSTORABLE UINT64_MAX

typedef struct {
    Instance *instance;
    const char *name;
    uint32_t type;
    Slot *slot;
    VariableNote *note;
    SavedKey key;
} SavedVariable;

/* So that changing the letter case of a name in the script loses nothing. */
static const char *in_one_case(Arena *arena, const char *text, char from) {
    char *copy = arena_string(arena, text);
    for (char *at = copy; at && *at; at++)
        if (*at >= from && *at < from + 26)
            *at ^= 'a' ^ 'A';
    return copy;
}

static void for_each_saved(Vm *vm, Instance *instance, void (*visit)(Vm *, const SavedVariable *)) {
    const Module *module = instance->module;
    Arena names = {0};
    for (uint32_t i = 0; i < module->row->variable_count && instance->module == module; i++) {
        if (module->variables[i].role != NOB_SAVED)
            continue;
        SavedVariable variable = {instance,
                                  vm_name(vm, module->variables[i].name),
                                  module->types[NOB_FIRST_VARIABLE + i],
                                  &instance->variables->slots[NOB_FIRST_VARIABLE + i],
                                  &instance->notes[i],
                                  {0}};
        const char *type = vm_name(vm, vm->program.types.items[variable.type].name);
        variable.key =
            (SavedKey){instance->ref, module->library ? vm_name(vm, module->row->name) : NULL,
                       in_one_case(&names, variable.name, 'A'), in_one_case(&names, type, 'a')};
        if (variable.key.variable && variable.key.type) {
            visit(vm, &variable);
        } else {
            variable.note->is_unread |= !instance->has_loaded;
            vm_warn(vm, module, "out of memory for SAVED %s", variable.name);
        }
    }
    arena_free(&names);
}

/* FNV-1a. */
static uint64_t digest_of(Bytes bytes) {
    uint64_t digest = 0xCBF29CE484222325u;
    for (size_t i = 0; i < bytes.size; i++)
        digest = (digest ^ bytes.data[i]) * 0x100000001B3u;
    return digest;
}

/* True if the variable, now in `bytes`, has changed since this was last asked. */
static bool has_changed(Vm *vm, const SavedVariable *variable, Buffer *bytes) {
    uint64_t before = variable->note->digest;
    bool written = saved_write(vm, *variable->slot, variable->type, bytes);
    variable->note->digest = written ? digest_of(buffer_bytes(bytes)) : UNSTORABLE;
    if (!written && before != UNSTORABLE)
        vm_warn(vm, variable->instance->module, "SAVED %s cannot be stored: %s", variable->name,
                vm->fault.message);
    return written && variable->note->digest != before;
}

static void use_stored(Vm *vm, const SavedVariable *variable, Bytes stored) {
    const Module *module = variable->instance->module;
    const char *misfit = NULL;
    Slot value;
    if (!saved_read(vm, stored, variable->type, &value, &misfit)) {
        variable->note->is_unread = error_is_no_memory(&vm->fault);
        vm_warn(vm, module, "the stored value of SAVED %s is not used: %s", variable->name,
                vm->fault.message);
        return;
    }
    if (misfit)
        vm_warn(vm, module, "in SAVED %s, the stored '%s' is of another type, and is not used",
                variable->name, misfit);
    if (kind_is_cell(program_kind(&vm->program, variable->type)))
        collect_shade(&vm->heap, variable->slot->cell);
    *variable->slot = value;
    variable->note->is_given = true;
}

static void load(Vm *vm, const SavedVariable *variable) {
    Bytes stored = {0};
    SavedLookup lookup = vm->host.load_saved(vm->host.context, &variable->key, &stored);
    if (lookup == SAVED_FOUND)
        use_stored(vm, variable, stored);
    else if (lookup == SAVED_OTHER_TYPE)
        vm_warn(
            vm, variable->instance->module,
            "the stored value of SAVED %s is of another type than %s. It is kept, but not used.",
            variable->name, variable->key.type);
    Buffer bytes = {0};
    has_changed(vm, variable, &bytes);
    buffer_free(&bytes);
}

static void store(Vm *vm, const SavedVariable *variable) {
    Buffer bytes = {0};
    if (!variable->note->is_unread && has_changed(vm, variable, &bytes) &&
        !vm->host.store_saved(vm->host.context, &variable->key, buffer_bytes(&bytes)))
        variable->note->digest = UNSTORABLE;
    buffer_free(&bytes);
}

void saved_load(Vm *vm, Instance *instance) {
    bool is_kept = instance->module->has_saved && vm->host.load_saved && vm->host.store_saved;
    instance->has_loaded = false;
    if (is_kept)
        for_each_saved(vm, instance, load);
    instance->has_loaded = is_kept;
}

void saved_store(Vm *vm, Instance *instance) {
    if (instance->has_loaded)
        for_each_saved(vm, instance, store);
}

void vm_store_saved(Vm *vm) {
    for (size_t i = 0; i < vm->instances.count; i++)
        saved_store(vm, vm->instances.items[i]);
}
