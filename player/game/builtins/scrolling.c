#include "player/game/builtins/builtins.h"

CallOutcome builtin_scroll_to(Game *game, Call *call) {
    Point to = {call->arguments[0].number, call_number_or(call, 2, game->scene.camera.place.y)};
    return camera_slide(game, to, call->arguments[1].number, call->ticket);
}

CallOutcome builtin_scroll_x(Game *game, Call *call) {
    return call_return(call, value_number(game->scene.camera.left));
}

CallOutcome builtin_scroll_y(Game *game, Call *call) {
    return call_return(call, value_number(game->scene.camera.top));
}

CallOutcome builtin_scroll_with(Game *game, Call *call) {
    camera_follow(game, call->arguments[0].object);
    return CALL_DONE;
}

CallOutcome builtin_scroll_by(Game *game, Call *call) {
    enum { BY_DRAG = 1, BY_EDGE = 2 }; /* the bits of a choice's index */
    int choice = call_choice(call, 0, SCROLL_CHOICES);
    game->scene.camera.by_drag = choice & BY_DRAG;
    game->scene.camera.by_edge = choice & BY_EDGE;
    return CALL_DONE;
}
