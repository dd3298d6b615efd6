#include "player/game/builtins/builtins.h"

CallOutcome builtin_sound(Game *game, Call *call) {
    const SoundEffect *effect = assets_find_sound(game, call->arguments[0].string, call->fault);
    if (!effect)
        return CALL_FAULT;
    game_trace(game, "sound %s", call->arguments[0].string);
    audio_play_effect(game->audio, effect,
                      (EffectOptions){.volume = call_number_or(call, 1, 1),
                                      .pitch = call_number_or(call, 2, 1),
                                      .pan = call_number_or(call, 3, 0),
                                      .game_time = game->time});
    return CALL_DONE;
}

static CallOutcome say(Game *game, Call *call, ObjectRef speaker, const Value *what) {
    bool is_list = what->kind == VALUE_LIST;
    return speech_start(game, speaker, is_list ? what->items : what, is_list ? what->count : 1,
                        call->ticket, call->fault);
}

CallOutcome builtin_say(Game *game, Call *call) {
    return say(game, call, 0, &call->arguments[0]);
}

CallOutcome builtin_say_all(Game *game, Call *call) {
    return builtin_say(game, call);
}

CallOutcome builtin_object_say(Game *game, Call *call) {
    return say(game, call, call->arguments[0].object, &call->arguments[1]);
}

CallOutcome builtin_object_say_all(Game *game, Call *call) {
    return builtin_object_say(game, call);
}

CallOutcome builtin_hush(Game *game, Call *call) {
    (void)call;
    speech_hush(game);
    return CALL_DONE;
}

CallOutcome builtin_speaking(Game *game, Call *call) {
    return call_return(call, value_boolean(game->speech.lines.count > 0));
}
