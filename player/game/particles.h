/* Particles: many small pictures that fly, fall and fade, and that scripts cannot touch. They have
 * their own random numbers, so adding a sparkle never changes a game. Zeroed, there are none. */
#pragma once

#include "common/random.h"
#include "player/game/pose.h"

enum { PARTICLES_MAX = 10000, EMITTERS_MAX = 1000 };

typedef struct {
    Animation *animation;
    float x, y, vx, vy, parallax;
    float age, life, gravity, drag, angle, spin, scale, grow, fade;
    uint32_t tint;
} Particle;

typedef struct {
    const EffectAsset *effect;
    ObjectRef object;
    double rate, seconds_left, owed;
} Emitter;

typedef struct {
    ARRAY_OF(Particle) flying;
    ARRAY_OF(Emitter) emitters;
    Random random;
} Particles;

/* Starts an effect at an object's centre. Particles past the limit are left out. */
void particles_emit(Game *game, const Object *object, const EffectAsset *effect);
void particles_stop_emitting(Game *game, const Object *object);
void particles_advance(Game *game, double seconds);
void particles_draw(Game *game);
void particles_free(Particles *particles);
