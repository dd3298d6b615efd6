/* Which solid objects touch. Each pair gets ON Hit once, when it meets. */
#pragma once

#include "player/game/broad_phase.h"
#include "player/game/physics.h"

typedef struct {
    uint64_t first, second; /* serials, the smaller first */
} Contact;

typedef ARRAY_OF(Contact) Contacts;

typedef struct {
    BroadPhase search;
    ARRAY_OF(Body) bodies;
    ARRAY_OF(Box) reaches;
    Contacts contacts, earlier; /* in order: this frame's, and the last's */
} Collisions;

void collisions_update(Game *game);
void collisions_free(Collisions *collisions);
