/* Makes one colour clear, and takes its tint out of the edges that were blended with it. */
#pragma once

#include "tools/media/picture_options.h"

/* Serves the pictures of one animation in order: what the options leave open is settled by the
 * first picture that can tell, so that no frame is keyed differently from the rest. */
typedef struct {
    KeyOptions options;
    bool settled;
    int reach; /* how many pixels in from a clear one the key's colour may have crept */
} ColourKey;

/* Messages do not name the file. */
bool colour_key_apply(ColourKey *key, Picture *picture, bool is_lossy, Error *error);
