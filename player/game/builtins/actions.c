#include "player/game/builtins/builtins.h"

CallOutcome builtin_use_actions(Game *game, Call *call) {
    Actions *actions = &game->scene.actions;
    double players = call_number_or(call, 0, 1);
    if (players != 0 && players != 1 && players != 2)
        return call_outcome(
            error_set(call->fault, "UseActions takes 0, 1 or 2 players, not %.14g", players));
    actions->players = (int)players;
    if (!actions->players)
        actions_let_go(game);
    return CALL_DONE;
}

CallOutcome builtin_name_action(Game *game, Call *call) {
    return call_outcome(
        actions_name(game, call->arguments[0].string, call->arguments[1].string, call->fault));
}

static CallOutcome ask(Game *game, Call *call, const ActionSet *sets) {
    bool answer = false;
    return actions_ask(&game->scene.actions, sets, call->arguments[0].string,
                       call_number_or(call, 1, 1), &answer, call->fault)
               ? call_return(call, value_boolean(answer))
               : CALL_FAULT;
}

CallOutcome builtin_held(Game *game, Call *call) {
    return ask(game, call, game->scene.actions.held);
}

CallOutcome builtin_pressed(Game *game, Call *call) {
    return ask(game, call, game->scene.actions.pressed);
}

CallOutcome builtin_pause(Game *game, Call *call) {
    game->scene.paused = true;
    game->scene.pause_front = call->arguments[0].number;
    return CALL_DONE;
}

CallOutcome builtin_resume(Game *game, Call *call) {
    (void)call;
    game->scene.paused = false;
    return CALL_DONE;
}

CallOutcome builtin_paused(Game *game, Call *call) {
    return call_return(call, value_boolean(game->scene.paused));
}
