/* title.ini as it was read. Nothing here knows whether the names in it exist. */
#pragma once

#include "common/pak.h"
#include "sam/project/problems.h"

typedef struct {
    TitleFacts facts; /* what is missing or wrong is "", or its default */
    Place start, intro, outro;
} TitleSettings;

void title_settings_read(TitleSettings *settings, const char *path, Problems *problems);
