#include "player/game/label.h"

#include "player/game/game.h"

#include <math.h>
#include <string.h>

bool label_copy(Label *label, const Label *original, Error *error) {
    *label = (Label){.font = original->font, .size = original->size, .colour = original->colour};
    return !original->text || label_set_text(label, original->text, error);
}

void label_invalidate(Label *label) {
    cel_free(label->cel);
    label->cel = NULL;
    label->is_paid_for = false;
}

void label_free(Label *label) {
    label_invalidate(label);
    free(label->text);
    label->text = NULL;
}

bool label_set_text(Label *label, const char *text, Error *error) {
    if (strcmp(text, label->text ? label->text : "") == 0)
        return true;
    if (strlen(text) > LABEL_MAX_BYTES)
        return error_set(error, "an object's text can be at most %d bytes long", LABEL_MAX_BYTES);
    char *copy = *text ? strdup(text) : NULL;
    if (*text && !copy)
        return error_no_memory(error);
    label_free(label);
    label->text = copy;
    return true;
}

static Font *title_fallback(Game *game, const char *text) {
    (void)text;
    const FontAsset *asset = assets_find_font(game, FALLBACK_FONT, &(Error){0});
    return asset ? asset->font : NULL;
}

static Font *system_fallback(Game *game, const char *text) {
    SystemFonts **fonts = &game->title_assets.system_fonts;
    if (!*fonts)
        *fonts = system_fonts_open(game->options.audio.use_device);
    return *fonts ? system_fonts_find(*fonts, text) : NULL;
}

Font *label_font_for(Game *game, Font *font, const char *text) {
    Font *(*const fallbacks[])(Game *, const char *) = {title_fallback, system_fallback};
    int missing = font_count_missing(font, text);
    for (size_t i = 0; missing && i < COUNT_OF(fallbacks); i++) {
        Font *other = fallbacks[i](game, text);
        if (other && font_count_missing(other, text) < missing) {
            font = other;
            missing = font_count_missing(font, text);
        }
    }
    Error warning;
    if (missing && !game->warned_of_letters &&
        !system_fonts_is_searching(game->title_assets.system_fonts)) {
        error_format(&warning,
                     "warning: the font lacks some letters, which interface/" FALLBACK_FONT
                     ".ttf could supply: \"%s\"",
                     text);
        game->options.log(warning.message);
        game->warned_of_letters = true;
    }
    return font;
}

void labels_take_found_fonts(Game *game) {
    const Stage *stage = &game->scene.stage;
    if (!system_fonts_advance(game->title_assets.system_fonts))
        return;
    for (size_t i = 0; i < stage->objects.count; i++)
        label_invalidate(&stage->objects.items[i]->label);
    caption_redraw(&game->caption);
}

Cel *label_render(Game *game, Label *label, int wrap_width) {
    if (label->cel || !label->text)
        return label->cel;
    Error error;
    const FontAsset *font = label->font ? label->font : assets_find_font(game, "", &error);
    TextStyle style = {.size = (int)lround(label->size),
                       .wrap_width = wrap_width,
                       .colour = (uint32_t)label->colour};
    label->cel = font ? font_render(label_font_for(game, font->font, label->text), label->text,
                                    style, &error)
                      : NULL;
    if (!label->cel) {
        /* Text that cannot be drawn is no reason to stop a child's game. */
        error_prefix(&error, "warning: some text cannot be drawn");
        game->options.log(error.message);
        label_free(label);
    }
    return label->cel;
}

/* A task pays even if a frame has drawn the text, since a run must not depend on what is drawn. */
Cel *label_cel(Game *game, Object *object) {
    enum { WORK_A_LETTER = 4000, WORK_A_PIXEL = 4 };
    Label *label = &object->label;
    if (label->text && !label->is_paid_for)
        label->is_paid_for = vm_spend(
            game->vm, strlen(label->text) *
                          (WORK_A_LETTER + (size_t)(WORK_A_PIXEL * label->size * label->size)));
    return label_render(game, label, (int)fmax(object->width, 0));
}
