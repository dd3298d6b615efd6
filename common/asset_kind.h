/* The kinds of thing that a title holds. Their numbers are stored in titles, so add at the end. */
#pragma once

#include <stdbool.h>

/* X(name, what a designer calls one) */
#define ASSET_KINDS(X)                                                                             \
    X(NONE, "asset")                                                                               \
    X(SCENE, "scene")                                                                              \
    X(SCRIPT, "script")                                                                            \
    X(SPRITE, "sprite")                                                                            \
    X(ANIMATION, "animation")                                                                      \
    X(BACKGROUND, "background")                                                                    \
    X(SOUND, "sound")                                                                              \
    X(LINE, "line")                                                                                \
    X(TEXT, "text")                                                                                \
    X(SONG, "song")                                                                                \
    X(MOVIE, "movie")                                                                              \
    X(EFFECT, "effect")                                                                            \
    X(FONT, "font")                                                                                \
    X(MARKER, "marker")                                                                            \
    X(PATH, "path")                                                                                \
    X(MAP, "map")

typedef enum {
#define X(name, noun) ASSET_##name,
    ASSET_KINDS(X)
#undef X
        ASSET_KIND_COUNT
} AssetKind;

static inline const char *asset_kind_noun(AssetKind kind) {
    static const char *const nouns[] = {
#define X(name, noun) noun,
        ASSET_KINDS(X)
#undef X
    };
    return nouns[kind];
}

/* These are sections of a scene file. */
static inline bool asset_kind_is_in_scene(AssetKind kind) {
    return kind == ASSET_PATH || kind == ASSET_MAP;
}

/* Fonts that the player uses without a script's naming them. */
#define CAPTION_FONT "caption"
#define FALLBACK_FONT "fallback"
/* The picture by which a child chooses one title of several. */
#define COVER_BACKGROUND "cover"
