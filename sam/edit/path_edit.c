#include "sam/edit/scene_edit.h"

#include "noggin/tables/builtins.h"

#include <math.h>
#include <string.h>

/* The least time between keys, which is what the file's three decimals can tell apart. */
#define SHORTEST_STEP 0.002

static const char *key_value(SceneModel *model, PathKey key) {
    enum { FARTHEST = 1000000 };
    g_auto(GStrv) easings = g_strsplit(EASING_CHOICES, " ", -1);
    char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
    return arena_format(&model->arena, "%s, %s%s%s",
                        ini_value_number(double_clamp(key.x, -FARTHEST, FARTHEST), x),
                        ini_value_number(double_clamp(key.y, -FARTHEST, FARTHEST), y),
                        key.easing ? ", " : "", key.easing ? easings[key.easing] : "");
}

static int key_line(const IniText *ini, const SceneItem *path, size_t index) {
    const IniSection *section = &ini->file.sections.items[path->index];
    size_t at = 0;
    while (g_ascii_isalpha(section->entries.items[at].key[0]) || index--)
        at++;
    return section->entries.items[at].line;
}

const char *scene_add_path(SceneModel *model, const char *wanted_name, PathKey from, PathKey to) {
    return scene_add_item(model, ITEM_PATH, wanted_name,
                          arena_format(&model->arena, "curved = true\n0 = %s\n1 = %s\n",
                                       key_value(model, from), key_value(model, to)));
}

void path_shift_in(SceneModel *model, IniText *ini, const SceneItem *path, float right,
                   float down) {
    for (size_t i = 0; i < path->path.key_count && (right != 0 || down != 0); i++) {
        PathKey key = path->path.keys[i];
        key.x += right;
        key.y += down;
        ini_text_replace(ini, key_line(ini, path, i), NULL, key_value(model, key));
    }
}

bool path_set_key(SceneModel *model, const SceneItem *path, size_t index, PathKey key,
                  Error *error) {
    enum { LATEST = 1000000 };
    const PathKey *keys = path->path.keys, *old = &keys[index];
    bool retimed = key.seconds != old->seconds;
    double next = index + 1 < path->path.key_count ? keys[index + 1].seconds : LATEST;
    if (retimed && index == 0)
        return error_set(error, "A path's first key is always at 0 seconds.");
    if (retimed && (key.seconds < keys[index - 1].seconds + SHORTEST_STEP / 2 ||
                    key.seconds > next - SHORTEST_STEP / 2))
        return error_set(error, "A key must come after the one before it, and before the next.");
    bool moved = key.x != old->x || key.y != old->y || key.easing != old->easing;
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    IniText ini = ini_text_open(model->workspace, path->file);
    ini_text_replace(&ini, key_line(&ini, path, index),
                     retimed ? ini_value_number(key.seconds, time) : NULL,
                     moved ? key_value(model, key) : NULL);
    ini_text_close(&ini);
    return true;
}

bool path_add_key(SceneModel *model, const SceneItem *path, size_t after, double x, double y,
                  Error *error) {
    const PathKey *keys = path->path.keys;
    double step =
        after + 1 < path->path.key_count ? (keys[after + 1].seconds - keys[after].seconds) / 2 : 1;
    if (step < SHORTEST_STEP || path->section->entries.count >= PATH_MAX_KEYS)
        return error_set(error, "There is no room for another key here.");
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    IniText ini = ini_text_open(model->workspace, path->file);
    ini_text_insert(&ini, key_line(&ini, path, after),
                    ini_value_number(keys[after].seconds + step, time),
                    key_value(model, (PathKey){.x = (float)x, .y = (float)y}));
    ini_text_close(&ini);
    return true;
}

bool path_remove_key(SceneModel *model, const SceneItem *path, size_t index, Error *error) {
    const PathKey *keys = path->path.keys;
    if (path->path.key_count <= 2)
        return error_set(error, "A path needs two keys. Delete the whole path instead.");
    char time[G_ASCII_DTOSTR_BUF_SIZE];
    IniText ini = ini_text_open(model->workspace, path->file);
    for (size_t i = 1; index == 0 && i < path->path.key_count; i++)
        ini_text_replace(&ini, key_line(&ini, path, i),
                         ini_value_number(keys[i].seconds - keys[1].seconds, time), NULL);
    ini_text_remove(&ini, key_line(&ini, path, index));
    ini_text_close(&ini);
    return true;
}
