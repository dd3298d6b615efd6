#include "player/game/path.h"

#include "player/game/easing.h"
#include "player/game/game.h"
#include "player/game/lookup.h"

double path_seconds(const KeyPath *path) {
    return path->keys[path->key_count - 1].seconds;
}

/* Past either end lies the same key again or, on a closed path, the far end's neighbour, so that a
 * loop has no corner. */
static Point key_point(const KeyPath *path, long index) {
    long last = (long)path->key_count - 1;
    bool closed = path->keys[0].x == path->keys[last].x && path->keys[0].y == path->keys[last].y;
    if (index < 0)
        index = closed ? last - 1 : 0;
    else if (index > last)
        index = closed ? 1 : last;
    return (Point){path->keys[index].x, path->keys[index].y};
}

/* Catmull-Rom, from b to c. */
static double curve(double a, double b, double c, double d, double t) {
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

Point path_point(const KeyPath *path, double seconds) {
    long next = 1;
    while (next + 1 < (long)path->key_count && path->keys[next].seconds <= seconds)
        next++;
    const PathKey *from = &path->keys[next - 1], *to = &path->keys[next];
    double fraction = (seconds - from->seconds) / (to->seconds - from->seconds);
    double t = easing_apply((Easing)to->easing, double_clamp(fraction, 0, 1));

    Point b = key_point(path, next - 1), c = key_point(path, next);
    bool pauses = b.x == c.x && b.y == c.y;
    if (!path->curved || pauses)
        return point_between(b, c, t);
    Point a = key_point(path, next - 2), d = key_point(path, next + 1);
    return (Point){curve(a.x, b.x, c.x, d.x, t), curve(a.y, b.y, c.y, d.y, t)};
}

const KeyPath *path_find(const Game *game, const char *name, Error *error) {
    const SceneFile *file = &game->scene.file;
    char phrase[NAME_SIZE];
    int index = lookup_name(NAMED_ITEMS(KeyPath, file->paths, file->path_count), name, phrase);
    if (index < 0)
        error_set(error, "the scene '%s' has no path '%s'.%s", game->scene.name, name, phrase);
    return index < 0 ? NULL : &file->paths[index];
}
