/* Brings assets into a title, makes new ones and takes them out, within the step that the caller
 * began. A refusal changes nothing. */
#pragma once

#include "sam/edit/draft.h"

typedef struct {
    const char *source;      /* a file, or a folder of animations or numbered pictures */
    char *const *frames;     /* or NULL: the pictures of one animation, of which `source` is one */
    AssetKind kind;          /* preferred, if the file can be one; or ASSET_NONE */
    const char *into_sprite; /* or NULL: it becomes another animation of this sprite */
    int stage_width, stage_height;
    const char *language; /* of a spoken line */
    /* The caller frees this. */
    char *name;
} Import;

/* Whether some paths, ended by NULL, are numbered like the frames of one animation. */
bool import_are_frames(char *const *paths);
/* Settles its kind and name, and checks that it can be read. */
bool import_plan(Import *import, Error *error);
/* Whether carrying it out would replace an asset. */
bool import_clashes(Draft *draft, const Import *import);
/* The animations that replacing a sprite would take away. */
size_t import_animations_replaced(Draft *draft, const Import *import);
/* Gives it a name that is free. */
void import_keep_both(Draft *draft, Import *import);
bool import_carry_out(Workspace *workspace, Draft *draft, const Import *import, Error *error);

/* A scene or a script with something to start from. Returns its path, which the caller frees. */
char *asset_create(Workspace *workspace, Draft *draft, AssetKind kind, const char *name,
                   Error *error);
/* Its short path with no extension, which the caller frees. */
char *asset_path_stem(const TitleFile *file);
/* In every language. */
void asset_delete(Workspace *workspace, Draft *draft, AssetKind kind, const char *name);

/* Whether the plain backdrop of a sprite's animations is made clear: the option `key`. */
bool sprite_has_key(Workspace *workspace, Draft *draft, const char *sprite);
void sprite_set_key(Workspace *workspace, Draft *draft, const char *sprite, bool has_key);
