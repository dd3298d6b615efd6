/* What the menus, keys and drops do. Each is one step of undo, and says why if it does nothing. */
#pragma once

#include "sam/editor/editor.h"

/* object_verbs.c */
/* Makes an object of a sprite, sets a background, or gives a script to the object at the place. */
void verb_place_asset(Editor *editor, AssetKind kind, const char *name, Point place);
void verb_add_object(Editor *editor, const char *label, const char *name, Point place,
                     const char *lines);
void verb_delete(Editor *editor);
void verb_duplicate(Editor *editor);
void verb_copy(Editor *editor);
void verb_cut(Editor *editor);
void verb_paste(Editor *editor);
void verb_select_all(Editor *editor);
void verb_rename(Editor *editor);
bool verb_rename_selected(Editor *editor, const char *name, Error *error);
/* Opens the selected object's script, after making one if it has none. */
void verb_edit_script(Editor *editor);
void verb_new_script(Editor *editor);
void verb_attach_new_script(Editor *editor);
/* Within the step that the caller began. NULL takes it away. */
void selection_set_script(Editor *editor, const char *script);

/* arrange_verbs.c */
typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT,
    ALIGN_TOP,
    ALIGN_MIDDLE,
    ALIGN_BOTTOM,
} Alignment;
typedef enum { ORDER_FRONT, ORDER_FORWARD, ORDER_BACKWARD, ORDER_BACK } Order;

/* Moves the selection of a model, which may be older than the editor's, by a way in the world. */
void selection_move(Editor *editor, SceneModel *model, Point by);
void verb_nudge(Editor *editor, Point by);
/* One object is aligned with the stage. */
void verb_align(Editor *editor, int alignment);
void verb_spread(Editor *editor, int is_down);
void verb_order(Editor *editor, int order);

/* map_verbs.c */
/* Shows the palette, and selects a map if none is. False if there is none to paint. */
bool verb_find_map(Editor *editor);
void verb_new_map(Editor *editor, const char *tileset);
/* "" makes one with no pictures. With a map, that is one step of undo. */
void verb_new_tileset(Editor *editor, const char *sprite, bool with_map);
/* To the active tileset. "" asks for a name. */
void verb_add_tile(Editor *editor, const char *name);
/* These are for the tile that is chosen. */
void verb_remove_tile(Editor *editor);
void verb_set_tile_kind(Editor *editor, TileKind kind);

/* file_verbs.c */
bool verb_save(Editor *editor);
void verb_show_earlier_versions(Editor *editor);
/* Asks about unsaved work first. */
void verb_quit(Editor *editor);
void verb_offer_recovery(Editor *editor);
void verb_play(Editor *editor, int from_start);
void verb_build(Editor *editor);
void verb_new_scene(Editor *editor);
void verb_other_title(Editor *editor, int is_new);
/* Asks where a new title should go, or which to open. The caller frees the path, or gets NULL. */
char *choose_title_folder(GtkWindow *parent, bool is_new);
bool make_title(const char *folder, Error *error);
/* The arguments end with NULL. */
GSubprocess *start_sam(GSubprocessFlags flags, const char *const *arguments, Error *error);

/* asset_verbs.c */
typedef struct {
    const char *into_sprite; /* or NULL */
    const Point *place;      /* where on the canvas they were dropped, or NULL */
} ImportTarget;

void verb_import_uris(Editor *editor, char **uris, ImportTarget target);
void verb_import(Editor *editor, const char *into_sprite);
/* Once the drop is over, so that the file manager does not wait on a question. */
void verb_import_dropped(Editor *editor, const GtkSelectionData *data, const Point *place);
/* Does the likeliest thing with it: opens it, plays it or puts it on the stage. */
void verb_use_asset(Editor *editor, AssetKind kind, const char *name);
void verb_rename_asset(Editor *editor, AssetKind kind, const char *name);
void verb_delete_asset(Editor *editor, AssetKind kind, const char *name);
/* Its name. Texts add up, so one is known by its place: "en", "en/farm" or "en in common". */
const char *asset_label(Editor *editor, const TitleFile *file);
/* By that label; or NULL. */
const TitleFile *asset_file(Editor *editor, AssetKind kind, const char *name);
void say_renamed(Editor *editor, const char *name, int changed, int doubtful);
