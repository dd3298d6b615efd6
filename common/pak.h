/* A title (.pak): an index, then one section for each asset. Opening one reads only the index; the
 * Pak owns that and the open file. Assets are read when a scene or a stream wants them. */
#pragma once

#include "common/arena.h"
#include "common/asset_kind.h"
#include "common/error.h"

typedef struct Pak Pak;

enum { STAGE_SMALLEST = 16, STAGE_LARGEST = 4096 };

typedef struct {
    const char *id, *name, *start;
    const char *language;      /* folded, like every name here but the title's own */
    const char *intro, *outro; /* or "" */
    int stage_width, stage_height;
} TitleFacts;

/* Names, by kind:
 *   SCRIPT      "program": all the scripts, as one .nob. Always there, even with no scripts.
 *   ANIMATION   "pup/idle": a .spr. A sprite is the animations whose names start with its own.
 *   TEXT        "text": the catalogue of a language
 *   FONT        the file as it came; "" is the standard font, which every title has
 *   the rest    the asset's own name */
typedef struct {
    AssetKind kind;
    const char *name;
    const char *language; /* "" for an asset that serves every language */
    uint64_t offset, size;
    Bytes facts; /* aligned to 8: what the player knows of a stream without reading it */
} PakEntry;

Pak *pak_open(const char *path, Error *error);
void pak_close(Pak *pak);
const char *pak_path(const Pak *pak);
const TitleFacts *pak_title(const Pak *pak);

/* In order of kind, name and language. */
size_t pak_entry_count(const Pak *pak);
const PakEntry *pak_entry(const Pak *pak, size_t index);
/* The asset in this language, else in its first part ("es" for "es_mx"), else in none, else in the
 * title's own. NULL if there is none. */
const PakEntry *pak_find(const Pak *pak, AssetKind kind, const char *name, const char *language);

/* Reads a whole asset, and checks it. A message names the title and the asset. One thread at a time
 * may read. */
bool pak_read(Pak *pak, const PakEntry *entry, Arena *arena, Bytes *contents, Error *error);

/* Reads from another file from now on, if that is the very same title. Any thread may meanwhile
 * call pak_path. */
bool pak_move(Pak *pak, const char *path);
/* When the file cannot be read, pak_read calls this, and tries once more if it returns true. */
void pak_on_read_failure(Pak *pak, bool (*recover)(void *context), void *context);

/* Added to a title's path, this names the file where `sam run` leaves a failed build's errors. */
#define PAK_ERRORS_SUFFIX ".errors"

/* What a scene may take in all, and how much of that the player gives to decoded pictures. */
enum { SCENE_BUDGET_KB = 11779, FRAME_CACHE_BYTES = 512 << 10 };

/* A scene's facts. */
typedef struct {
    uint64_t memory; /* bytes while it plays, as the build estimates them */
} SceneFacts;

/* Whether an id is fit to name a title's files: it cannot lead out of a folder, or hide. */
bool pak_id_is_valid(const char *id);
