/* Turns a frame in any of FFmpeg's pixel formats into a Picture. */
#pragma once

#include "tools/media/picture.h"

#include <libavutil/frame.h>
#include <libswscale/swscale.h>

bool frame_is_yuv(const AVFrame *frame);
bool frame_has_full_range(const AVFrame *frame);

/* `scaler` starts as NULL and is kept between calls; free it with sws_freeContext. */
bool frame_to_picture(const AVFrame *frame, struct SwsContext **scaler, Picture *picture,
                      Error *error);

/* Turns or mirrors a picture as a camera's display matrix says. */
bool picture_orient(Picture *picture, const int32_t matrix[9], Error *error);
bool matrix_is_sideways(const int32_t matrix[9]);
