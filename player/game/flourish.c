#include "player/game/flourish.h"

#include "common/maths.h"
#include "player/game/easing.h"
#include "player/game/game.h"

#include <math.h>

static const struct {
    const char *animation;
    double seconds;
} kinds[] = {[FLOURISH_APPEAR] = {"appear", 0.35}, [FLOURISH_ACTIVATE] = {"activate", 0.3}};

void flourish_end(Game *game, Object *object) {
    game_wake(game, &object->flourish.ticket);
    object->flourish = (Flourish){0};
}

void flourish_start(Game *game, Object *object, FlourishKind kind, Ticket ticket) {
    flourish_end(game, object);
    object->visible |= kind == FLOURISH_APPEAR;
    Animation *own = sprite_asset_animation(object->sprite, kinds[kind].animation);
    if (own)
        animation_play(game, object, own, ticket);
    else
        object->flourish = (Flourish){.kind = kind, .ticket = ticket};
}

void flourish_advance(Game *game, Object *object, double seconds) {
    object->flourish.elapsed += seconds;
    if (time_is_up(object->flourish.elapsed, kinds[object->flourish.kind].seconds))
        flourish_end(game, object);
}

double flourish_scale(const Flourish *flourish) {
    double fraction = flourish->elapsed / kinds[flourish->kind].seconds;
    if (flourish->kind == FLOURISH_APPEAR)
        return easing_apply(EASE_BACK, fraction);
    return 1 + 0.22 * maths_sine(360 * fraction) * (1 - fraction);
}

uint8_t flourish_light(const Game *game, const Object *object) {
    bool glows = object->glowing && !sprite_asset_animation(object->sprite, "glow");
    if (!glows && object->ref != game->scene.pointer.picked)
        return 0;
    return (uint8_t)(64 + 44 * maths_sine(360 * game->time));
}
