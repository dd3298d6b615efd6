/* What is read from the title and held in memory, for the whole game or for one scene. Each has an
 * arena that owns the bytes. Names given here are as a designer wrote them. */
#pragma once

#include "common/array.h"
#include "common/audio_format.h"
#include "common/effect.h"
#include "common/pak.h"
#include "common/scene_file.h"
#include "common/sprite.h"
#include "common/text.h"
#include "player/game/strips.h"
#include "player/system/system_fonts.h"

typedef struct Game Game;

typedef struct {
    Cel *cel;            /* or NULL */
    uint64_t kept_until; /* the first frame in which it may be dropped */
} CachedPicture;

typedef struct {
    const char *name;
    const PakEntry *entry;
    Sprite sprite;
    CachedPicture *cached; /* for each picture; the frame cache's to fill */
} Animation;

typedef struct {
    const char *name;
    Animation *animations;
    size_t animation_count;
} SpriteAsset;

typedef struct {
    const char *name;
    SoundEffect effect;
} SoundAsset;

typedef struct {
    const char *name;
    Font *font;
} FontAsset;

typedef struct {
    const char *name;
    const PakEntry *entry;
    Strips strips;
} BackgroundAsset;

typedef struct {
    const char *name;
    Effect effect;
    Animation *animations[EFFECT_MAX_CHOICES]; /* one for each of its images */
} EffectAsset;

typedef struct {
    Arena arena;
    Bytes program;
    Bytes standard_font_file;
    FontAsset standard_font;
    SystemFonts *system_fonts; /* NULL until a letter is missing */
} TitleAssets;

/* Each list is in order of name. */
typedef struct {
    Arena arena;
    ARRAY_OF(Animation) animations;
    ARRAY_OF(SpriteAsset) sprites;
    ARRAY_OF(SoundAsset) sounds;
    ARRAY_OF(FontAsset) fonts;
    ARRAY_OF(BackgroundAsset) backgrounds;
    ARRAY_OF(EffectAsset) effects;
    BackgroundAsset *backdrop; /* or NULL */
} SceneAssets;

bool title_assets_load(Game *game, Error *error);
void title_assets_free(TitleAssets *assets);
bool scene_assets_load(Game *game, const SceneFile *file, Error *error);
void scene_assets_free(SceneAssets *assets);

/* Each says what to do when the asset is not in the title, or not in the scene. */
const PakEntry *assets_find_entry(const Game *game, AssetKind kind, const char *name, Error *error);
const SpriteAsset *assets_find_sprite(Game *game, const char *name, Error *error);
const SoundEffect *assets_find_sound(Game *game, const char *name, Error *error);
BackgroundAsset *assets_find_background(Game *game, const char *name, Error *error);
const EffectAsset *assets_find_effect(Game *game, const char *name, Error *error);
const FontAsset *assets_find_font(Game *game, const char *name, Error *error);

/* NULL when the sprite has no animation of this folded name, or is NULL itself. */
Animation *sprite_asset_animation(const SpriteAsset *sprite, const char *name);
/* Its "idle", or else its first. NULL for no sprite. */
Animation *sprite_asset_main_animation(const SpriteAsset *sprite);

/* Puts the title and the asset before a message. Always false. */
bool assets_blame(const Game *game, const PakEntry *entry, Error *error);
