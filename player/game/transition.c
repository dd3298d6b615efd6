#include "player/game/game.h"

#include "player/game/easing.h"

#include <math.h>
#include <string.h>

enum { COLUMN_WIDTH = 64 };
#define TRANSITION_SECONDS 0.5

void transition_end(Transition *transition) {
    for (size_t i = 0; i < transition->columns.count; i++)
        cel_free(transition->columns.items[i]);
    ARRAY_FREE(&transition->columns);
    *transition = (Transition){0};
}

static bool copy_column(Transition *transition, const Image *picture, int left) {
    Error error;
    int width = int_min(COLUMN_WIDTH, picture->width - left);
    Cel *cel = ARRAY_RESERVE(&transition->columns, transition->columns.count + 1)
                   ? cel_create(width, picture->height, false, &error)
                   : NULL;
    if (!cel)
        return false;
    transition->columns.items[transition->columns.count++] = cel;
    const Image *column = cel_image(cel);
    for (int y = 0; y < picture->height; y++)
        memcpy(column->colour + y * column->stride, picture->colour + y * picture->stride + left,
               (size_t)width * sizeof(Colour));
    return cel_commit(cel, &error);
}

void transition_begin(Transition *transition, TransitionKind kind, const Image *picture) {
    transition_end(transition);
    if (kind == TRANSITION_CUT || !picture)
        return;
    transition->kind = kind;
    for (int left = 0; left < picture->width; left += COLUMN_WIDTH) {
        if (!copy_column(transition, picture, left)) {
            transition_end(transition);
            return;
        }
    }
}

void transition_advance(Transition *transition, double seconds) {
    if (transition->kind == TRANSITION_CUT)
        return;
    transition->elapsed += seconds;
    if (time_is_up(transition->elapsed, TRANSITION_SECONDS))
        transition_end(transition);
}

static uint8_t opacity_of(double amount) {
    return (uint8_t)lround(255 * double_clamp(amount, 0, 1));
}

static Drawing column_drawing(const Transition *transition, size_t index, Rect stage,
                              double fraction) {
    Drawing drawing = drawing_plain(transition->columns.items[index], (int)index * COLUMN_WIDTH, 0);
    float slid = (float)round(stage.width * easing_apply(EASE_SMOOTH, fraction));
    double delay = 0.4 * (double)index / (double)transition->columns.count;
    double fallen = easing_apply(EASE_IN, double_clamp((fraction - delay) / 0.6, 0, 1));
    switch (transition->kind) {
    case TRANSITION_FADE: drawing.opacity = opacity_of(1 - fraction); break;
    case TRANSITION_BLACK: drawing.opacity = fraction < 0.5 ? 255 : 0; break;
    case TRANSITION_LEFT: drawing.x -= slid; break;
    case TRANSITION_RIGHT: drawing.x += slid; break;
    default: drawing.y += (float)round(stage.height * fallen); break;
    }
    return drawing;
}

void transition_draw(const Transition *transition, Compositor *compositor, Rect stage) {
    double fraction = transition->elapsed / TRANSITION_SECONDS;
    for (size_t i = 0; i < transition->columns.count; i++) {
        Drawing drawing = column_drawing(transition, i, stage, fraction);
        compositor_draw(compositor, &drawing);
    }
    if (transition->kind == TRANSITION_BLACK)
        compositor_fill(compositor, stage, 0, opacity_of(1 - fabs(2 * fraction - 1)));
}

CallOutcome fade_start(Game *game, double amount, double seconds, uint32_t colour, Ticket ticket) {
    Fade *fade = &game->scene.fade;
    timing_end(game, &fade->timing);
    fade->colour = colour;
    fade->from = fade->amount;
    fade->to = double_clamp(amount, 0, 1);
    if (timing_start(game, &fade->timing, seconds, ticket))
        return CALL_SLEEP;
    fade->amount = fade->to;
    return CALL_DONE;
}

/* It goes on when its task has ended, so that a child is never left in the half dark. */
void fade_advance(Game *game, double seconds) {
    Fade *fade = &game->scene.fade;
    if (!fade->timing.ticket)
        return;
    if (timing_advance(&fade->timing, seconds)) {
        fade->amount = fade->to;
        timing_end(game, &fade->timing);
    } else {
        fade->amount = fade->from + (fade->to - fade->from) * timing_fraction(&fade->timing);
    }
}

void fade_draw(const Fade *fade, Compositor *compositor, Rect stage) {
    if (fade->amount > 0)
        compositor_fill(compositor, stage, colour_from_number(fade->colour),
                        opacity_of(fade->amount));
}
