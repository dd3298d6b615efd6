/* Which bodies can meet in a frame, and which did: the book-keeping for bodies.c. */
#pragma once

#include "player/game/world/bodies.h"

/* Fills in the reaches, each body's neighbours and the list of walls. */
bool neighbours_find(Bodies *bodies);

void meetings_note(Bodies *bodies, const Body *body, const Body *other, Side side);
/* Adds the pairs that touch where they have ended up, and puts all in order. */
void meetings_finish(Bodies *bodies);

static inline Body *neighbour_of(const Bodies *bodies, const Body *body, uint32_t index) {
    return &bodies->all.items[bodies->neighbours.items[body->first_neighbour + index]];
}

static inline bool bodies_are_kin(const Bodies *bodies, const Body *body, const Body *other) {
    return bodies->are_kin && bodies->are_kin(body->owner, other->owner);
}
