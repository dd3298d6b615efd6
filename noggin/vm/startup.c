/* Libraries start one at a time, each before whatever uses it. Objects' top levels then run, and
 * ON Start is held back until none of those is unfinished. */
#include "noggin/vm/heap.h"
#include "noggin/vm/instance.h"

/* Seconds for which a top level that never gives way may hold back the other objects. */
#define RUNAWAY_HOLD 0.5
#define WARNING_HOLD 5.0

static void let_run(Vm *vm, Task *task) {
    Instance *instance = task->owner;
    instance->phase = PHASE_STARTING;
    schedule_task(vm, task);
    if (instance->module->library)
        vm->starting_library = instance;
    else if (instance_handles(instance, EVENT_EVERY))
        schedule_turn(vm, instance, TURN_TIMERS, 0, vm->family);
}

static void release_top_levels(Vm *vm) {
    while (!vm->starting_library && vm->next_held_top < vm->held_tops.count) {
        Task *task = task_find(vm, vm->held_tops.items[vm->next_held_top++]);
        if (task)
            let_run(vm, task);
    }
    if (vm->next_held_top == vm->held_tops.count)
        vm->next_held_top = vm->held_tops.count = 0;
}

static bool add_top_level(Vm *vm, Instance *instance) {
    const NobScript *script = instance->module->row;
    if (!ARRAY_RESERVE(&vm->held_tops, vm->held_tops.count + 1))
        return error_no_memory(&vm->fault);
    Task *task = task_begin(vm, instance, &vm->functions[script->top], instance->variables->slots);
    if (!task)
        return false;
    instance->phase = PHASE_HELD;
    instance->is_new = true;
    instance->made = vm->now;
    if (script->use_count || script->is_library)
        vm->held_tops.items[vm->held_tops.count++] = task->ticket;
    else
        let_run(vm, task);
    return true;
}

bool startup_add(Vm *vm, Instance *object) {
    const NobScript *script = object->module->row;
    bool added = true;
    for (uint32_t i = 0; added && i < script->use_count; i++) {
        Instance *library = vm->modules[vm->program.uses.items[script->first_use + i]].library;
        added = library->phase != PHASE_UNUSED || add_top_level(vm, library);
    }
    object->holds_starts = added && add_top_level(vm, object);
    vm->start_holders += object->holds_starts;
    release_top_levels(vm);
    return object->holds_starts;
}

void startup_begin_top_level(Vm *vm, Instance *instance) {
    if (instance->is_new) {
        instance->is_new = false;
        saved_load(vm, instance);
    }
}

static void release_starts(Vm *vm) {
    if (vm->start_holders)
        return;
    for (size_t i = 0; i < vm->held_starts.count; i++) {
        const HeldStart *held = &vm->held_starts.items[i];
        Instance *object = vm_object(vm, held->object);
        bool same_frame = held->frame == vm->frame && vm->family != NO_FAMILY;
        if (object)
            schedule_turn(vm, object, TURN_START, 0, same_frame ? held->family : NO_FAMILY);
    }
    vm->held_starts.count = 0;
    vm->warned_of_hold = false;
}

static void stop_holding(Vm *vm, Instance *instance) {
    vm->start_holders -= instance->holds_starts;
    instance->holds_starts = false;
    release_starts(vm);
}

void startup_note_pause(Vm *vm, Instance *instance) {
    if (vm->now - instance->made >= RUNAWAY_HOLD)
        stop_holding(vm, instance);
}

/* The top level's own registers lie among the variables, and must not keep garbage alive. */
static void clear_temporaries(Vm *vm, Instance *instance) {
    const Layout *layout = &vm->layouts[instance->variables->cell.layout];
    for (uint32_t i = 0; i < layout->cell_count; i++)
        if (layout->cells[i].index > instance->module->row->variable_count)
            heap_store(&vm->heap, &instance->variables->slots[layout->cells[i].index],
                       (Slot){.cell = layout->cells[i].blank});
}

void startup_end_top_level(Vm *vm, Instance *instance) {
    clear_temporaries(vm, instance);
    instance->phase = PHASE_STARTED;
    if (instance->ref && instance_handles(instance, EVENT_START)) {
        if (vm->held_starts.count == 0)
            vm->held_since = vm->now;
        if (ARRAY_PUSH(&vm->held_starts, (HeldStart){instance->ref, vm->frame, vm->family}))
            instance->phase = PHASE_READY;
        else if (!error_no_memory(&vm->fault))
            fault_report_loose(vm, instance);
    }
    stop_holding(vm, instance);
    if (instance == vm->starting_library) {
        /* Those who were waiting for it are no part of its family. */
        uint32_t family = vm->family;
        vm->family = NO_FAMILY;
        vm->starting_library = NULL;
        release_top_levels(vm);
        vm->family = family;
    }
}

void startup_watch(Vm *vm) {
    if (!vm->held_starts.count || vm->warned_of_hold || vm->now - vm->held_since < WARNING_HOLD)
        return;
    vm->warned_of_hold = true;
    const Instance *holder = vm->first_object;
    while (holder && !holder->holds_starts)
        holder = holder->next;
    if (holder)
        vm_warn(vm, holder->module,
                "no ON Start can run until these top-level statements finish. "
                "Move whatever waits into ON Start, or put MEANWHILE before it.");
}
