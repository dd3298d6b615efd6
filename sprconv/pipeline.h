/* The second reading of the source. Each thread takes the next picture, packs it, and writes it
 * when its turn comes, so the bytes never depend on how many threads there are. */
#pragma once

#include "sprconv/plan.h"

typedef ARRAY_OF(SpritePictureRecord) PictureRecords;

/* Adds the packed pictures to the writer's last section. The caller frees `records`. */
bool pipeline_run(const SpriteJob *job, const SpritePlan *plan, ContainerWriter *writer,
                  PictureRecords *records, Error *error);
