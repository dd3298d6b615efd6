#include "player/game/builtins/builtins.h"

CallOutcome builtin_expect(Game *game, Call *call) {
    Expectation before = game->scene.expected;
    Expectation now = {call->arguments[0].object, call->count > 1 ? call->arguments[1].object : 0};
    if (now.object && (now.object != before.object || now.target != before.target))
        game_restart_idle_time(game);
    game->scene.expected = now;
    return CALL_DONE;
}

CallOutcome builtin_expected(Game *game, Call *call) {
    return call_return(call, value_object(game->scene.expected.object));
}

CallOutcome builtin_expected_target(Game *game, Call *call) {
    return call_return(call, value_object(game->scene.expected.target));
}
