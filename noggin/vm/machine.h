/* The inside of a Vm, which owns everything here. Tasks and instances are reused but never freed
 * before the Vm is, so a pointer to one stays safe; tickets and references tell if it is the same.
 * A function here that returns false or NULL has put the reason in `vm->fault`. */
#pragma once

#include "common/random.h"
#include "noggin/vm/cell.h"
#include "noggin/vm/dispatch.h"
#include "noggin/vm/limits.h"
#include "noggin/vm/program.h"
#include "noggin/vm/queue.h"
#include "noggin/vm/vm.h"

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

typedef struct Instance Instance;
typedef struct Task Task;

/* The program, made ready to run. */

typedef struct {
    const NobScript *row;
    const NobVariable *variables;
    const uint32_t *types; /* of ME and the variables */
    const NobHandler *handlers;
    uint32_t events; /* a bit for each EventId that it handles */
    bool has_saved, has_properties;
    Instance *library; /* a library's one copy */
} Module;

typedef struct {
    const CodeWord *code;
    Layout frame;
    uint32_t work;     /* paid on entry; a return gives back what it has skipped */
    uint32_t overruns; /* halvings of the slice, for tasks that begin here and keep being paused */
    Module *module;
} Function;

/* Tasks. */

/* A frame's registers come after these. The top level has no header: its registers are the
 * instance's variables themselves, and the frames that it calls start the stack. */
enum { FRAME_VARIABLES = -3, FRAME_BASE = -2, FRAME_PC = -1, FRAME_HEADER = 3 };

typedef enum {
    TASK_FREE,
    TASK_HELD, /* behind a library's top level, or an earlier run of its handler */
    TASK_READY,
    TASK_RUNNING,
    TASK_WAITING,  /* for a time or a frame */
    TASK_SLEEPING, /* for vm_wake */
    TASK_ENDED,    /* while running, and so not yet free */
} TaskStatus;

typedef enum { JOB_PLAIN, JOB_TOP_LEVEL, JOB_HANDLER, JOB_TIMER } TaskJob;

struct Task {
    const CodeWord *pc;
    Slot *base, *top, *variables; /* of the innermost frame */
    Slot *stack, *stack_end;
    Ticket ticket; /* its slot, and a count that moves on whenever it stops waiting */
    uint64_t serial;
    Instance *owner;
    Task *previous, *next; /* among its owner's, or the next free one */
    Task *successor;       /* the queued run of its handler that follows it */
    Function *entry;
    ObjectRef sender;
    double deadline, lag; /* of its WAIT; and what the last one overshot */
    uint32_t state, handler;
    uint32_t scanned; /* the last collection that has seen its stack */
    uint16_t awaited; /* the StageBuiltin that it sleeps in */
    uint8_t status, job;
    bool was_paused;
};

/* Objects and libraries. */

typedef enum {
    PHASE_UNUSED,   /* a library that no object has needed yet */
    PHASE_HELD,     /* its libraries are still starting */
    PHASE_STARTING, /* its top level has yet to finish */
    PHASE_READY,    /* for ON Start */
    PHASE_STARTED,
} Phase;

typedef struct {
    uint64_t digest; /* of a SAVED variable, as it was last loaded or stored */
    bool is_given;   /* its first value is not to be worked out */
    bool is_unread;  /* memory ran out as it was loaded, so it must not replace the stored one */
} VariableNote;

struct Instance {
    ObjectRef ref; /* 0 for a library, and once it has been removed */
    void *data;
    Module *module; /* or NULL */
    Struct *variables;
    Instance *previous, *next; /* in order, or the next free one */
    uint64_t order;
    Task *first_task, *last_task;
    Task **runs;         /* for each handler, the last task that is running or queued */
    VariableNote *notes; /* for each variable, if any is a PROPERTY or SAVED */
    uint32_t slot, generation, state, task_count;
    double period, last_update, next_update, delta; /* when it has a rate */
    double made;
    uint8_t phase;
    bool is_new; /* its top level has not had a turn */
    bool is_updating, holds_starts, has_loaded, has_timers;
};

/* An event or a message on its way. */
typedef struct {
    ObjectRef target; /* NOTHING for every object */
    ObjectRef sender;
    EventId event;
    uint32_t message;
    Value parameter; /* owns its text */
} Notice;

typedef ARRAY_OF(Notice) Notices;

typedef struct {
    ObjectRef object;
    uint64_t frame;
    uint32_t family;
} HeldStart;

/* The heap. */

enum {
    CELL_GRAIN = 8,
    LARGEST_SMALL_CELL = 256,
    CELL_CLASSES = LARGEST_SMALL_CELL / CELL_GRAIN + 1
};

typedef struct Page Page;
typedef struct LargeCell LargeCell;

typedef struct FreeCell {
    Cell cell;
    struct FreeCell *next;
} FreeCell;

typedef struct {
    Cell *cell;
    uint32_t left; /* slots still to scan, from the end down */
} GreyCell;

typedef enum { HEAP_RESTING, HEAP_MARKING, HEAP_SWEEPING } HeapPhase;

typedef struct {
    uint8_t phase, black;
    uint8_t white;   /* 0 unless it is marking */
    bool wants_poll; /* at the next point where every live cell is in a register or a variable */
    bool keeps_all;  /* marking ran out of memory, so this cycle frees nothing */
    uint32_t cycle;
    size_t used, threshold, ceiling, limit;
    size_t used_at_start, swept; /* of this cycle */
    FreeCell *free[CELL_CLASSES];
    Page *roomy[CELL_CLASSES];
    Page *pages, *unswept, *spare;
    size_t spare_count;
    ARRAY_OF(LargeCell *) large;
    ARRAY_OF(GreyCell) grey;
    size_t large_left, next_task, next_instance;
} Heap;

/* Where a character was last found in a string that is not ASCII. */
typedef struct {
    const String *string;
    uint32_t position, offset;
} TextCursor;

struct Vm {
    int64_t work; /* left in this turn */
    Function *functions;
    Layout *layouts; /* for each type, then for each script's variables */
    String *texts;
    Module *modules;
    Task *running;
    Heap heap;
    VmHost host;

    ARRAY_OF(Task *) tasks;
    ARRAY_OF(Instance *) instances;
    Task *free_task;
    Instance *free_instance, *first_object, *last_object;
    size_t task_count, timer_count, object_count, fault_count;
    uint64_t next_serial, next_order;

    double now, now_error, delta;
    uint64_t frame;
    uint64_t last_loose_fault; /* its frame */
    bool quit;
    Queue ready, timers, backlog;
    ARRAY_OF(Ticket) next_frame;
    /* A family is a task and all that it sets going within a frame. Each has so much work left. */
    ARRAY_OF(int64_t) families;
    uint32_t family;
    int64_t backlog_share;

    Notices incoming, delivering;
    size_t deliveries;
    uint32_t *listeners; /* for each message, how many handlers there are on the stage */

    ARRAY_OF(Ticket) held_tops;
    size_t next_held_top;
    Instance *starting_library;
    bool warned_of_hold;
    ARRAY_OF(HeldStart) held_starts;
    size_t start_holders;
    double held_since;

    Random random;
    TextCursor cursors[4];
    uint32_t next_cursor;
    String characters[128];
    List blank_list;
    Map blank_map;

    Program program;
    const CodeWord *code; /* the program's, word for word, as it is run */
    Arena arena;          /* lasts as long as the Vm */
    Arena scratch;        /* what the host has been lent */
    Error fault;
};

#define vm_fail(vm, ...) error_set(&(vm)->fault, __VA_ARGS__)

static inline void vm_charge(Vm *vm, size_t work) {
    vm->work -= (int64_t)work;
}

static inline Instance *vm_object(const Vm *vm, ObjectRef ref) {
    uint32_t slot = (uint32_t)ref - 1;
    if (slot >= vm->instances.count)
        return NULL;
    return vm->instances.items[slot]->ref == ref ? vm->instances.items[slot] : NULL;
}

static inline const char *vm_name(const Vm *vm, uint32_t offset) {
    return program_string(&vm->program, offset);
}

/* link.c: builds the modules, functions, layouts and texts of an opened program. */
bool vm_link(Vm *vm);

/* interpret.c: runs `vm->running` until it waits, ends or has no work left. False is a fault. */
bool vm_interpret(Vm *vm);

/* fault.c. Each logs `vm->fault`: with the task's calls, or with no place in any script. */
void fault_report(Vm *vm, const Task *task);
void fault_report_loose(Vm *vm, const Instance *instance);
void vm_warn(Vm *vm, const Module *module, const char *format, ...) PRINTF_LIKE(3, 4);
