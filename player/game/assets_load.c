#include "player/game/game.h"

#include <string.h>

bool assets_blame(const Game *game, const PakEntry *entry, Error *error) {
    return error_prefix(error, "%s: %s '%s'", pak_path(game->pak), asset_kind_noun(entry->kind),
                        entry->name);
}

static const PakEntry *read_asset(Game *game, SceneNeed need, Arena *arena, Bytes *bytes,
                                  Error *error) {
    const PakEntry *entry = pak_find(game->pak, need.kind, need.name, game->language);
    if (!entry)
        error_set(error, "%s: %s '%s' is missing from the title", pak_path(game->pak),
                  asset_kind_noun(need.kind), need.name);
    return entry && pak_read(game->pak, entry, arena, bytes, error) ? entry : NULL;
}

bool title_assets_load(Game *game, Error *error) {
    TitleAssets *assets = &game->title_assets;
    assets->standard_font.name = "";
    return read_asset(game, (SceneNeed){ASSET_SCRIPT, "program"}, &assets->arena, &assets->program,
                      error) &&
           read_asset(game, (SceneNeed){ASSET_FONT, ""}, &assets->arena,
                      &assets->standard_font_file, error);
}

void title_assets_free(TitleAssets *assets) {
    if (assets->standard_font.font)
        font_close(assets->standard_font.font);
    system_fonts_close(assets->system_fonts);
    arena_free(&assets->arena);
}

static bool add_animation(SceneAssets *assets, const PakEntry *entry, Bytes bytes, Error *error) {
    const char *slash = strchr(entry->name, '/');
    if (!slash)
        return error_set(error, "it belongs to no sprite");
    Animation animation = {.name = slash + 1, .entry = entry};
    if (!sprite_open(&animation.sprite, bytes, error))
        return false;
    animation.cached =
        ARENA_NEW(&assets->arena, CachedPicture, (size_t)animation.sprite.picture_count);
    return (animation.cached && ARRAY_PUSH(&assets->animations, animation)) ||
           error_no_memory(error);
}

static bool add_sound(SceneAssets *assets, const PakEntry *entry, Bytes bytes, Error *error) {
    SoundAsset sound = {.name = entry->name};
    return sound_effect_open(&sound.effect, bytes, error) &&
           (ARRAY_PUSH(&assets->sounds, sound) || error_no_memory(error));
}

static bool add_font(SceneAssets *assets, const PakEntry *entry, Bytes bytes, Error *error) {
    if (!ARRAY_PUSH(&assets->fonts, (FontAsset){.name = entry->name}))
        return error_no_memory(error);
    Font *font = font_open(bytes, error);
    assets->fonts.items[assets->fonts.count - 1].font = font;
    return font != NULL;
}

static bool add_background(SceneAssets *assets, const PakEntry *entry, Bytes bytes, Error *error) {
    BackgroundAsset background = {.name = entry->name, .entry = entry};
    return strips_open(&background.strips, bytes, &assets->arena, error) &&
           (ARRAY_PUSH(&assets->backgrounds, background) || error_no_memory(error));
}

static bool add_effect(SceneAssets *assets, const PakEntry *entry, Bytes bytes, Error *error) {
    EffectAsset effect = {.name = entry->name};
    return effect_open(&effect.effect, bytes, error) &&
           (ARRAY_PUSH(&assets->effects, effect) || error_no_memory(error));
}

typedef bool AddAsset(SceneAssets *assets, const PakEntry *entry, Bytes bytes, Error *error);

/* The other kinds are streamed, or belong to the whole title. */
static AddAsset *const adders[ASSET_KIND_COUNT] = {
    [ASSET_ANIMATION] = add_animation,   [ASSET_SOUND] = add_sound,
    [ASSET_EFFECT] = add_effect,         [ASSET_FONT] = add_font,
    [ASSET_BACKGROUND] = add_background,
};

static int compare_sprites(const void *a, const void *b) {
    return strcmp(((const SpriteAsset *)a)->name, ((const SpriteAsset *)b)->name);
}

/* Animations come in order of "sprite/animation", so those of one sprite are neighbours. */
static bool group_animations(SceneAssets *assets, Error *error) {
    for (size_t first = 0, end; first < assets->animations.count; first = end) {
        Animation *animations = assets->animations.items;
        const char *path = animations[first].entry->name;
        size_t length = (size_t)(animations[first].name - path);
        for (end = first + 1; end < assets->animations.count; end++)
            if (strncmp(animations[end].entry->name, path, length) != 0)
                break;
        SpriteAsset sprite = {arena_copy(&assets->arena, path, length - 1), animations + first,
                              end - first};
        if (!sprite.name || !ARRAY_PUSH(&assets->sprites, sprite))
            return error_no_memory(error);
    }
    if (assets->sprites.count)
        qsort(assets->sprites.items, assets->sprites.count, sizeof(SpriteAsset), compare_sprites);
    return true;
}

static bool find_particle_images(Game *game, Error *error) {
    const SceneAssets *assets = &game->scene.assets;
    for (size_t i = 0; i < assets->effects.count; i++) {
        EffectAsset *asset = &assets->effects.items[i];
        for (int image = 0; image < asset->effect.image_count; image++) {
            asset->animations[image] = sprite_asset_main_animation(
                assets_find_sprite(game, asset->effect.images[image], error));
            if (!asset->animations[image])
                return error_prefix(error, "%s: effect '%s'", pak_path(game->pak), asset->name);
        }
    }
    return true;
}

bool scene_assets_load(Game *game, const SceneFile *file, Error *error) {
    SceneAssets *assets = &game->scene.assets;
    for (size_t i = 0; i < file->need_count; i++) {
        AddAsset *add = adders[file->needs[i].kind];
        if (!add)
            continue;
        Bytes bytes;
        const PakEntry *entry = read_asset(game, file->needs[i], &assets->arena, &bytes, error);
        if (!entry)
            return false;
        if (!add(assets, entry, bytes, error))
            return assets_blame(game, entry, error);
    }
    if (!group_animations(assets, error) || !find_particle_images(game, error))
        return false;
    if (file->background)
        assets->backdrop = assets_find_background(game, file->background, error);
    return !file->background || assets->backdrop || error_prefix(error, "%s", pak_path(game->pak));
}

void scene_assets_free(SceneAssets *assets) {
    for (size_t i = 0; i < assets->fonts.count; i++)
        if (assets->fonts.items[i].font)
            font_close(assets->fonts.items[i].font);
    for (size_t i = 0; i < assets->backgrounds.count; i++)
        strips_release(&assets->backgrounds.items[i].strips);
    ARRAY_FREE(&assets->animations);
    ARRAY_FREE(&assets->sprites);
    ARRAY_FREE(&assets->sounds);
    ARRAY_FREE(&assets->effects);
    ARRAY_FREE(&assets->fonts);
    ARRAY_FREE(&assets->backgrounds);
    arena_free(&assets->arena);
}
