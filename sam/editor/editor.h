/* One window on one title. It owns the documents and the panes. A pane changes the workspace
 * through sam/edit, calls editor_changed, and shows the result when it is next refreshed. */
#pragma once

#include "sam/edit/map_edit.h"
#include "sam/edit/recovery.h"
#include "sam/edit/scene_edit.h"
#include "sam/edit/stage_view.h"
#include "sam/edit/survey.h"

#include <gtk/gtk.h>

typedef enum {
    TOOL_SELECT,
    TOOL_HOT_SPOT,
    TOOL_WORDS,
    TOOL_PATH,
    TOOL_BRUSH, /* this and the rest work on a map's cells */
    TOOL_ERASER,
    TOOL_RECTANGLE,
    TOOL_FILL,
    TOOL_PICK,
} Tool;
typedef enum { PAGE_SCRIPT, PAGE_TILES, PAGE_PROBLEMS, PAGE_OUTPUT } Page;

typedef struct {
    GPtrArray *names; /* folded */
    ItemKind kind;
    int key;         /* of the path that is being edited, or -1 */
    unsigned serial; /* grows when other things are chosen */
} Selection;

typedef struct Editor {
    Workspace *workspace;
    Draft *draft;
    Recovery *recovery;
    SceneModel *model; /* the open scene, always up to date */
    Selection selection;
    Tool tool;
    char tile_symbol; /* that the map tools paint with */
    bool snaps_to_objects, snaps_to_grid, shows_childs_view;

    /* NULL until the first check is done. They may be a moment out of date. */
    Survey *survey;
    unsigned survey_count;
    Pak *preview;
    StageView *view;
    bool view_is_ready; /* it shows the model */

    GtkWindow *window;
    guint refresh_source;
    struct Actions *actions;
    struct AssetBrowser *browser;
    struct AssetViewer *viewer;
    struct Checker *checker;
    struct Inspector *inspector;
    struct Outline *outline;
    struct ProblemList *problems;
    struct Runner *runner;
    struct ScriptPane *script;
    struct Shell *shell;
    struct StagePane *stage;
    struct TilePalette *palette;
    GHashTable *thumbnails;
} Editor;

/* `scene` may be "" for the title's first. */
Editor *editor_open(const char *folder, const char *scene, Error *error);
void editor_close(Editor *editor);

/* Call after changing the workspace. Items of the old model are then gone. */
void editor_changed(Editor *editor);
/* Has every pane bring itself up to date, as soon as events allow. */
void editor_refresh(Editor *editor);
void editor_take_survey(Editor *editor, Survey *survey, const char *new_preview_path);
void editor_undo(Editor *editor);
void editor_redo(Editor *editor);

void editor_open_scene(Editor *editor, const char *path);
/* Folded. The model owns it. */
const char *editor_scene_name(Editor *editor);
/* A key of title.ini without its quotes, or "". The model owns it. */
const char *editor_setting(Editor *editor, const char *key);
Point editor_stage_size(const Editor *editor);
/* The stage, or the background and the maps if they reach further. */
Point editor_world_size(const Editor *editor);

/* selection.c */

/* NULL chooses nothing. */
void editor_select(Editor *editor, ItemKind kind, const char *name);
void editor_select_also(Editor *editor, const char *object, bool selected);
SceneItems editor_selected(const Editor *editor, SceneModel *model);
/* The one thing that is selected, or NULL. */
const SceneItem *editor_only_selected(const Editor *editor);
/* The path that is selected, or that the selected object follows; or NULL. */
const SceneItem *editor_active_path(const Editor *editor);
/* Drops what the model no longer has. */
void editor_check_selection(Editor *editor);
/* Each is the one that is selected, or that goes with it; or NULL. The map has its tileset. */
const SceneItem *editor_active_map(const Editor *editor);
const SceneItem *editor_active_tileset(const Editor *editor);
const SceneItem *editor_map_object(const Editor *editor);
/* The tile of the active tileset that is chosen, as a cell holds it. */
int editor_tile(const Editor *editor);
size_t editor_index_of(const SceneModel *model, const SceneItem *object);
