/* A Vm's life, and the host's reach into scripts by name. */
#include "common/text.h"
#include "noggin/vm/heap.h"
#include "noggin/vm/host.h"
#include "noggin/vm/instance.h"

static bool prepare_code(Vm *vm, bool in_place) {
    vm->code = dispatch_prepare(&vm->program, in_place ? NULL : &vm->arena);
    return vm->code || vm->program.code.count == 0 || error_no_memory(&vm->fault);
}

static Vm *create(Bytes program, bool in_place, const VmHost *host, uint64_t seed, Error *error) {
    Vm *vm = calloc(1, sizeof *vm);
    if (!vm) {
        error_format(error, OUT_OF_MEMORY);
        return NULL;
    }
    vm->host = *host;
    vm->random.state = seed;
    vm->family = NO_FAMILY;
    heap_init(&vm->heap);
    if (program_open(&vm->program, program, &vm->arena, &vm->fault) && prepare_code(vm, in_place) &&
        vm_link(vm) && instances_add_libraries(vm))
        return vm;
    *error = vm->fault;
    vm_free(vm);
    return NULL;
}

Vm *vm_create(Bytes program, const VmHost *host, uint64_t seed, Error *error) {
    return create(program, false, host, seed, error);
}

Vm *vm_create_in_place(Bytes program, const VmHost *host, uint64_t seed, Error *error) {
    return create(program, true, host, seed, error);
}

void vm_free(Vm *vm) {
    if (!vm)
        return;
    tasks_free(vm);
    instances_free(vm);
    heap_free(&vm->heap);
    queue_free(&vm->ready);
    queue_free(&vm->timers);
    queue_free(&vm->backlog);
    notices_clear(&vm->incoming);
    ARRAY_FREE(&vm->incoming);
    ARRAY_FREE(&vm->delivering);
    ARRAY_FREE(&vm->next_frame);
    ARRAY_FREE(&vm->families);
    ARRAY_FREE(&vm->held_tops);
    ARRAY_FREE(&vm->held_starts);
    arena_free(&vm->scratch);
    arena_free(&vm->arena);
    free(vm);
}

void vm_limit_memory(Vm *vm, size_t bytes) {
    vm->heap.limit = vm->heap.ceiling = bytes;
}

const char *vm_main_script(const Vm *vm) {
    return vm->program.scripts.count ? vm_name(vm, vm->modules[0].row->name) : NULL;
}

VmStatus vm_status(const Vm *vm) {
    return (VmStatus){.objects = vm->object_count,
                      .tasks = vm->task_count - vm->timer_count,
                      .messages = vm->incoming.count,
                      .heap_bytes = vm->heap.used,
                      .faults = vm->fault_count,
                      .quit = vm->quit};
}

bool vm_may_quit_later(const Vm *vm) {
    bool can_quit = false, has_clock = vm->timer_count > 0;
    for (size_t i = 0; i < vm->program.cores.count; i++)
        can_quit |= vm->program.core_ids[i] == CORE_quit;
    for (const Instance *object = vm->first_object; object && !has_clock; object = object->next) {
        for (uint32_t i = 0; object->module && i < object->module->row->handler_count; i++) {
            const NobHandler *handler = &object->module->handlers[i];
            has_clock |= vm->program.event_ids[handler->event] == EVENT_TICK &&
                         (handler->state == NOB_NONE || handler->state == object->state);
        }
    }
    return can_quit && has_clock;
}

static Instance *find_scripted(const Vm *vm, ObjectRef object, Error *error) {
    Instance *instance = vm_object(vm, object);
    if (instance && instance->module)
        return instance;
    error_format(error, instance ? "the object has no script" : "there is no such object");
    return NULL;
}

/* Takes the library's part off the front of the name. */
static Instance *find_library(const Vm *vm, const char **name, Error *error) {
    const char *dot = strrchr(*name, '.');
    char written[NAME_SIZE], folded[NAME_SIZE];
    snprintf(written, sizeof written, "%.*s", dot ? (int)(dot - *name) : NAME_SIZE - 1, *name);
    const Module *module = dot && text_fold_name(written, folded) ? module_find(vm, folded) : NULL;
    if (!module || !module->library) {
        error_format(error, "there is no library '%s'", written);
        return NULL;
    }
    *name = dot + 1;
    return module->library;
}

typedef struct {
    Instance *instance;
    uint32_t index, type;
    Slot *slot;
} FoundVariable;

static bool find_variable(const Vm *vm, ObjectRef object, const char *name, FoundVariable *found,
                          Error *error) {
    Instance *instance = object ? find_scripted(vm, object, error) : find_library(vm, &name, error);
    if (!instance)
        return false;
    const Module *module = instance->module;
    Suggestion suggestion = {.wanted = name};
    for (uint32_t i = 0; i < module->row->variable_count; i++) {
        const char *candidate = vm_name(vm, module->variables[i].name);
        uint32_t slot = NOB_FIRST_VARIABLE + i;
        if (text_same_word(candidate, name)) {
            *found = (FoundVariable){instance, i, module->types[slot],
                                     &instance->variables->slots[slot]};
            return true;
        }
        suggestion_offer(&suggestion, candidate);
    }
    char phrase[NAME_SIZE];
    return error_set(error, "%s has no variable '%s'.%s", vm_name(vm, module->row->path), name,
                     suggestion_phrase(&suggestion, phrase));
}

static bool fail_about(const Vm *vm, const char *name, Error *error) {
    return error_set(error, "%s: %s", name, vm->fault.message);
}

bool vm_get_variable(Vm *vm, ObjectRef object, const char *name, Value *value, Error *error) {
    if (!vm->running)
        arena_free(&vm->scratch);
    FoundVariable found;
    return find_variable(vm, object, name, &found, error) &&
           (value_from_slot(vm, *found.slot, found.type, value) || fail_about(vm, name, error));
}

static bool assign(Vm *vm, const FoundVariable *found, const char *name, Value value,
                   Error *error) {
    Slot slot;
    if (!slot_from_value(vm, value, found->type, &slot))
        return fail_about(vm, name, error);
    if (kind_is_cell(program_kind(&vm->program, found->type)))
        collect_shade(&vm->heap, found->slot->cell);
    *found->slot = slot;
    return true;
}

bool vm_set_variable(Vm *vm, ObjectRef object, const char *name, Value value, Error *error) {
    FoundVariable found;
    if (!find_variable(vm, object, name, &found, error))
        return false;
    if (found.instance->module->variables[found.index].role == NOB_CONST)
        return error_set(error, "'%s' is a CONST, so it cannot be changed", name);
    return assign(vm, &found, name, value, error);
}

bool vm_set_property(Vm *vm, ObjectRef object, const char *name, Value value, Error *error) {
    FoundVariable found;
    if (!find_variable(vm, object, name, &found, error))
        return false;
    if (found.instance->module->variables[found.index].role != NOB_PROPERTY)
        return error_set(error, "'%s' is not a PROPERTY", name);
    return found.instance->notes[found.index].is_given = assign(vm, &found, name, value, error);
}

static bool start_function(Vm *vm, Instance *object, uint32_t index, const Value *arguments) {
    Task *task = task_check_room(vm, object)
                     ? task_begin(vm, object, &vm->functions[index], object->variables->slots)
                     : NULL;
    if (!task)
        return false;
    for (uint32_t i = 0; i < vm->program.functions.items[index].parameter_count; i++) {
        if (!slot_from_value(vm, arguments[i], program_registers(&vm->program, index)[i],
                             &task->base[i])) {
            task_end(vm, task);
            return false;
        }
    }
    schedule_task(vm, task);
    return true;
}

bool vm_start_sub(Vm *vm, ObjectRef object, const char *name, const Value *arguments, int count,
                  Error *error) {
    Instance *instance = find_scripted(vm, object, error);
    if (!instance)
        return false;
    for (uint32_t i = 0; i < vm->program.functions.count; i++) {
        const NobFunction *row = &vm->program.functions.items[i];
        if (vm->functions[i].module != instance->module || !row->is_sub ||
            row->result != KIND_NONE || !text_same_word(vm_name(vm, row->name), name))
            continue;
        if (row->parameter_count != (uint32_t)count)
            return error_set(error, "%s takes %u values, not %d", name, row->parameter_count,
                             count);
        return start_function(vm, instance, i, arguments) || fail_about(vm, name, error);
    }
    return error_set(error, "%s has no SUB '%s'", vm_name(vm, instance->module->row->path), name);
}
