#include "player/game/motion.h"

#include "player/game/game.h"
#include "player/game/physics.h"
#include "player/game/tween.h"
#include "player/game/walk.h"

static void move_what_is_in_front(Game *game, double seconds) {
    const Stage *stage = &game->scene.stage;
    for (size_t i = 0; i < stage->objects.count; i++) {
        Object *object = stage->objects.items[i];
        if (pose_of(game, object).z < game->scene.pause_front)
            continue;
        tweens_advance(game, object, seconds);
        if (!object->solid && !object->walk && physics_moves(game, object))
            physics_fly(object, seconds);
    }
}

static void move_everything(Game *game, double seconds) {
    const Stage *stage = &game->scene.stage;
    collisions_note_jumps(game);
    for (size_t i = 0; i < stage->objects.count; i++)
        if (stage->objects.items[i]->tweens)
            tweens_advance(game, stage->objects.items[i], seconds);
    walks_steer(game, seconds);
    collisions_advance(game, seconds);
}

void motion_advance(Game *game, double seconds) {
    if (game->scene.paused)
        move_what_is_in_front(game, seconds);
    else
        move_everything(game, seconds);
}
