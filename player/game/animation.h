/* Which frame of which animation each object shows, and the tasks that wait on that. */
#pragma once

#include "player/game/object.h"

typedef struct {
    ObjectRef object;
    Ticket ticket;
    const char *marker; /* the sprite's own string */
} MarkerWait;

typedef ARRAY_OF(MarkerWait) MarkerWaits;

/* Starts repeating "idle", or else the sprite's first animation. The sprite may be NULL. */
void animation_set_sprite(Game *game, Object *object, const SpriteAsset *sprite);
Animation *animation_find(const Object *object, const char *name, Error *error);

/* Each of these ends the Play that was going on, whose task wakes. */
void animation_play(Game *game, Object *object, Animation *animation, Ticket ticket);
bool animation_repeat(Game *game, Object *object, const char *name, Error *error);
void animation_hold(Game *game, Object *object, double frame);
void animation_stop(Game *game, Object *object);

/* A sprite's own "glow" stands in for the animation that it repeats. */
void animation_set_glowing(Game *game, Object *object, bool glowing);
/* Answers as a built-in does: there is no wait when the marker cannot come. */
CallOutcome animation_wait_for_marker(Game *game, Object *object, const char *marker, Ticket ticket,
                                      Error *error);

void animation_advance(Game *game, Object *object, double seconds);

/* From 0. */
static inline int animation_frame(const Playback *playback) {
    return (int)(playback->position + 1e-6);
}
