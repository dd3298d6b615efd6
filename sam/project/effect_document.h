/* A particle effect's file as it was read. Nothing here knows whether its images exist. */
#pragma once

#include "common/effect.h"
#include "sam/project/document.h"

typedef struct {
    const TitleFile *file;
    Effect effect;
    Place images;
} EffectDocument;

void effect_document_read(EffectDocument *document, const TitleFile *file, Problems *problems);
