#include "player/game/game.h"

#include <string.h>

/* Says whether a name that was not found is mistyped, or only left out of the scene. */
static void explain_missing(const Game *game, AssetKind kind, const char *name, Error *error) {
    AssetKind stored_as = kind == ASSET_SPRITE ? ASSET_ANIMATION : kind;
    char folded[NAME_SIZE], nearest[NAME_SIZE] = "", phrase[NAME_SIZE];
    text_fold_name(name, folded);
    Suggestion suggestion = {.wanted = folded};
    for (size_t i = 0; i < pak_entry_count(game->pak); i++) {
        const PakEntry *entry = pak_entry(game->pak, i);
        if (entry->kind != stored_as)
            continue;
        char candidate[NAME_SIZE];
        snprintf(candidate, sizeof candidate, "%.*s", (int)strcspn(entry->name, "/"), entry->name);
        suggestion_offer(&suggestion, candidate);
        if (suggestion.best == candidate)
            suggestion.best = memcpy(nearest, candidate, sizeof nearest);
    }

    const char *noun = asset_kind_noun(kind);
    if (strcmp(nearest, folded) != 0 || !*folded)
        error_set(error, "there is no %s '%s'.%s", noun, name,
                  suggestion_phrase(&suggestion, phrase));
    else if (!pak_find(game->pak, kind, folded, game->language) && kind != ASSET_SPRITE)
        error_set(error, "the %s '%s' is only in another language", noun, name);
    else
        error_set(error, "this scene did not load the %s '%s'. Add 'uses = %s' under its [scene]",
                  noun, name, folded);
}

const PakEntry *assets_find_entry(const Game *game, AssetKind kind, const char *name,
                                  Error *error) {
    char folded[NAME_SIZE];
    const PakEntry *entry =
        text_fold_name(name, folded) ? pak_find(game->pak, kind, folded, game->language) : NULL;
    if (!entry)
        explain_missing(game, kind, name, error);
    return entry;
}

/* Every kind of asset begins with its name. */
static int compare_to_asset(const void *name, const void *asset) {
    return strcmp(name, *(const char *const *)asset);
}

static void *find(const Game *game, AssetKind kind, const char *name, void *items, size_t count,
                  size_t size, Error *error) {
    char folded[NAME_SIZE];
    void *found = count && text_fold_name(name, folded)
                      ? bsearch(folded, items, count, size, compare_to_asset)
                      : NULL;
    if (!found)
        explain_missing(game, kind, name, error);
    return found;
}

#define FIND(game, kind, name, list, error)                                                        \
    find(game, kind, name, (game)->scene.assets.list.items, (game)->scene.assets.list.count,       \
         sizeof *(game)->scene.assets.list.items, error)

const SpriteAsset *assets_find_sprite(Game *game, const char *name, Error *error) {
    return FIND(game, ASSET_SPRITE, name, sprites, error);
}

const SoundEffect *assets_find_sound(Game *game, const char *name, Error *error) {
    const SoundAsset *sound = FIND(game, ASSET_SOUND, name, sounds, error);
    return sound ? &sound->effect : NULL;
}

BackgroundAsset *assets_find_background(Game *game, const char *name, Error *error) {
    return FIND(game, ASSET_BACKGROUND, name, backgrounds, error);
}

const EffectAsset *assets_find_effect(Game *game, const char *name, Error *error) {
    return FIND(game, ASSET_EFFECT, name, effects, error);
}

const FontAsset *assets_find_font(Game *game, const char *name, Error *error) {
    if (*name)
        return FIND(game, ASSET_FONT, name, fonts, error);
    /* Opening it takes memory and time that a title with no text should not pay. */
    TitleAssets *title = &game->title_assets;
    if (!title->standard_font.font)
        title->standard_font.font = font_open(title->standard_font_file, error);
    return title->standard_font.font ? &title->standard_font : NULL;
}

Animation *sprite_asset_animation(const SpriteAsset *sprite, const char *name) {
    for (size_t i = 0; sprite && i < sprite->animation_count; i++)
        if (strcmp(sprite->animations[i].name, name) == 0)
            return &sprite->animations[i];
    return NULL;
}

Animation *sprite_asset_main_animation(const SpriteAsset *sprite) {
    Animation *idle = sprite_asset_animation(sprite, "idle");
    return idle || !sprite ? idle : sprite->animations;
}
