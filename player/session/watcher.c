#include "player/session/watcher.h"

#include "common/file.h"
#include "player/game/label.h"

enum { MARGIN = 12 };

static void read_errors(Watcher *watcher, const char *path, Arena *arena) {
    Bytes text;
    Error gone;
    label_free(&watcher->errors);
    watcher->errors = (Label){.size = 16, .colour = 0xFFFFFF};
    if (file_read_text(path, LABEL_MAX_BYTES, arena, &text, &gone))
        label_set_text(&watcher->errors, (const char *)text.data, &gone);
}

bool watcher_poll(Watcher *watcher, const char *title_path) {
    Arena arena = {0};
    const char *errors_path = arena_format(&arena, "%s" PAK_ERRORS_SUFFIX, title_path);
    uint64_t stamp = errors_path ? file_stamp(errors_path) : watcher->errors_stamp;
    if (stamp != watcher->errors_stamp)
        read_errors(watcher, errors_path, &arena);
    watcher->errors_stamp = stamp;
    arena_free(&arena);

    stamp = file_stamp(title_path);
    bool changed = stamp && stamp != watcher->title_stamp;
    watcher->title_stamp = stamp;
    return changed;
}

void watcher_draw(Watcher *watcher, Game *game) {
    int width = game->title->stage_width;
    Cel *cel = label_render(game, &watcher->errors, width - 2 * MARGIN);
    if (!cel)
        return;
    const Image *image = cel_image(cel);
    compositor_fill(game->compositor, (Rect){0, 0, width, image->height + 2 * MARGIN},
                    colour_from_rgb(160, 16, 32), 240);
    Drawing text = drawing_plain(cel, (width - image->width) / 2, MARGIN);
    compositor_draw(game->compositor, &text);
}

void watcher_free(Watcher *watcher) {
    label_free(&watcher->errors);
}
