#include "player/game/builtins/builtins.h"

static Expectation move_of(const Game *game, const Call *call) {
    return (Expectation){call->arguments[0].object, call->count > 1 ? call->arguments[1].object : 0,
                         call->count > 2 ? call->arguments[2].number + game->cinema.time_passed
                                         : 0};
}

CallOutcome builtin_expect(Game *game, Call *call) {
    Expectation before = game->scene.expected, now = move_of(game, call);
    if (now.object && (now.object != before.object || now.target != before.target))
        game_restart_idle_time(game);
    game->scene.expected = now;
    game->scene.decoy = (Expectation){0};
    return CALL_DONE;
}

CallOutcome builtin_decoy(Game *game, Call *call) {
    game->scene.decoy = move_of(game, call);
    return CALL_DONE;
}

CallOutcome builtin_expected(Game *game, Call *call) {
    return call_return(call, value_object(game->scene.expected.object));
}

CallOutcome builtin_expected_target(Game *game, Call *call) {
    return call_return(call, value_object(game->scene.expected.target));
}
