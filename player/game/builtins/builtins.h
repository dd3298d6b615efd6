/* One function for each row of noggin/tables/stage.def, and what they share. The VM has checked the
 * arguments' kinds, and every number among them is finite. */
#pragma once

#include "player/game/game.h"

#define BUILTIN(id, ...) CallOutcome builtin_##id(Game *game, Call *call);
#include "noggin/tables/stage.def"
#undef BUILTIN

/* A method's object. */
static inline Object *call_receiver(const Game *game, const Call *call) {
    return stage_object(game, call->arguments[0].object);
}

static inline double call_number_or(const Call *call, int index, double otherwise) {
    return index < call->count ? call->arguments[index].number : otherwise;
}

static inline CallOutcome call_return(Call *call, Value result) {
    call->result = result;
    return CALL_DONE;
}

static inline CallOutcome call_outcome(bool ok) {
    return ok ? CALL_DONE : CALL_FAULT;
}
