#include "player/game/builtins/builtins.h"

CallOutcome builtin_emit(Game *game, Call *call) {
    const EffectAsset *effect = assets_find_effect(game, call->arguments[1].string, call->fault);
    if (effect)
        particles_emit(game, call_receiver(game, call), effect);
    return call_outcome(effect != NULL);
}

CallOutcome builtin_stop_emitting(Game *game, Call *call) {
    particles_stop_emitting(game, call_receiver(game, call));
    return CALL_DONE;
}

CallOutcome builtin_cursor(Game *game, Call *call) {
    const SpriteAsset *sprite = assets_find_sprite(game, call->arguments[0].string, call->fault);
    if (sprite)
        game->scene.cursor.sprite = sprite;
    return call_outcome(sprite != NULL);
}

CallOutcome builtin_reset_cursor(Game *game, Call *call) {
    (void)call;
    cursor_reset(game);
    return CALL_DONE;
}

CallOutcome builtin_fade(Game *game, Call *call) {
    double colour = double_clamp(call_number_or(call, 2, game->scene.fade.colour), 0, 0xFFFFFF);
    return fade_start(game, call->arguments[0].number, call->arguments[1].number, (uint32_t)colour,
                      call->ticket);
}

CallOutcome builtin_print_at(Game *game, Call *call) {
    return call_outcome(!game->options.debug ||
                        notes_put(&game->scene.notes, (int)within_reach(call->arguments[0].number),
                                  (int)within_reach(call->arguments[1].number),
                                  call->arguments[2].string, call->fault));
}
