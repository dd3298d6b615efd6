/* The files of a title, each with the kind, name and language that its place gives it
 * (docs/titles.md). Only title.ini is opened, for the folders that it shares. The arena owns
 * everything. */
#pragma once

#include "common/asset_kind.h"
#include "common/error.h"
#include "common/title_names.h"

enum { DEEPEST_FOLDER = 8 };

/* A sprite is one ASSET_SPRITE, for its folder or its lone file, and an ASSET_ANIMATION named
 * "pup/idle" for each animation. A PO file is the ASSET_TEXT "text" of its language. */
typedef struct {
    AssetKind kind;
    const char *name;       /* folded */
    const char *language;   /* as language_fold gives it, or "" */
    const char *path;       /* begins with the title's path as it was given */
    const char *short_path; /* the rest of it: "props/duck.png" */
    int row;                /* in title_files.def */
    bool is_folder;
    int source;            /* 0 for the title's own, or else which of its shared folders, from 1 */
    TitleNames companions; /* paths of its options or timings, for whoever knows which they are */
} TitleFile;

typedef struct {
    const char *path, *message;
    int line; /* or 0 */
} TitleMistake;

typedef struct {
    const char *path;
    const char *settings_path;  /* of title.ini, or NULL */
    ARRAY_OF(TitleFile) hidden; /* shared files that give way to another of their name */
    TitleNames shared;          /* paths of the folders that it `shares` */
    ARRAY_OF(TitleFile) files;  /* in order of kind, name and language */
    TitleNames others;          /* paths of the files in asset folders that are not assets */
    /* What is wrong with the layout. Of two files with one name, `files` holds the first. */
    ARRAY_OF(TitleMistake) mistakes;
    /* Folded, in order, each once. An animation's is without its sprite's: "idle". */
    TitleNames names[ASSET_KIND_COUNT];
} TitleFolder;

/* False only when the folder itself cannot be read, or memory runs out. */
bool title_folder_scan(TitleFolder *title, const char *path, Arena *arena, Error *error);

/* The usual folder for a kind, as "props/", or NULL. */
const char *title_folder_for(AssetKind kind, Arena *arena);

/* Whether `names` has every name of a kind. Markers, paths and texts are named inside files, and so
 * is a line that is written but not yet recorded. */
bool title_folder_knows(const TitleFolder *title, AssetKind kind);
