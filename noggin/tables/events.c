#include "noggin/tables/events.h"

#include "common/text.h"

const Event object_events[EVENT_COUNT] = {
#define EVENT(id, name, header, kind, parameter, doc)                                              \
    {name, HEADER_##header, VALUE_##kind, parameter, doc},
#include "noggin/tables/events.def"
#undef EVENT
};

EventId event_find(const char *name) {
    EventId id = 0;
    while (id < EVENT_COUNT && !text_same_word(object_events[id].name, name))
        id++;
    return id;
}
