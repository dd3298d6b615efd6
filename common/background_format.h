/* The layout of a .bgs, which its reader and its writer share (docs/formats/background.md). */
#pragma once

#include "common/container.h"

#define BACKGROUND_FORMAT (&(const ContainerFormat){TAG('B', 'G', 'S', ' '), 1, 1, "background"})
#define TAG_BACKGROUND_HEADER TAG('H', 'E', 'A', 'D')
#define TAG_BACKGROUND_STRIPS TAG('S', 'T', 'R', 'P')
#define TAG_BACKGROUND_PIXELS TAG('P', 'I', 'X', 'L')

typedef struct {
    uint16_t width, height;
    uint32_t has_alpha;
} BackgroundHeader;
