/* What a first reading of the source settles: the sprite's size, its bounds and its clock. Reading
 * twice keeps one picture in memory rather than all, and finds damage before any work is done. */
#pragma once

#include "common/sprite_format.h"
#include "sprconv/convert.h"

/* The part of a conversion's progress that the first reading stands for. */
#define PLAN_SHARE 0.2

typedef struct {
    SpriteHeader header;
    ARRAY_OF(uint32_t) first_frames; /* of each picture of the source, then the frame count */
} SpritePlan;

/* Free the plan after a failure too. */
bool plan_make(SpritePlan *plan, const SpriteJob *job, Error *error);
void plan_free(SpritePlan *plan);
