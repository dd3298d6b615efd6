#include "sprconv/info.h"

#include <jansson.h>

enum { KB = 1024, CHARACTER_BUDGET = 512 * KB, CHARACTER_FRAMES = 128, PROP_BUDGET = 256 * KB };

static size_t bytes_per_frame(const SpriteFile *file) {
    return (file->size + (size_t)file->sprite.frame_count / 2) / (size_t)file->sprite.frame_count;
}

static int count_keys(const Sprite *sprite) {
    int count = 0;
    for (int picture = 0; picture < sprite->picture_count; picture++)
        count += sprite_key_picture(sprite, picture) == picture;
    return count;
}

static void describe_budget(Buffer *out, const char *name, size_t used, size_t budget) {
    buffer_format(out, "%s: %.0f%% of ", name, 100.0 * (double)used / (double)budget);
    buffer_format(out, "%zu KB%s", budget / KB, used > budget ? ", over budget" : "");
}

void info_as_text(const SpriteFile *file, Buffer *out) {
    const Sprite *sprite = &file->sprite;
    const Rect bounds = sprite->bounds;
    buffer_format(out, "width: %d\nheight: %d\nframes: %d\nfps: %.6g\nseconds: %.6g\n",
                  sprite->width, sprite->height, sprite->frame_count, sprite->fps,
                  sprite->frame_count / sprite->fps);
    buffer_format(out, "bounds: %dx%d at %d,%d\n", bounds.width, bounds.height, bounds.x, bounds.y);
    buffer_format(out, "pictures: %d\nkey pictures: %d\n", sprite->picture_count,
                  count_keys(sprite));
    buffer_format(out, "loop: %d-%d\n", sprite->loop_first + 1, sprite->loop_last + 1);
    for (int i = 0; i < sprite->marker_count; i++) {
        SpriteMarker marker = sprite_marker(sprite, i);
        buffer_format(out, "marker: %s on frame %d\n", marker.name, marker.frame + 1);
    }
    buffer_format(out, "bytes: %zu\nbytes per frame: %zu\n", file->size, bytes_per_frame(file));
    describe_budget(out, "as a character", bytes_per_frame(file) * CHARACTER_FRAMES,
                    CHARACTER_BUDGET);
    buffer_format(out, " (for %d frames like these)\n", CHARACTER_FRAMES);
    describe_budget(out, "as a prop", file->size, PROP_BUDGET);
    buffer_append_byte(out, '\n');
}

static json_t *list_markers(const Sprite *sprite) {
    json_t *list = json_array();
    for (int i = 0; list && i < sprite->marker_count; i++) {
        SpriteMarker marker = sprite_marker(sprite, i);
        if (json_array_append_new(
                list, json_pack("{ss si}", "name", marker.name, "frame", marker.frame + 1))) {
            json_decref(list);
            list = NULL;
        }
    }
    return list;
}

void info_as_json(const SpriteFile *file, Buffer *out) {
    const Sprite *sprite = &file->sprite;
    const Rect bounds = sprite->bounds;
    int whole_fps = (int)sprite->fps, per_frame = (int)bytes_per_frame(file);
    /* clang-format off */
    json_t *info = json_pack("{si si si so si si si si s{si si si si} s{si si} so s{sf sf}}",
        "width", sprite->width,
        "height", sprite->height,
        "frames", sprite->frame_count,
        "fps", whole_fps == sprite->fps ? json_integer(whole_fps) : json_real(sprite->fps),
        "bytes", (int)file->size,
        "bytes_per_frame", per_frame,
        "pictures", sprite->picture_count,
        "key_pictures", count_keys(sprite),
        "bounds", "x", bounds.x, "y", bounds.y, "width", bounds.width, "height", bounds.height,
        "loop", "first", sprite->loop_first + 1, "last", sprite->loop_last + 1,
        "markers", list_markers(sprite),
        "budget_used", "character", (double)per_frame * CHARACTER_FRAMES / CHARACTER_BUDGET,
                       "prop", (double)file->size / PROP_BUDGET);
    /* clang-format on */
    char *text = json_dumps(info, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
    if (text)
        buffer_format(out, "%s\n", text);
    out->failed |= !text;
    free(text);
    json_decref(info);
}
