/* Brings files into a title as assets, within the step that the caller began. A refusal changes
 * nothing. */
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
/* The shared folder that holds that asset, or NULL. A whole asset there is left as it is, and the
 * import hides it from this title; one animation of a sprite is replaced for every title. */
const char *import_share_of_rival(Draft *draft, const Import *import);
/* The animations that replacing a sprite would take away. */
size_t import_animations_replaced(Draft *draft, const Import *import);
/* Gives it a name that is free. */
void import_keep_both(Draft *draft, Import *import);
bool import_carry_out(Workspace *workspace, Draft *draft, const Import *import, Error *error);
