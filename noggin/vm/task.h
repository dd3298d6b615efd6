/* Tasks, as plain data, and the scheduler that gives them turns. */
#pragma once

#include "noggin/vm/machine.h"

/* task.c */

/* A held task at the start of a function whose script's variables are `variables`. The caller
 * writes any arguments at `base`. */
Task *task_begin(Vm *vm, Instance *owner, Function *function, Slot *variables);
/* Whether one more may wait its turn. Handlers need not ask, so they run when an object is full. */
bool task_check_room(Vm *vm, const Instance *owner);
/* The running task is only marked: the scheduler releases it when its turn is over. */
void task_end(Vm *vm, Task *task);
void task_release(Vm *vm, Task *task);
/* Makes room for so many slots above `top`. The stack may move. */
bool task_grow_stack(Vm *vm, Task *task, size_t slots);
void tasks_free(Vm *vm);

/* NULL if the task has moved on, or gone. */
static inline Task *task_find(const Vm *vm, Ticket ticket) {
    uint32_t slot = (uint32_t)ticket - 1;
    if (slot >= vm->tasks.count)
        return NULL;
    return vm->tasks.items[slot]->ticket == ticket ? vm->tasks.items[slot] : NULL;
}

/* Makes every ticket and queue entry that names the task stale. */
static inline void task_move_on(Task *task, TaskStatus status) {
    task->ticket += (Ticket)1 << 32;
    task->status = status;
}

/* One of a task's calls. `base` is NULL past the outermost. */
typedef struct {
    const CodeWord *pc;
    Slot *base, *variables;
} Frame;

static inline Frame frame_innermost(const Task *task) {
    return (Frame){task->pc, task->base, task->variables};
}

/* Its `pc` is inside the instruction that made the call. */
static inline Frame frame_caller(Frame frame) {
    if (frame.base == frame.variables || !frame.base[FRAME_BASE].slots)
        return (Frame){0};
    return (Frame){frame.base[FRAME_PC].pc - 1, frame.base[FRAME_BASE].slots,
                   frame.base[FRAME_VARIABLES].slots};
}

/* schedule.c */

/* What an object does in a frame, in this order. */
typedef enum { TURN_TASK, TURN_START, TURN_TIMERS, TURN_NOTICE, TURN_TICK } TurnKind;

/* The family of a turn that no task has caused in this frame. */
#define NO_FAMILY UINT32_MAX

/* It runs in this frame if one is under way, and otherwise in the next. */
void schedule_task(Vm *vm, Task *task);
void schedule_turn(Vm *vm, Instance *object, TurnKind kind, uint64_t serial, uint32_t family);
/* These are for the running task. */
bool schedule_wait(Vm *vm, double seconds);
bool schedule_wait_frame(Vm *vm);
double schedule_delta(const Vm *vm, const Instance *instance);
