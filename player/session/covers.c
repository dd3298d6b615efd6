#include "player/session/covers.h"

#include "common/scene_file.h"
#include "player/game/strips.h"
#include "player/system/font.h"

#include <math.h>

enum { INK = 0x2C1C2E };

static bool read_asset(Pak *pak, AssetKind kind, const char *name, const char *language,
                       Arena *arena, Bytes *bytes) {
    const PakEntry *entry = name ? pak_find(pak, kind, name, language) : NULL;
    return entry && pak_read(pak, entry, arena, bytes, &(Error){0});
}

static bool read_picture(Pak *pak, const char *language, Arena *arena, Bytes *bytes) {
    SceneFile scene;
    return read_asset(pak, ASSET_BACKGROUND, COVER_BACKGROUND, language, arena, bytes) ||
           (read_asset(pak, ASSET_SCENE, pak_title(pak)->start, language, arena, bytes) &&
            scene_file_open(&scene, *bytes, arena, &(Error){0}) &&
            read_asset(pak, ASSET_BACKGROUND, scene.background, language, arena, bytes));
}

static Cel *shrink(const Image *from, int width, int height) {
    Error unused;
    Cel *cel = cel_create(width, height, false, &unused);
    if (!cel)
        return NULL;
    double step = fmin((double)from->width / width, (double)from->height / height);
    image_stretch(from,
                  (Rect){0, 0, int_max((int)(width * step), 1), int_max((int)(height * step), 1)},
                  cel_image(cel));
    if (cel_commit(cel, &unused))
        return cel;
    cel_free(cel);
    return NULL;
}

/* Of a background that scrolls, the first screenful. */
static Cel *load_picture(Pak *pak, const char *language, int width, int height, Arena *arena) {
    Error unused;
    Bytes bytes;
    Strips strips;
    if (!read_picture(pak, language, arena, &bytes) || !strips_open(&strips, bytes, arena, &unused))
        return NULL;
    int shown = int_min(strips.background.width, pak_title(pak)->stage_width);
    Compositor *compositor = compositor_create(
        shown, int_min(strips.background.height, pak_title(pak)->stage_height), &unused);
    Cel *cel = NULL;
    if (compositor) {
        StageFrame frame;
        compositor_begin(compositor);
        if (strips_draw(&strips, compositor, drawing_plain(NULL, 0, 0), shown, &unused) &&
            compositor_end(compositor, &frame, &unused))
            cel = shrink(frame.stage, width, height);
        compositor_free(compositor);
    }
    strips_release(&strips);
    return cel;
}

static Cel *load_name(Pak *pak, int width, Arena *arena) {
    Error unused;
    Bytes bytes;
    Font *font =
        read_asset(pak, ASSET_FONT, "", "", arena, &bytes) ? font_open(bytes, &unused) : NULL;
    if (!font)
        return NULL;
    Cel *cel = font_render(font, pak_title(pak)->name,
                           (TextStyle){int_max(width / 14, 12), width, INK}, &unused);
    font_close(font);
    return cel;
}

Cover cover_load(Pak *pak, const char *language, int width, int height) {
    Arena arena = {0};
    Cover cover = {.picture = load_picture(pak, language, width, height, &arena)};
    cover.name = load_name(pak, width, &arena);
    arena_free(&arena);
    return cover;
}

void cover_free(Cover *cover) {
    cel_free(cover->picture);
    cel_free(cover->name);
}
