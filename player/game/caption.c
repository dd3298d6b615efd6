#include "common/maths.h"
#include "player/game/game.h"
#include "player/game/label.h"
#include "player/game/pose.h"

#include <math.h>

enum { LINES_ON_A_STAGE = 20, SMALLEST_SIZE = 8 };
/* Over white, this still leaves white words a contrast of more than 7 to 1. */
#define PANEL_OPACITY 0.82

static void free_cels(Caption *caption) {
    cel_free(caption->words);
    cel_free(caption->panel);
    caption->words = caption->panel = NULL;
}

void caption_redraw(Caption *caption) {
    free_cels(caption);
    caption->text = NULL;
}

void caption_free(Caption *caption) {
    free_cels(caption);
    if (caption->font)
        font_close(caption->font);
    arena_free(&caption->arena);
    *caption = (Caption){0};
}

/* The standard font lacks many alphabets, so a language may bring its own. */
static bool choose_font(Game *game, Caption *caption, Error *error) {
    caption_free(caption);
    caption->language = game->language;
    const PakEntry *entry = pak_find(game->pak, ASSET_FONT, CAPTION_FONT, game->language);
    Bytes file;
    if (entry && pak_read(game->pak, entry, &caption->arena, &file, error))
        caption->font = font_open(file, error);
    return !entry || caption->font;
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
            double outward = across && down ? maths_length(across, down) : across + down;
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
    Font *font = caption->font;
    if (!font) {
        const FontAsset *standard = assets_find_font(game, "", error);
        font = standard ? standard->font : NULL;
    }
    caption->words =
        font ? make_words(game, label_font_for(game, font, text), text, size, error) : NULL;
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

/* The font is read as a scene starts, and not in the middle of play when the first line comes. */
static bool bring_up_to_date(Game *game, Caption *caption, Error *error) {
    if (caption->language != game->language && !choose_font(game, caption, error))
        return false;
    const Speech *speech = &game->speech;
    const char *text = speech->lines.count ? speech->lines.items[speech->current].text : NULL;
    if (text == caption->text)
        return true;
    free_cels(caption);
    caption->text = text;
    return !text || !*text || make_caption(game, caption, error);
}

void caption_draw(Game *game) {
    Caption *caption = &game->caption;
    Error error;
    if (!game->settings->captions)
        return;
    if (!bring_up_to_date(game, caption, &error)) {
        error_prefix(&error, "warning: a caption");
        game->options.log(error.message);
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
