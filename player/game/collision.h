/* Moves the stage's solid objects as bodies, and gives each pair ON Hit once, when it meets. */
#pragma once

#include "player/game/pose.h"
#include "player/game/world/bodies.h"

typedef struct {
    uint64_t first, second; /* serials, the smaller first */
    Side side;
} Contact;

typedef ARRAY_OF(Contact) Contacts;

typedef struct {
    Bodies bodies;              /* their owners are Objects, so list them afresh before use */
    Contacts contacts, earlier; /* in order: this frame's, and the last's */
} Collisions;

/* Once scripts have run, and before anything glides: a wall that they put far away has jumped. */
void collisions_note_jumps(Game *game);
/* Lists the visible solid objects and maps where they are now. */
bool collisions_list_bodies(Game *game);
/* Moves everything that has a speed through one frame. */
void collisions_advance(Game *game, double seconds);
void collisions_free(Collisions *collisions);
