/* Ordered dither, which hides the bands that five bits would leave in a sky. */
#pragma once

#include "tools/media/picture.h"

/* Moves each colour to one of the two nearest that 15 bits can show, so that any patch of 4 by 4
 * keeps its average. A colour that 15 bits can show already stays as it is. */
void dither_picture(Picture *picture);
