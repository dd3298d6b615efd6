#include "noggin/vm/task.h"

#include "noggin/vm/collections.h"
#include "noggin/vm/instance.h"

/* A larger stack is not kept for the next task. */
enum { LARGEST_KEPT_STACK = 64 };

static const CodeWord end_of_task[] = {OP_END * VERSIONS};

static Task *take_free_task(Vm *vm) {
    Task *task = vm->free_task;
    if (task) {
        vm->free_task = task->next;
        return task;
    }
    if (vm->tasks.count >= MAX_TASKS) {
        error_format(&vm->fault, "there are too many tasks: the limit is %d", MAX_TASKS);
        return NULL;
    }
    task = ARENA_NEW(&vm->arena, Task, 1);
    if (!task || !ARRAY_PUSH(&vm->tasks, task)) {
        error_format(&vm->fault, OUT_OF_MEMORY);
        return NULL;
    }
    task->ticket = vm->tasks.count;
    return task;
}

static void free_stack(Vm *vm, Task *task) {
    vm->heap.used -= (size_t)(task->stack_end - task->stack) * sizeof(Slot);
    free(task->stack);
    task->stack = task->stack_end = NULL;
}

static Slot *new_stack(Vm *vm, size_t slots) {
    if (!heap_claim(vm, slots * sizeof(Slot)))
        return NULL;
    Slot *stack = calloc(slots, sizeof(Slot));
    if (!stack) {
        vm->heap.used -= slots * sizeof(Slot);
        error_format(&vm->fault, OUT_OF_MEMORY);
    }
    return stack;
}

static bool enter_first_frame(Vm *vm, Task *task, bool is_top_level) {
    const Layout *frame = &task->entry->frame;
    size_t slots = FRAME_HEADER + (is_top_level ? 0 : frame->size);
    if ((size_t)(task->stack_end - task->stack) < slots) {
        free_stack(vm, task);
        if (!(task->stack = new_stack(vm, slots)))
            return false;
        task->stack_end = task->stack + slots;
    }
    if (is_top_level) {
        task->base = task->variables;
        task->top = task->stack;
        return true;
    }
    task->base = task->stack + FRAME_HEADER;
    task->top = task->base + frame->size;
    task->base[FRAME_PC].pc = end_of_task;
    task->base[FRAME_BASE].slots = task->base[FRAME_VARIABLES].slots = NULL;
    layout_blank(frame, task->base);
    return true;
}

Task *task_begin(Vm *vm, Instance *owner, Function *function, Slot *variables) {
    Task *task = take_free_task(vm);
    if (!task)
        return NULL;
    bool is_top_level = function == &vm->functions[function->module->row->top];
    task->entry = function;
    task->pc = function->code;
    task->variables = variables;
    if (!enter_first_frame(vm, task, is_top_level)) {
        task_release(vm, task);
        return NULL;
    }
    task->status = TASK_HELD;
    task->job = is_top_level ? JOB_TOP_LEVEL : JOB_PLAIN;
    task->serial = ++vm->next_serial;
    task->state = NOB_NONE;
    task->sender = 0;
    task->lag = 0;
    task->was_paused = false;
    task->successor = task->next = NULL;
    /* The variables of a top level are older than its task, and so may still need their scan. */
    task->scanned = vm->heap.cycle - is_top_level;

    task->owner = owner;
    task->previous = owner->last_task;
    *(task->previous ? &task->previous->next : &owner->first_task) = task;
    owner->last_task = task;
    owner->task_count++;
    vm->task_count++;
    vm_charge(vm, TASK_WORK + function->frame.cell_count);
    return task;
}

bool task_check_room(Vm *vm, const Instance *owner) {
    return owner->task_count < MAX_OBJECT_TASKS ||
           vm_fail(vm, "there are too many tasks: the limit for one object is %d",
                   MAX_OBJECT_TASKS);
}

void task_release(Vm *vm, Task *task) {
    if (task->stack_end - task->stack > LARGEST_KEPT_STACK)
        free_stack(vm, task);
    task->status = TASK_FREE;
    task->next = vm->free_task;
    vm->free_task = task;
}

static void end_job(Vm *vm, Task *task) {
    if (task->job == JOB_TOP_LEVEL) {
        startup_end_top_level(vm, task->owner);
    } else if (task->job == JOB_TIMER) {
        vm->timer_count--;
    } else if (task->job == JOB_HANDLER && task->successor) {
        task->successor->serial = ++vm->next_serial;
        schedule_task(vm, task->successor);
    } else if (task->job == JOB_HANDLER) {
        task->owner->runs[task->handler] = NULL;
    }
}

void task_end(Vm *vm, Task *task) {
    Instance *owner = task->owner;
    *(task->previous ? &task->previous->next : &owner->first_task) = task->next;
    *(task->next ? &task->next->previous : &owner->last_task) = task->previous;
    owner->task_count--;
    vm->task_count--;
    task_move_on(task, TASK_ENDED);
    end_job(vm, task);
    if (task != vm->running)
        task_release(vm, task);
}

bool task_grow_stack(Vm *vm, Task *task, size_t slots) {
    size_t used = (size_t)(task->top - task->stack);
    if (used + slots > MAX_STACK_SLOTS)
        return vm_fail(vm,
                       "the calls are nested too deeply: the limit for one task's is %zu MB. Is "
                       "this recursion endless?",
                       MAX_STACK_SLOTS * sizeof(Slot) >> 20);
    size_t size = 2 * used + slots < MAX_STACK_SLOTS ? 2 * used + slots : MAX_STACK_SLOTS;
    Slot *stack = new_stack(vm, size);
    if (!stack)
        return false;
    memcpy(stack, task->stack, used * sizeof(Slot));
    Slot **base = &task->base;
    for (const Slot *variables = task->variables; *base && *base != variables;) {
        *base = stack + (*base - task->stack);
        variables = (*base)[FRAME_VARIABLES].slots;
        base = &(*base)[FRAME_BASE].slots;
    }
    free_stack(vm, task);
    task->stack = stack;
    task->stack_end = stack + size;
    task->top = stack + used;
    return true;
}

void tasks_free(Vm *vm) {
    for (size_t i = 0; i < vm->tasks.count; i++)
        free(vm->tasks.items[i]->stack);
    ARRAY_FREE(&vm->tasks);
}
