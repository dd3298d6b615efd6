/* What stage_view.c, which sets the stage and draws it, shares with stage_query.c. */
#pragma once

#include "player/game/game.h"
#include "sam/edit/stage_view.h"

/* What the scene says of an object, where the stage was given something else. */
typedef struct {
    Point shift; /* for its parallax */
    double parallax, alpha;
    bool visible;
} Truth;

struct StageView {
    Game *game;
    TitleFacts title; /* whose stage is the area that is drawn */
    Rect area;
    char *loaded; /* the names of the assets that the scene holds */
    Arena arena;  /* of the objects' names, the paths and the maps */
    Truth *truths;
};

static inline Object *object_at(const StageView *view, size_t index) {
    return view->game->scene.stage.objects.items[index];
}
