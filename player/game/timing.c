#include "player/game/timing.h"

#include "player/game/game.h"

/* An object with a `rate` can be far behind. It makes up a frame at most, or it would jump. */
bool timing_start(Game *game, Timing *timing, double seconds, Ticket ticket) {
    double lag = vm_take_lag(game->vm, ticket, double_clamp(seconds, 0, game->script_delta));
    bool takes_time = !time_is_up(lag, seconds);
    *timing = (Timing){lag, seconds, takes_time ? ticket : 0};
    return takes_time;
}

void timing_end(Game *game, Timing *timing) {
    vm_add_lag(game->vm, timing->ticket, fmax(0, timing->elapsed - timing->seconds));
    game_wake(game, &timing->ticket);
}
