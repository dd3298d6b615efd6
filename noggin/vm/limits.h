/* How much a program may use, and how work is shared out (docs/formats/bytecode.md). */
#pragma once

/* Going past one of these is a fault in the task that does so. */
enum {
    MAX_STRING_BYTES = 1 << 26,
    MAX_ITEMS = 1 << 25, /* of a list or a map */
    MAX_HEAP_BYTES = 1 << 29,
    MAX_STACK_SLOTS = 1 << 22,
    MAX_SAVED_BYTES = 1 << 24, /* of one variable */
    MAX_OBJECTS = 100000,
    MAX_OBJECT_TASKS = 200000,
    MAX_TASKS = 500000,
    MAX_DELIVERIES = 250000, /* of messages in one frame */
};

/* A unit of work is one word of bytecode that is run. Everything else is priced to match. */
enum {
    SLICE_WORK = 1 << 25,   /* one turn of a task, before it is paused */
    TOP_LEVEL_SHIFT = 3,    /* top-level statements get this many doublings more */
    BACKLOG_WORK = 1 << 20, /* all paused tasks together, in each frame */
    LEAST_WORK = 1 << 12,   /* the smallest turn */
    JUMP_WORK = 4,
    FIELD_WORK = 16,
    BUILTIN_WORK = 32,
    TASK_WORK = 100, /* to begin one, and again for each turn */
    HOST_WORK = 200,
    FORMAT_WORK = 500, /* a number through printf */
    FAULT_WORK = 100000,
};
