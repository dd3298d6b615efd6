/* Objects and libraries: their making, their start, their events and their SAVED variables. */
#pragma once

#include "noggin/vm/task.h"

static inline bool instance_handles(const Instance *instance, EventId event) {
    return instance->module && (instance->module->events >> event & 1);
}

/* instance.c */

/* Gives each library its one instance. */
bool instances_add_libraries(Vm *vm);
void instances_free(Vm *vm);
Module *module_find(const Vm *vm, const char *name);

/* startup.c: libraries' top levels, then objects', then every ON Start. */

bool startup_add(Vm *vm, Instance *object);
void startup_begin_top_level(Vm *vm, Instance *instance);
void startup_note_pause(Vm *vm, Instance *instance);
void startup_end_top_level(Vm *vm, Instance *instance);
/* Once a frame: warns when one script keeps the others from starting. */
void startup_watch(Vm *vm);

/* events.c */

/* At the start of a frame: gives turns to those who have events and messages. */
void events_deliver(Vm *vm);
void events_take_turn(Vm *vm, Instance *object, TurnKind kind, uint64_t notice);
/* To NOTHING is to every object. */
bool events_send(Vm *vm, ObjectRef sender, ObjectRef target, const String *name);
/* For the running task: an ON Every's timer has run out; a BECOME. */
void events_fire_timer(Vm *vm);
void events_become(Vm *vm, Instance *object, uint32_t state);
void notices_clear(Notices *notices);

/* saved.c */

void saved_load(Vm *vm, Instance *instance);
void saved_store(Vm *vm, Instance *instance);
