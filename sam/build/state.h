/* A build under way, and its steps in order. All of it lives in the build's arena. */
#pragma once

#include "common/scene_file.h"
#include "noggin/compiler/compiler.h"
#include "noggin/tables/builtins.h"
#include "noggin/tables/events.h"
#include "noggin/tables/fields.h"
#include "sam/build/build.h"
#include "sam/build/cache.h"
#include "sam/project/project.h"

/* One entry of the title. It is either converted, and lies in the cache, or compiled. */
typedef struct {
    PakEntry entry;
    const TitleFile *file; /* NULL for the program */
    CachedAsset cached;
    Bytes compiled;
} Asset;

/* Assets that something names, sprites as ASSET_SPRITE. */
typedef ARRAY_OF(SceneNeed) Mentions;

typedef struct {
    const TitleFile *file;
    const ScriptFacts *facts; /* NULL if the file could not be read */
    Mentions mentions;        /* by literals whose place says what they name */
    Mentions guesses;         /* by the rest */
} Script;

typedef struct {
    const ObjectDocument *document;
    const Script *script;      /* or NULL */
    bool script_is_unknown;    /* it names one that is missing or unreadable */
    Value fields[FIELD_COUNT]; /* VALUE_NONE where the scene sets nothing */
    ARRAY_OF(SceneSetting) properties;
} Object;

typedef struct {
    const SceneDocument *document;
    bool is_part; /* it is there to be included, and nothing plays it */
    const char *background;
    ARRAY_OF(Object) objects; /* with those of its includes */
    Object **by_name;
    NameUses uses;
    ARRAY_OF(const PathDocument *) paths;
    ARRAY_OF(const TilesetDocument *) tilesets;
    ARRAY_OF(const MapDocument *) map_documents;
    ARRAY_OF(TileMap) maps;
    ARRAY_OF(const Script *) scripts; /* its objects', and their libraries */
    Mentions mentions;                /* in order, each once */
    Mentions needs;
    SceneFacts facts;
} Scene;

struct Build {
    const BuildOptions *options;
    BuildResult *result;
    Arena arena, job_arenas[BUILD_MOST_JOBS];
    jmp_buf out_of_memory;
    Buffer scratch;
    Problems problems;
    Project project;
    Cache cache;
    Compilation *compilation;
    TitleFile standard_font;
    ARRAY_OF(Asset) assets; /* in the title's order */
    /* The folder's, with markers and the ids of texts; a line's may be only a text's. */
    TitleNames names[ASSET_KIND_COUNT];
    bool names_are_partial[ASSET_KIND_COUNT]; /* a file that gives some could not be read */
    ARRAY_OF(Script) scripts;                 /* in order of name */
    ARRAY_OF(Scene) scenes;                   /* as the project's */
};

static inline bool asset_is_streamed(AssetKind kind) {
    return kind == ASSET_LINE || kind == ASSET_SONG || kind == ASSET_MOVIE;
}

/* These lie inside a sprite or a scene. */
static inline bool asset_is_inner(AssetKind kind) {
    return kind == ASSET_ANIMATION || kind == ASSET_MARKER || asset_kind_is_in_scene(kind);
}

/* assets.c */
void assets_list(Build *build);
void assets_name(Build *build);
typedef struct {
    Asset *items;
    size_t count;
} AssetRange;
/* One asset in all its languages or, for ASSET_SPRITE, every animation of a sprite. */
AssetRange assets_named(const Build *build, AssetKind kind, const char *name);
/* The one that a child who plays in a language gets, or in the title's own; or NULL. */
Asset *assets_find_in_language(const Build *build, AssetKind kind, const char *name,
                               const char *language);
Asset *assets_find(const Build *build, AssetKind kind, const char *name);
/* Whether a folded name is an asset's. If not, that is reported with the likeliest mend. */
bool assets_check_name(Build *build, AssetKind kind, const char *name, Place place);
/* Reports an asset that exists only for languages other than the title's own. */
void assets_check_languages(Build *build, AssetKind kind, const char *name);
/* Whether a sprite exists and has no such ASSET_ANIMATION or ASSET_MARKER. */
bool sprite_lacks(Build *build, const char *sprite, AssetKind kind, const char *name);
const char *sprite_lack_message(Build *build, const char *sprite, AssetKind kind, const char *name);
/* The picture that an object starts with, or NULL. */
const PictureFacts *object_picture(const Build *build, const Object *object);

/* convert.c: fetches every asset that has a converter and is not yet fetched. */
void convert_assets(Build *build);

/* scripts.c */
bool scripts_compile(Build *build, Error *error);
const Script *scripts_find(const Build *build, const char *name);
/* Adds what a string names: an asset of `kind` or, for ASSET_NONE, of any kind. */
void mentions_add(Build *build, Mentions *mentions, AssetKind kind, const char *text);
void mentions_sort(Mentions *mentions);
bool mentions_has(const Mentions *mentions, AssetKind kind, const char *name);

/* scene_objects.c, scene_values.c and scene_needs.c */
void scenes_gather(Build *build);
Object *scene_find_object(const Scene *scene, const char *name);
void scene_read_values(Build *build, Scene *scene);
void scene_find_needs(Build *build, Scene *scene);

/* scene_maps.c */
void scene_compile_maps(Build *build, Scene *scene);
/* How far the view can scroll, with the maps where the scene file puts them. */
Rect scene_extent(const Build *build, const Scene *scene);

/* literals.c: what the compiler cannot know of the lines and animations that scripts name. */
void literals_check(Build *build);

/* pack.c */
bool pack_compile(Build *build, Error *error);
bool pack_write(Build *build, const char *path, Error *error);

/* preview.c. It uses the build up. */
bool pack_write_preview(Build *build, const char *path, Error *error);

/* memory.c */
uint64_t scene_memory(const Build *build, const Scene *scene);

/* lint.c and lint_targets.c */
void lint_title(Build *build);
void lint_targets(Build *build, const Scene *scene);

/* texts.c */
bool texts_survey(Build *build, Error *error);
