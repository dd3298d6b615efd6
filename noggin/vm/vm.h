/* The NOGGIN virtual machine, as its host (the player, or `noggin run`) sees it.
 *
 * A Vm runs one program: all of a title's scripts and libraries. It lasts across scenes, because
 * libraries' variables do. Script code runs only inside vm_run_frame; every other call just notes
 * what is to happen, and so may be made from inside a host function. Text and lists that cross this
 * boundary are borrowed: the VM copies what it is given, and what it gives is valid until the host
 * function returns or, outside one, until the next call that takes the Vm. */
#pragma once

#include "common/error.h"
#include "common/value.h"
#include "noggin/tables/builtins.h"
#include "noggin/tables/events.h"
#include "noggin/tables/fields.h"

typedef struct Vm Vm;

/* Names one sleep of one task. It is never 0, and is harmless once that task has gone. */
typedef uint64_t Ticket;

/* A call of a built-in from stage.def. */
typedef struct {
    ObjectRef caller;       /* whose task this is; NOTHING while a library starts */
    const Value *arguments; /* a method's object comes first, and is alive */
    int count;              /* leaves out optional arguments that were not written */
    Ticket ticket;          /* to keep for vm_wake, when the answer is CALL_SLEEP */
    Value result;           /* for CALL_DONE */
    Error *fault;           /* for CALL_FAULT */
} Call;

typedef enum { CALL_DONE, CALL_SLEEP, CALL_FAULT } CallOutcome;

/* A SAVED variable. Values of different types are stored side by side, so that none is lost. */
typedef struct {
    ObjectRef object;     /* or NOTHING, for a library's */
    const char *library;  /* or NULL; folded */
    const char *variable; /* in lower case */
    const char *type;     /* "LIST OF NUMBER" */
} SavedKey;

typedef enum { SAVED_ABSENT, SAVED_FOUND, SAVED_OTHER_TYPE } SavedLookup;

typedef struct {
    void *context;
    CallOutcome (*call)(void *context, StageBuiltin builtin, Call *call);
    /* `data` is what vm_add_object was given. */
    Value (*get_field)(void *context, void *data, FieldId field);
    bool (*set_field)(void *context, void *data, FieldId field, Value value, Error *fault);
    /* Either may be NULL, and then nothing is saved. A store that is false is tried again. */
    SavedLookup (*load_saved)(void *context, const SavedKey *key, Bytes *stored);
    bool (*store_saved)(void *context, const SavedKey *key, Bytes stored);
    /* Neither text ends in a newline. A log entry is a fault with its calls, or a warning. */
    void (*print)(void *context, const char *text);
    void (*log)(void *context, const char *text);
} VmHost;

/* Verifies a compiled program. Its bytes must outlive the Vm. */
Vm *vm_create(Bytes program, const VmHost *host, uint64_t seed, Error *error);
/* Saves a copy of the code by writing in `program`, which can then never be loaded again. */
Vm *vm_create_in_place(Bytes program, const VmHost *host, uint64_t seed, Error *error);
void vm_free(Vm *vm);
/* Lowers or raises the limit on what scripts may keep alive. */
void vm_limit_memory(Vm *vm, size_t bytes);
/* The folded name of the script that `noggin run` starts, or NULL if there is none. */
const char *vm_main_script(const Vm *vm);

/* Moves game time on by `delta` seconds, and gives every task that is due its turn. The first
 * frame is at time 0. */
void vm_run_frame(Vm *vm, double delta);

/* Puts an object last in order. `script` is a folded name, or NULL for none. Its top-level
 * statements run in the next vm_run_frame, or in this one if a script is running. 0 on failure. */
ObjectRef vm_add_object(Vm *vm, const char *script, void *data, Error *error);
/* The same, with the script and the present property values of another object. */
ObjectRef vm_clone_object(Vm *vm, ObjectRef original, void *data, Error *error);
/* For a new object: the value takes the place of the PROPERTY's first value. */
bool vm_set_property(Vm *vm, ObjectRef object, const char *name, Value value, Error *error);
/* Stores its SAVED variables, and ends its tasks: the running one, when its call returns. */
void vm_remove_object(Vm *vm, ObjectRef ref);
/* Removes every object and drops undelivered messages, as a scene ends. */
void vm_remove_all_objects(Vm *vm);
/* NULL for NOTHING and for an object that has been removed. */
void *vm_object_data(const Vm *vm, ObjectRef object);
/* Updates a second, or 0 for every frame. Events and wakes still reach it at once. */
void vm_set_rate(Vm *vm, ObjectRef object, double rate);

/* Whether the object's script has a handler for the event, in any state. */
bool vm_handles(const Vm *vm, ObjectRef object, EventId event);
/* Its handlers start in the next vm_run_frame. */
void vm_raise(Vm *vm, ObjectRef object, EventId event, Value parameter);
/* Counts towards the running task's turn, so that a loop of slow calls is paused in time. A unit is
 * about a nanosecond, worked out and never timed. False if no task is running. */
bool vm_spend(Vm *vm, size_t work);

/* Ends a CALL_SLEEP. The task goes on in this frame if a script is running, else in the next. */
void vm_wake(Vm *vm, Ticket ticket, Value result);
bool vm_is_sleeping(const Vm *vm, Ticket ticket);
/* A task's lag is the seconds that its waits have run over, by which its next WAIT is shortened. A
 * call that takes a set time may use up to `most` of it, and add what it runs over itself. */
double vm_take_lag(Vm *vm, Ticket ticket, double most);
void vm_add_lag(Vm *vm, Ticket ticket, double seconds);

/* Calls store_saved for each SAVED variable that has changed since it was loaded or stored. */
void vm_store_saved(Vm *vm);
/* With no objects on the stage: libraries start afresh when next used, as for another child. */
void vm_reset_libraries(Vm *vm);

/* For play files and the debugging console: a top-level variable, in any letter case. With
 * NOTHING for the object, the name is "library.variable". Records and maps are errors. */
bool vm_get_variable(Vm *vm, ObjectRef object, const char *name, Value *value, Error *error);
bool vm_set_variable(Vm *vm, ObjectRef object, const char *name, Value value, Error *error);
/* Runs one of the object's SUBs as a new task. */
bool vm_start_sub(Vm *vm, ObjectRef object, const char *name, const Value *arguments, int count,
                  Error *error);

typedef struct {
    size_t objects, tasks, heap_bytes, faults;
    size_t messages; /* and events, still to be delivered */
    bool quit;       /* a script has called Quit */
} VmStatus;

VmStatus vm_status(const Vm *vm);
/* Whether an ON Tick or ON Every is active, in a program that has a Quit for it to lead to. */
bool vm_may_quit_later(const Vm *vm);
