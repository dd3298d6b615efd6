#include "player/game/game.h"

#include "player/game/label.h"

bool notes_put(Notes *notes, int x, int y, const char *text, Error *error) {
    size_t at = 0;
    while (at < notes->count && (notes->items[at].x != x || notes->items[at].y != y))
        at++;
    if (at == NOTES_MAX)
        return error_set(error, "at most %d places can be printed at", NOTES_MAX);
    Note fresh = {x, y, {.size = 13, .colour = 0xFFFFFF}};
    if (at == notes->count && !ARRAY_PUSH(notes, fresh))
        return error_no_memory(error);
    if (!label_set_text(&notes->items[at].label, text, error))
        return false;
    if (!*text)
        notes->items[at] = notes->items[--notes->count];
    return true;
}

void notes_draw(Game *game, Notes *notes) {
    enum { MARGIN = 3 };
    for (size_t i = 0; i < notes->count; i++) {
        Note *note = &notes->items[i];
        Cel *cel = label_render(game, &note->label, 0);
        if (!cel)
            continue;
        const Image *image = cel_image(cel);
        Rect ground = {note->x, note->y, image->width + 2 * MARGIN,
                       image->height < 2 * NOTE_HEIGHT ? NOTE_HEIGHT : image->height};
        compositor_fill(game->compositor, ground, 0, 190);
        Drawing text =
            drawing_plain(cel, note->x + MARGIN, note->y + (ground.height - image->height) / 2);
        compositor_draw(game->compositor, &text);
    }
}

void notes_free(Notes *notes) {
    for (size_t i = 0; i < notes->count; i++)
        label_free(&notes->items[i].label);
    ARRAY_FREE(notes);
}
