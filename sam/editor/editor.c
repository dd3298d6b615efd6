#include "sam/editor/panes.h"

#include "common/folder.h"

#include "sam/editor/widgets.h"
#include "sam/project/document.h"

#include <string.h>

static const char *setting_of(Editor *editor, const char *key, Arena *arena) {
    IniText ini = ini_text_open(editor->workspace, draft_settings_path(editor->draft));
    const char *value = "";
    for (size_t i = 0; i < ini.file.sections.count; i++) {
        const IniEntry *entry = ini_section_find(&ini.file.sections.items[i], key);
        if (entry)
            value = arena_string(arena, value_text(entry->value, arena));
    }
    ini_text_close(&ini);
    return value;
}

const char *editor_setting(Editor *editor, const char *key) {
    return setting_of(editor, key, &editor->model->arena);
}

/* The title's first scene, or any, or else where one would go. */
static char *usual_scene(Editor *editor) {
    Arena arena = {0};
    const TitleFile *scene =
        draft_find(editor->draft, ASSET_SCENE, setting_of(editor, "start", &arena));
    arena_free(&arena);
    const TitleFolder *title = draft_title(editor->draft);
    if (!scene && title->names[ASSET_SCENE].count)
        scene = draft_find(editor->draft, ASSET_SCENE, title->names[ASSET_SCENE].items[0]);
    return scene ? g_strdup(scene->short_path)
                 : draft_new_path(editor->draft, "scenes", "start.sam");
}

static void read_model(Editor *editor, const char *path) {
    g_autofree char *existing =
        path && workspace_get(editor->workspace, path) ? g_strdup(path) : usual_scene(editor);
    g_clear_pointer(&editor->model, scene_model_free);
    editor->model = scene_model_read(editor->workspace, editor->draft, existing);
    editor_check_selection(editor);
}

Editor *editor_open(const char *folder, const char *scene, Error *error) {
    Workspace *workspace = workspace_open(folder);
    Draft *draft = draft_open(workspace, error);
    const TitleFile *first = draft ? draft_find(draft, ASSET_SCENE, scene) : NULL;
    if (draft && *scene && !first) {
        error_set(error, "%s: there is no scene '%s'", folder, scene);
        g_clear_pointer(&draft, draft_close);
    }
    if (!draft) {
        workspace_free(workspace);
        return NULL;
    }
    Editor *editor = g_new(Editor, 1);
    *editor = (Editor){.workspace = workspace,
                       .draft = draft,
                       .recovery = recovery_open(draft_home(draft)),
                       .selection = {.names = g_ptr_array_new_with_free_func(g_free), .key = -1},
                       .snaps_to_objects = true,
                       .thumbnails =
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref)};
    read_model(editor, first ? first->short_path : NULL);
    shell_create(editor);
    checker_start(editor);
    editor_refresh(editor);
    return editor;
}

static void close_preview(Editor *editor) {
    asset_viewer_release(editor);
    editor->view_is_ready = false;
    g_clear_pointer(&editor->view, stage_view_close);
    g_clear_pointer(&editor->preview, pak_close);
}

/* The window is left to the end of the program: taking it apart would only set off its signals. */
void editor_close(Editor *editor) {
    gtk_widget_hide(GTK_WIDGET(editor->window));
    gdk_display_flush(gdk_display_get_default());
    runner_stop(editor);
    close_preview(editor);
    draft_close(editor->draft);
}

static gboolean refresh_panes(void *data) {
    Editor *editor = data;
    editor->refresh_source = 0;
    if (editor->tool >= TOOL_BRUSH && !editor_map_object(editor))
        editor->tool = TOOL_SELECT;
    stage_pane_refresh(editor);
    outline_refresh(editor);
    inspector_refresh(editor);
    script_pane_follow_selection(editor);
    script_pane_refresh(editor);
    tile_palette_refresh(editor);
    if (!stage_pane_is_busy(editor)) {
        asset_browser_refresh(editor);
        asset_viewer_refresh(editor);
    }
    problem_list_refresh(editor);
    actions_refresh(editor);
    shell_refresh(editor);
    return G_SOURCE_REMOVE;
}

void editor_refresh(Editor *editor) {
    if (!editor->refresh_source)
        editor->refresh_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, refresh_panes, editor, NULL);
}

void editor_changed(Editor *editor) {
    read_model(editor, editor->model->file);
    stage_pane_show_model(editor);
    checker_note_change(editor);
    editor_refresh(editor);
}

void editor_take_survey(Editor *editor, Survey *survey, const char *new_preview_path) {
    g_clear_pointer(&editor->survey, survey_free);
    editor->survey = survey;
    editor->survey_count++;
    if (new_preview_path) {
        Error error;
        close_preview(editor);
        editor->preview = pak_open(new_preview_path, &error);
        editor->view = editor->preview ? stage_view_open(new_preview_path, &error) : NULL;
        if (!editor->view)
            shell_say(editor, "%s", error.message);
        stage_pane_show_model(editor);
    }
    editor_refresh(editor);
}

void editor_open_scene(Editor *editor, const char *path) {
    if (strcmp(path, editor->model->file) == 0)
        return;
    stage_pane_cancel(editor);
    editor_select(editor, ITEM_OBJECT, NULL);
    read_model(editor, path);
    stage_pane_show_model(editor);
    stage_pane_zoom(editor, 0);
}

static bool is_showing(const Editor *editor, const char *path) {
    for (size_t i = 0; i < editor->model->files.count; i++)
        if (strcmp(editor->model->files.items[i], path) == 0)
            return true;
    return g_strcmp0(path, script_pane_path(editor)) == 0;
}

/* A change that is undone out of sight would be a puzzle, so its file comes into view. */
static void travel(Editor *editor, const char *verb, const char *label,
                   const char *(*step)(Workspace *)) {
    if (!label)
        return;
    shell_say(editor, "%s: %s", verb, label);
    const char *path = step(editor->workspace);
    bool is_hidden = !is_showing(editor, path) && workspace_get(editor->workspace, path);
    bool had_scene = workspace_get(editor->workspace, editor->model->file);
    editor_changed(editor);
    if (is_hidden && path_has_extension(path, "sam") &&
        (!had_scene || !g_str_has_prefix(label, "Rename")))
        editor_open_scene(editor, path);
    else if (is_hidden && strcmp(label, "Typing") == 0)
        script_pane_open(editor, path, 0, 0);
}

void editor_undo(Editor *editor) {
    travel(editor, "Undone", workspace_undo_label(editor->workspace), workspace_undo);
}

void editor_redo(Editor *editor) {
    travel(editor, "Redone", workspace_redo_label(editor->workspace), workspace_redo);
}

const char *editor_scene_name(Editor *editor) {
    return name_fold(path_stem(&editor->model->arena, editor->model->file), &editor->model->arena);
}

Point editor_stage_size(const Editor *editor) {
    return editor->survey
               ? (Point){editor->survey->title.stage_width, editor->survey->title.stage_height}
               : (Point){640, 480};
}

Point editor_world_size(const Editor *editor) {
    Point stage = editor_stage_size(editor);
    Point shown = editor->view_is_ready ? stage_view_world_size(editor->view) : stage;
    return (Point){MAX(stage.x, shown.x), MAX(stage.y, shown.y)};
}
