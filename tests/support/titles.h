/* Small titles for tests, made in the folder "t" inside a scratch folder. */
#pragma once

#include "common/base.h"

/* Each makes the folders on the way. Paths are within the title. */
void title_put(const char *path, const char *text);
void title_put_picture(const char *path, int width, int height);
void title_put_sound(const char *path);
/* A title.ini that starts at the scene "main". */
void title_put_settings(void);

/* Builds or checks "t", with the cache in the scratch folder, and gives all that was reported.
 * `output` is NULL for `sam check`. The report lasts until the next scratch_leave. */
const char *title_build(const char *output);
