/* One function for each row of noggin/tables/stage.def, and what they share. The VM has checked the
 * arguments' kinds, every number among them is finite, and every CHOICE is one of its choices. */
#pragma once

#include "player/game/game.h"
#include "player/system/canvas.h"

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

/* The index of a CHOICE argument among its choices. One that was left out is the first. */
static inline int call_choice(const Call *call, int index, const char *choices) {
    return index < call->count ? text_find_word(choices, call->arguments[index].string) : 0;
}

static inline CallOutcome call_return(Call *call, Value result) {
    call->result = result;
    return CALL_DONE;
}

static inline CallOutcome call_outcome(bool ok) {
    return ok ? CALL_DONE : CALL_FAULT;
}

/* Charges the running task for going over an area, at so much work a pixel. */
static inline void call_spend_on(Game *game, Rect area, size_t work) {
    if (!rect_is_empty(area))
        vm_spend(game->vm, (size_t)area.width * (size_t)area.height * work);
}

static inline Rect call_canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, canvas_image(canvas)->width, canvas_image(canvas)->height};
}

/* A list is gathered in the scene's `result`, which call_return_list then gives and empties. */
static inline bool call_add_to_list(Game *game, Value item) {
    return ARRAY_PUSH(&game->scene.result, item);
}

static inline CallOutcome call_return_list(Game *game, Call *call, bool is_whole) {
    uint32_t count = (uint32_t)game->scene.result.count;
    game->scene.result.count = 0;
    return is_whole ? call_return(call, value_list(game->scene.result.items, count))
                    : call_outcome(error_no_memory(call->fault));
}
