#include "player/game/game.h"

#include "common/maths.h"
#include "player/game/render.h"

#include <math.h>

static float pick(Particles *particles, const Effect *effect, EffectRangeId id) {
    EffectRange range = effect->ranges[id];
    return range.low + (range.high - range.low) * (float)random_fraction(&particles->random);
}

static const Object *root_of(const Object *object) {
    while (object->parent)
        object = object->parent;
    return object;
}

static void add_particle(Game *game, const EffectAsset *asset, Point origin, double parallax) {
    Particles *particles = &game->scene.particles;
    const Effect *effect = &asset->effect;
    float values[EFFECT_RANGE_COUNT];
    for (EffectRangeId id = 0; id < EFFECT_RANGE_COUNT; id++)
        values[id] = pick(particles, effect, id);
    int image = random_between(&particles->random, 0, effect->image_count - 1);
    int colour = random_between(&particles->random, 0, int_max(effect->colour_count - 1, 0));
    double direction = values[EFFECT_DIRECTION];
    Particle particle = {.animation = asset->animations[image],
                         .x = (float)origin.x + values[EFFECT_X],
                         .y = (float)origin.y + values[EFFECT_Y],
                         .vx = values[EFFECT_SPEED] * (float)maths_cosine(direction),
                         .vy = values[EFFECT_SPEED] * (float)maths_sine(direction),
                         .parallax = (float)parallax,
                         .life = values[EFFECT_LIFE],
                         .gravity = values[EFFECT_GRAVITY],
                         .drag = values[EFFECT_DRAG],
                         .angle = values[EFFECT_ANGLE],
                         .spin = values[EFFECT_SPIN],
                         .scale = values[EFFECT_SCALE],
                         .grow = values[EFFECT_GROW],
                         .fade = values[EFFECT_FADE],
                         .tint = effect->colour_count ? effect->colours[colour] : TINT_NONE};
    if (!ARRAY_PUSH(&particles->flying, particle))
        game_fail_no_memory(game);
}

static void add_particles(Game *game, const Object *object, const EffectAsset *effect, long count) {
    const Camera *camera = &game->scene.camera;
    Pose pose = pose_of(game, object);
    double parallax = root_of(object)->parallax;
    Point origin = {pose.x + camera->left * parallax, pose.y + camera->top * parallax};
    for (; count > 0 && game->scene.particles.flying.count < PARTICLES_MAX; count--)
        add_particle(game, effect, origin, parallax);
}

void particles_emit(Game *game, const Object *object, const EffectAsset *effect) {
    Particles *particles = &game->scene.particles;
    add_particles(game, object, effect, lroundf(pick(particles, &effect->effect, EFFECT_COUNT)));
    Emitter emitter = {.effect = effect, .object = object->ref};
    emitter.rate = pick(particles, &effect->effect, EFFECT_RATE);
    emitter.seconds_left = pick(particles, &effect->effect, EFFECT_SECONDS);
    if (emitter.seconds_left == 0)
        emitter.seconds_left = INFINITY;
    if (emitter.rate == 0)
        return;

    /* The same effect from the same object starts over, so mashing cannot pile up streams. */
    for (size_t i = 0; i < particles->emitters.count; i++) {
        Emitter *old = &particles->emitters.items[i];
        if (old->object == object->ref && old->effect == effect) {
            old->seconds_left = emitter.seconds_left;
            return;
        }
    }
    if (particles->emitters.count < EMITTERS_MAX && !ARRAY_PUSH(&particles->emitters, emitter))
        game_fail_no_memory(game);
}

void particles_stop_emitting(Game *game, const Object *object) {
    Particles *particles = &game->scene.particles;
    for (size_t i = 0; i < particles->emitters.count; i++)
        if (particles->emitters.items[i].object == object->ref)
            particles->emitters.items[i].object = 0;
}

/* False once it has ended. */
static bool advance_emitter(Game *game, Emitter *emitter, double seconds) {
    const Object *object = stage_object(game, emitter->object);
    if (!object)
        return false;
    emitter->owed += emitter->rate * fmin(seconds, emitter->seconds_left);
    emitter->seconds_left -= seconds;
    long due = (long)(emitter->owed + 1e-6);
    emitter->owed -= (double)due;
    add_particles(game, object, emitter->effect, due);
    return emitter->seconds_left > 0;
}

static bool advance_particle(Particle *particle, float seconds) {
    float slowed = 1 / (1 + particle->drag * seconds);
    particle->vx *= slowed;
    particle->vy = (particle->vy + particle->gravity * seconds) * slowed;
    particle->x += particle->vx * seconds;
    particle->y += particle->vy * seconds;
    particle->age += seconds;
    return particle->age < particle->life;
}

void particles_advance(Game *game, double seconds) {
    Particles *particles = &game->scene.particles;
    size_t kept = 0;
    for (size_t i = 0; i < particles->emitters.count; i++)
        if (advance_emitter(game, &particles->emitters.items[i], seconds))
            particles->emitters.items[kept++] = particles->emitters.items[i];
    particles->emitters.count = kept;

    kept = 0;
    for (size_t i = 0; i < particles->flying.count; i++)
        if (advance_particle(&particles->flying.items[i], (float)seconds))
            particles->flying.items[kept++] = particles->flying.items[i];
    particles->flying.count = kept;
}

static void draw_particle(Game *game, const Particle *particle) {
    const Camera *camera = &game->scene.camera;
    const Sprite *sprite = &particle->animation->sprite;
    double lived = particle->age / particle->life;
    Pose pose = {.x = particle->x - (float)camera->left * particle->parallax,
                 .y = particle->y - (float)camera->top * particle->parallax,
                 .scale = particle->scale * (1 + (particle->grow - 1) * lived),
                 .angle = particle->angle + particle->spin * particle->age,
                 .alpha = 1 - lived < particle->fade ? (1 - lived) / particle->fade : 1};
    int frame = (int)(particle->age * sprite->fps) % sprite->frame_count;
    Drawing drawing;
    if (!render_frame_drawing(game, particle->animation, frame, &pose, &drawing))
        return;
    drawing.tint = particle->tint;
    compositor_draw(game->compositor, &drawing);
}

void particles_draw(Game *game) {
    const Particles *particles = &game->scene.particles;
    for (size_t i = 0; i < particles->flying.count; i++)
        draw_particle(game, &particles->flying.items[i]);
}

void particles_free(Particles *particles) {
    ARRAY_FREE(&particles->flying);
    ARRAY_FREE(&particles->emitters);
}
