/* Estimates the most that the player holds while a scene plays, in any language. */
#include "sam/build/state.h"

#include "common/background.h"

#include <string.h>

enum {
    STAGE_BYTES_A_PIXEL = 2 + 4, /* the stage, and the window's copy */
    STREAM_BYTES = 400 << 10,
    OBJECT_BYTES = 1 << 10,
    SPAWNED_AT_ONCE = 12,    /* of the sprites that only scripts put on show */
    RUNNING_BYTES = 2 << 20, /* the libraries' data, glyphs and saves; not their code */
};

typedef struct {
    uint64_t stored, piece, all_pieces;
} Cost;

static uint64_t larger(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static Cost cost_of(const Build *build, AssetKind kind, const char *name) {
    AssetRange range = assets_named(build, kind, name);
    Cost cost = {0};
    for (size_t i = 0; i < range.count; i++) {
        const Asset *asset = &range.items[i];
        const PictureFacts *picture = &asset->cached.picture;
        cost =
            (Cost){larger(cost.stored, asset->cached.size + asset->compiled.size),
                   larger(cost.piece, picture->piece_bytes),
                   larger(cost.all_pieces, (uint64_t)picture->piece_bytes * picture->piece_count)};
    }
    return cost;
}

static uint64_t title_memory(const Build *build) {
    const TitleFacts *title = &build->project.settings.facts;
    /* The child's language, and the title's own to fall back on. */
    uint64_t catalogues = smaller(build->project.texts.count, 2);
    uint64_t streams = (build->names[ASSET_LINE].count > 0) + (build->names[ASSET_SONG].count > 0);
    return (uint64_t)title->stage_width * (uint64_t)title->stage_height * STAGE_BYTES_A_PIXEL +
           cost_of(build, ASSET_SCRIPT, "program").stored + cost_of(build, ASSET_FONT, "").stored +
           cost_of(build, ASSET_FONT, CAPTION_FONT).stored +
           cost_of(build, ASSET_TEXT, "text").stored * catalogues + streams * STREAM_BYTES +
           RUNNING_BYTES;
}

static double x_of(const Object *object) {
    return object->fields[FIELD_X].kind == VALUE_NUMBER ? object->fields[FIELD_X].number : 0;
}

typedef enum { UNPLACED, OUT_OF_VIEW, IN_VIEW } Placing;

/* Where the scene's objects with a sprite stand. In view includes a margin on each side. */
static Placing placing_of(const Scene *scene, const char *sprite, double left, double width) {
    Placing placing = UNPLACED;
    for (size_t i = 0; i < scene->objects.count; i++) {
        const Object *object = &scene->objects.items[i];
        const Value *fields = object->fields;
        if (fields[FIELD_SPRITE].kind != VALUE_STRING ||
            strcmp(fields[FIELD_SPRITE].string, sprite) != 0)
            continue;
        if (fields[FIELD_PARENT].kind != VALUE_NONE || fields[FIELD_PARALLAX].kind != VALUE_NONE ||
            (x_of(object) >= left - width / 2 && x_of(object) <= left + 2 * width))
            return IN_VIEW;
        placing = OUT_OF_VIEW;
    }
    return placing;
}

/* What shows is held whatever the frame cache's size, with any picture before it. A scrolling
 * scene is judged by its fullest view, with room to spare on each side. */
static uint64_t shown_at_once(const Build *build, const Scene *scene) {
    int width = build->project.settings.facts.stage_width;
    int furthest = scene_extent(build, scene).width - width;
    uint64_t most = 0;
    for (int left = 0; left == 0 || left <= furthest; left += width / 2) {
        uint64_t shown = 0, unplaced = 0, unplaced_count = 0;
        for (size_t i = 0; i < scene->mentions.count; i++) {
            SceneNeed mention = scene->mentions.items[i];
            if (mention.kind != ASSET_SPRITE)
                continue;
            Cost cost = cost_of(build, ASSET_SPRITE, mention.name);
            Placing placing = placing_of(scene, mention.name, left, width);
            shown += placing == IN_VIEW ? smaller(2 * cost.piece, cost.all_pieces) : 0;
            unplaced += placing == UNPLACED ? cost.piece : 0;
            unplaced_count += placing == UNPLACED;
        }
        if (unplaced_count > SPAWNED_AT_ONCE)
            unplaced = unplaced / unplaced_count * SPAWNED_AT_ONCE;
        most = larger(most, shown + unplaced);
    }
    return most;
}

uint64_t scene_memory(const Build *build, const Scene *scene) {
    uint64_t strips_in_view = (uint64_t)build->project.settings.facts.stage_width / STRIP_WIDTH + 2;
    uint64_t total = title_memory(build) + scene->objects.count * OBJECT_BYTES;
    uint64_t every_picture = 0;
    /* The file's cells, and the copy that scripts may change. */
    for (size_t i = 0; i < scene->maps.count; i++)
        total += 2 * (uint64_t)scene->maps.items[i].columns * (uint64_t)scene->maps.items[i].rows;
    for (size_t i = 0; i < scene->needs.count; i++) {
        SceneNeed need = scene->needs.items[i];
        Cost cost = cost_of(build, need.kind, need.name);
        total += cost.stored;
        if (need.kind == ASSET_BACKGROUND)
            total += smaller(cost.all_pieces, cost.piece * strips_in_view);
        else
            every_picture += cost.all_pieces;
    }
    return total + smaller(every_picture, larger(FRAME_CACHE_BYTES, shown_at_once(build, scene)));
}
