/* The events that a handler can be written for. Bytecode holds an event's name, so rows may be
 * added anywhere. The VM raises Start, Tick, Every and Message; its host raises the rest. */
#pragma once

#include "common/value.h"

typedef enum {
#define EVENT(id, ...) EVENT_##id,
#include "noggin/tables/events.def"
#undef EVENT
    EVENT_COUNT
} EventId;

typedef enum {
    HEADER_PLAIN,     /* ON Click */
    HEADER_FILTER,    /* ON Every 2 */
    HEADER_PARAMETER, /* ON Drop(target), where a handler that has no use for it may leave it out */
} EventHeader;

typedef struct {
    const char *name;
    EventHeader header;
    ValueKind kind; /* of the filter or the parameter */
    const char *parameter, *doc;
} Event;

extern const Event object_events[EVENT_COUNT];

/* In any letter case. EVENT_COUNT when there is none. */
EventId event_find(const char *name);
