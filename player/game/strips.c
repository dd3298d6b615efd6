#include "player/game/strips.h"

bool strips_open(Strips *strips, Bytes file, Arena *arena, Error *error) {
    if (!background_open(&strips->background, file, error))
        return false;
    strips->strips = ARENA_NEW(arena, Strip, (size_t)strips->background.strip_count);
    return strips->strips || error_no_memory(error);
}

static void forget(Strip *strip) {
    cel_free(strip->cel);
    strip->cel = NULL;
}

void strips_release(Strips *strips) {
    for (int i = 0; i < strips->background.strip_count; i++)
        forget(&strips->strips[i]);
}

void strips_trim(Strips *strips) {
    for (int i = 0; i < strips->background.strip_count; i++) {
        if (!strips->strips[i].in_view)
            forget(&strips->strips[i]);
        strips->strips[i].in_view = false;
    }
}

static bool decode(Strips *strips, int index, Error *error) {
    const Background *background = &strips->background;
    Strip *strip = &strips->strips[index];
    strip->cel = cel_create(STRIP_WIDTH, background->height, background->has_alpha, error);
    if (strip->cel && background_decode_strip(background, index, cel_image(strip->cel), error) &&
        cel_commit(strip->cel, error))
        return true;
    forget(strip);
    return false;
}

bool strips_draw(Strips *strips, Compositor *compositor, Drawing look, int stage_width,
                 Error *error) {
    float left = look.x;
    for (int i = 0; i < strips->background.strip_count; i++) {
        look.x = left + (float)(i * STRIP_WIDTH);
        if (look.x <= -STRIP_WIDTH || look.x >= (float)stage_width)
            continue;
        if (!strips->strips[i].cel && !decode(strips, i, error))
            return false;
        strips->strips[i].in_view = true;
        look.cel = strips->strips[i].cel;
        compositor_draw(compositor, &look);
    }
    return true;
}
