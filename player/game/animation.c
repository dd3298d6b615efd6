#include "player/game/game.h"

#include "player/game/lookup.h"

#include <math.h>
#include <string.h>

static bool is_marked(const Sprite *sprite, const char *name, int first, int last) {
    for (int i = 0; i < sprite->marker_count; i++) {
        SpriteMarker marker = sprite_marker(sprite, i);
        if (marker.frame >= first && marker.frame <= last && strcmp(marker.name, name) == 0)
            return true;
    }
    return false;
}

enum { EVERY_FRAME = 1 << 30 };

/* Wakes the tasks whose marker is among some frames of the object's animation. */
static void pass_markers(Game *game, const Object *object, int first, int last) {
    MarkerWaits *waits = &game->scene.marker_waits;
    const Animation *showing = object->playback.showing;
    if (!showing || !showing->sprite.marker_count)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < waits->count; i++) {
        MarkerWait wait = waits->items[i];
        if (wait.object == object->ref && is_marked(&showing->sprite, wait.marker, first, last))
            vm_wake(game->vm, wait.ticket, (Value){0});
        else
            waits->items[kept++] = wait;
    }
    waits->count = kept;
}

static void change(Game *game, Object *object, Animation *animation, PlaybackMode mode) {
    Playback *playback = &object->playback;
    game_wake(game, &playback->ticket);
    pass_markers(game, object, 0, EVERY_FRAME);
    *playback = (Playback){.showing = animation, .repeated = playback->repeated, .mode = mode};
}

static Animation *resting_animation(const Object *object) {
    Animation *glow = object->glowing ? sprite_asset_animation(object->sprite, "glow") : NULL;
    return glow ? glow : object->playback.repeated;
}

/* Goes back to what the object repeats, or else stays on the frame that it shows. */
static void rest(Game *game, Object *object) {
    Playback *playback = &object->playback;
    Animation *resting = resting_animation(object);
    if (!resting) {
        int frame = animation_frame(playback);
        change(game, object, playback->showing, PLAYBACK_STILL);
        playback->position = frame;
    } else if (playback->mode != PLAYBACK_LOOP || playback->showing != resting) {
        change(game, object, resting, PLAYBACK_LOOP);
    }
}

void animation_set_sprite(Game *game, Object *object, const SpriteAsset *sprite) {
    change(game, object, NULL, PLAYBACK_STILL);
    object->sprite = sprite;
    object->playback.repeated = sprite_asset_main_animation(sprite);
    rest(game, object);
}

Animation *animation_find(const Object *object, const char *name, Error *error) {
    const SpriteAsset *sprite = object->sprite;
    if (!sprite) {
        error_set(error, "'%s' has no sprite, so it has no animation '%s'", object->name.written,
                  name);
        return NULL;
    }
    char phrase[NAME_SIZE];
    int index = lookup_name(NAMED_ITEMS(Animation, sprite->animations, sprite->animation_count),
                            name, phrase);
    if (index < 0)
        error_set(error, "the sprite '%s' has no animation '%s'.%s", sprite->name, name, phrase);
    return index < 0 ? NULL : &sprite->animations[index];
}

void animation_play(Game *game, Object *object, Animation *animation, Ticket ticket) {
    change(game, object, animation, PLAYBACK_ONCE);
    object->playback.ticket = ticket;
}

bool animation_repeat(Game *game, Object *object, const char *name, Error *error) {
    Animation *animation = animation_find(object, name, error);
    if (!animation)
        return false;
    object->playback.repeated = animation;
    rest(game, object);
    return true;
}

void animation_hold(Game *game, Object *object, double frame) {
    Playback *playback = &object->playback;
    playback->repeated = NULL;
    change(game, object, playback->showing, PLAYBACK_STILL);
    if (playback->showing)
        playback->position =
            round(double_clamp(frame, 0, playback->showing->sprite.frame_count - 1));
}

void animation_stop(Game *game, Object *object) {
    animation_hold(game, object, animation_frame(&object->playback));
}

void animation_set_glowing(Game *game, Object *object, bool glowing) {
    object->glowing = glowing;
    Playback *playback = &object->playback;
    const Animation *glow = sprite_asset_animation(object->sprite, "glow");
    if (!glow || playback->mode == PLAYBACK_ONCE)
        return;
    if (!glowing && playback->showing == glow && !playback->repeated)
        change(game, object, sprite_asset_main_animation(object->sprite), PLAYBACK_STILL);
    rest(game, object);
}

CallOutcome animation_wait_for_marker(Game *game, Object *object, const char *marker, Ticket ticket,
                                      Error *error) {
    const Playback *playback = &object->playback;
    char folded[NAME_SIZE];
    text_fold_name(marker, folded);
    if (!playback->showing || playback->mode == PLAYBACK_STILL)
        return CALL_DONE;
    const Sprite *sprite = &playback->showing->sprite;
    for (int i = 0; i < sprite->marker_count; i++) {
        MarkerWait wait = {object->ref, ticket, sprite_marker(sprite, i).name};
        if (strcmp(wait.marker, folded) != 0)
            continue;
        if (ARRAY_PUSH(&game->scene.marker_waits, wait))
            return CALL_SLEEP;
        error_no_memory(error);
        return CALL_FAULT;
    }
    error_set(error, "the animation '%s' has no marker '%s'", playback->showing->entry->name,
              marker);
    return CALL_FAULT;
}

void animation_advance(Game *game, Object *object, double seconds) {
    Playback *playback = &object->playback;
    if (playback->mode == PLAYBACK_STILL)
        return;
    const Sprite *sprite = &playback->showing->sprite;
    /* A marker on the very first frame counts as the animation leaves its start. */
    int first = playback->position == 0 ? 0 : animation_frame(playback) + 1;
    int end = playback->mode == PLAYBACK_LOOP ? sprite->loop_last + 1 : sprite->frame_count;
    playback->position += seconds * sprite->fps;

    if (animation_frame(playback) >= end && playback->mode == PLAYBACK_ONCE) {
        playback->position = end - 1;
        rest(game, object);
        return;
    }
    if (animation_frame(playback) >= end) {
        pass_markers(game, object, first, end - 1);
        first = sprite->loop_first;
        double over = fmod(fmax(playback->position - end, 0), end - first);
        /* Never quite 0, which would count the first frame's marker twice. */
        playback->position = double_clamp(first + over, first + 1e-9, end - 2e-6);
    }
    if (animation_frame(playback) >= first)
        pass_markers(game, object, first, animation_frame(playback));
}
