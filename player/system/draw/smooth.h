/* Drawing that is scaled or turned, with bilinear filtering. Beyond its edges an image is clear. */
#pragma once

#include "player/system/draw/paint.h"

void smooth_paint(const Painter *painter, const Image *image, const Placement *placement,
                  const Shade *shade, Rect area);
