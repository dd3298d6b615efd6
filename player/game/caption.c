#include "player/game/game.h"
#include "player/game/pose.h"

#include <math.h>

enum { LINES_ON_A_STAGE = 20, SMALLEST_SIZE = 8 };
/* Over white, this still leaves white words a contrast of more than 7 to 1. */
#define PANEL_OPACITY 0.82

void caption_free(Caption *caption) {
    if (caption->words)
        cel_free(caption->words);
    if (caption->panel)
        cel_free(caption->panel);
    *caption = (Caption){0};
}

/* A rounded box whose edge fades over two pixels. */
static Cel *make_panel(int width, int height, int radius, Error *error) {
    Cel *cel = cel_create(width, height, true, error);
    if (!cel)
        return NULL;
    Image *image = cel_image(cel);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int across = int_max(radius - int_min(x, width - 1 - x), 0);
            int down = int_max(radius - int_min(y, height - 1 - y), 0);
            double outward = across && down ? hypot(across, down) : across + down;
            double cover = double_clamp((radius + 1 - outward) / 2, 0, 1);
            image->colour[y * image->stride + x] = colour_from_rgb(24, 32, 48);
            image->alpha[y * image->stride + x] =
                (uint8_t)(cover * PANEL_OPACITY * ALPHA_OPAQUE + 0.5);
        }
    }
    if (cel_commit(cel, error))
        return cel;
    cel_free(cel);
    return NULL;
}

/* The corners stay clear for buttons. A long line is set smaller, to fit a third of the height. */
static Cel *make_words(const Game *game, Font *font, const char *text, int size, Error *error) {
    TextStyle style = {size, game->title->stage_width * 2 / 3, 0xFFFFFF};
    for (;; style.size = style.size * 5 / 6) {
        Cel *cel = font_render(font, text, style, error);
        if (!cel || cel_image(cel)->height <= game->title->stage_height / 3 ||
            style.size <= SMALLEST_SIZE)
            return cel;
        cel_free(cel);
    }
}

static int usual_size(const Game *game) {
    return int_max(int_min(game->title->stage_height, game->title->stage_width) / LINES_ON_A_STAGE,
                   SMALLEST_SIZE);
}

static bool make_caption(Game *game, Caption *caption, Error *error) {
    int size = usual_size(game);
    const char *text = texts_fill(game, caption->text, NULL, value_list(NULL, 0));
    if (!text)
        return error_no_memory(error);
    const FontAsset *font = assets_find_font(game, "", error);
    caption->words = font ? make_words(game, font->font, text, size, error) : NULL;
    if (!caption->words)
        return false;
    const Image *words = cel_image(caption->words);
    caption->panel =
        make_panel(words->width + size * 3 / 2, words->height + size / 2, size * 2 / 3, error);
    return caption->panel != NULL;
}

static int middle_at(const Game *game, bool top) {
    int inset = usual_size(game) / 3 + cel_image(game->caption.panel)->height / 2;
    return top ? inset : game->title->stage_height - inset;
}

static bool would_hide_next_move(Game *game, bool top) {
    double middle = middle_at(game, top), half = cel_image(game->caption.panel)->height / 2.0;
    Box band = {0, middle - half, game->title->stage_width, middle + half};
    const ObjectRef move[] = {game->scene.expected.object, game->scene.expected.target};
    for (size_t i = 0; i < COUNT_OF(move); i++) {
        Object *object = stage_object(game, move[i]);
        if (object && boxes_overlap(band, object_bounds(game, object, &object->pose)))
            return true;
    }
    return false;
}

void caption_draw(Game *game) {
    Caption *caption = &game->caption;
    const Speech *speech = &game->speech;
    const char *text = game->settings->captions && speech->lines.count
                           ? speech->lines.items[speech->current].text
                           : NULL;
    if (text != caption->text) {
        Error error;
        bool is_at_top = caption->is_at_top;
        caption_free(caption);
        *caption = (Caption){.text = text, .is_at_top = is_at_top};
        if (text && *text && !make_caption(game, caption, &error)) {
            error_prefix(&error, "warning: a caption");
            game->options.log(error.message);
        }
    }
    if (!caption->panel)
        return;
    /* It stays where it has gone, since words that hop about are hard to follow. */
    bool top = caption->is_at_top;
    if (would_hide_next_move(game, top) && !would_hide_next_move(game, !top))
        caption->is_at_top = !top;
    int middle = middle_at(game, caption->is_at_top);
    Cel *const layers[] = {caption->panel, caption->words};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        const Image *image = cel_image(layers[i]);
        Drawing drawing = drawing_plain(layers[i], (game->title->stage_width - image->width) / 2,
                                        middle - image->height / 2);
        compositor_draw(game->compositor, &drawing);
    }
}
