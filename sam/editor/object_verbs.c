#include "sam/editor/verbs.h"

#include "sam/edit/asset_edit.h"
#include "sam/edit/rename.h"
#include "sam/edit/script_index.h"
#include "sam/editor/panes.h"
#include "sam/editor/widgets.h"

#include <math.h>
#include <string.h>

void verb_add_object(Editor *editor, const char *label, const char *name, Point place,
                     const char *lines) {
    g_autofree char *all =
        g_strdup_printf("%sx = %ld\ny = %ld\n", lines, lround(place.x), lround(place.y));
    workspace_begin(editor->workspace, label, NULL);
    editor_select(editor, ITEM_OBJECT, scene_add_item(editor->model, ITEM_OBJECT, name, all));
    editor_changed(editor);
    stage_pane_focus(editor);
}

/* Values that were the old script's would each be an error under the new one. */
void selection_set_script(Editor *editor, const char *script) {
    SceneItems objects = editor_selected(editor, editor->model);
    g_autoptr(ScriptIndex) index = script_index_create(editor->workspace, editor->draft);
    g_autofree char *value = script ? ini_value_quoted(script, false) : NULL;
    for (size_t i = 0; i < objects.count; i++) {
        const IniSection *section = objects.items[i]->section;
        for (size_t j = 0; j < section->entries.count; j++) {
            const char *key = section->entries.items[j].key, *dot = strchr(key, '.');
            if (dot && !script_index_property(index, script, dot + 1 + strspn(dot + 1, " \t")))
                item_set(editor->model, objects.items[i], key, NULL);
        }
        item_set(editor->model, objects.items[i], "script", value);
    }
}

static void place_script(Editor *editor, const char *name, Point place) {
    int index = editor->view_is_ready ? stage_view_pick(editor->view, place) : -1;
    if (index < 0) {
        shell_say(editor, "Drop a script on the object that should run it.");
        return;
    }
    editor_select(editor, ITEM_OBJECT, editor->model->objects.items[index].name);
    shell_say(editor, "%s now runs the script %s.", editor->model->objects.items[index].name, name);
    workspace_begin(editor->workspace, "Attach Script", NULL);
    selection_set_script(editor, name);
    editor_changed(editor);
}

void verb_place_asset(Editor *editor, AssetKind kind, const char *name, Point place) {
    g_autofree char *value = ini_value_quoted(name, false);
    g_autofree char *line = g_strdup_printf("%s = %s\n", asset_kind_noun(kind), value);
    if (kind == ASSET_SPRITE) {
        verb_add_object(editor, "Add Object", name, place, line);
        shell_say(editor, "Give it a script, on the right, to make it do something.");
    } else if (kind == ASSET_FONT) {
        g_autofree char *lines = g_strconcat("text = Hello\n", line, NULL);
        verb_add_object(editor, "Add Words", "words", place, lines);
    } else if (kind == ASSET_BACKGROUND) {
        workspace_begin(editor->workspace, "Set Background", NULL);
        scene_set(editor->model, "background", value);
        editor_changed(editor);
    } else if (kind == ASSET_SCRIPT) {
        place_script(editor, name, place);
    } else {
        static const char *const calls[ASSET_KIND_COUNT] = {
            [ASSET_SOUND] = "Sound", [ASSET_LINE] = "Say",       [ASSET_SONG] = "Music",
            [ASSET_MOVIE] = "Movie", [ASSET_EFFECT] = "ME.Emit", [ASSET_SCENE] = "GoScene"};
        if (calls[kind])
            shell_say(editor, "To use this %s, write in a script:  %s \"%s\"",
                      asset_kind_noun(kind), calls[kind], name);
    }
}

/* What goes from an included scene goes from scenes that are out of sight, so that is said. */
static void delete_selected(Editor *editor, const char *label) {
    SceneItems items = editor_selected(editor, editor->model);
    for (size_t i = 0; i < items.count; i++)
        if (draft_share_of(editor->draft, items.items[i]->file))
            shell_say(editor, "%s is gone from every title that shares %s. Ctrl+Z brings it back.",
                      items.items[i]->name, items.items[i]->file);
        else if (items.items[i]->is_included)
            shell_say(editor,
                      "%s is gone from every scene that includes %s. Ctrl+Z brings it back.",
                      items.items[i]->name, items.items[i]->file);
    workspace_begin(editor->workspace, label, NULL);
    scene_delete(editor->model, items);
}

void verb_delete(Editor *editor) {
    if (asset_browser_delete(editor))
        return;
    const SceneItem *path = editor_active_path(editor);
    Error error;
    if (path && editor->selection.key >= 0) {
        workspace_begin(editor->workspace, "Delete Key", NULL);
        if (!path_remove_key(editor->model, path, (size_t)editor->selection.key, &error))
            shell_say(editor, "%s", error.message);
    } else {
        delete_selected(editor, "Delete");
    }
    editor_changed(editor);
}

static void paste(Editor *editor, const char *label, const char *text) {
    workspace_begin(editor->workspace, label, NULL);
    TitleNames names = scene_paste(editor->model, text);
    editor_select(editor, ITEM_OBJECT, NULL);
    for (size_t i = 0; i < names.count; i++)
        editor_select_also(editor, names.items[i], true);
    editor_changed(editor);
}

void verb_duplicate(Editor *editor) {
    g_autofree char *text = scene_copy(editor->model, editor_selected(editor, editor->model));
    paste(editor, "Duplicate", text);
}

void verb_copy(Editor *editor) {
    g_autofree char *text = scene_copy(editor->model, editor_selected(editor, editor->model));
    gtk_clipboard_set_text(gtk_clipboard_get(GDK_SELECTION_CLIPBOARD), text, -1);
}

void verb_cut(Editor *editor) {
    verb_copy(editor);
    delete_selected(editor, "Cut");
    editor_changed(editor);
}

void verb_paste(Editor *editor) {
    GtkClipboard *clipboard = gtk_clipboard_get(GDK_SELECTION_CLIPBOARD);
    g_auto(GStrv) uris = gtk_clipboard_wait_for_uris(clipboard);
    g_autofree char *text = uris ? NULL : gtk_clipboard_wait_for_text(clipboard);
    if (uris)
        verb_import_uris(editor, uris, (ImportTarget){0});
    else if (text)
        paste(editor, "Paste", text);
}

void verb_select_all(Editor *editor) {
    editor_select(editor, ITEM_OBJECT, NULL);
    for (size_t i = 0; i < editor->model->objects.count; i++)
        if (!editor->model->objects.items[i].is_included)
            editor_select_also(editor, editor->model->objects.items[i].name, true);
}

bool verb_rename_selected(Editor *editor, const char *name, Error *error) {
    const SceneItem *item = editor_only_selected(editor);
    if (!item || strcmp(item->name, name) == 0)
        return true;
    Renamed renamed;
    workspace_begin(editor->workspace, "Rename", NULL);
    if (!rename_item(editor->model, item, name, &renamed, error))
        return false;
    editor_select(editor, item->kind, name);
    editor_changed(editor);
    say_renamed(editor, name, renamed.changed, renamed.doubtful);
    return true;
}

static bool accept_new_name(Editor *editor, const char *name, const void *unused G_GNUC_UNUSED,
                            Error *error) {
    return verb_rename_selected(editor, name, error);
}

void verb_rename(Editor *editor) {
    if (asset_browser_rename(editor))
        return;
    const SceneItem *item = editor_only_selected(editor);
    g_autofree char *title = g_strconcat("Rename the ", item_noun(editor->selection.kind), NULL);
    if (item)
        dialog_name(editor, title, "_Rename", item->name, accept_new_name, NULL);
    else
        shell_say(editor, "Select one thing to rename.");
}

static bool accept_script(Editor *editor, const char *name, const void *attaches, Error *error) {
    workspace_begin(editor->workspace, "New Script", NULL);
    g_autofree char *path =
        asset_create(editor->workspace, editor->draft, ASSET_SCRIPT, name, error);
    if (!path)
        return false;
    if (attaches && editor->selection.kind == ITEM_OBJECT)
        selection_set_script(editor, name);
    editor_changed(editor);
    script_pane_open(editor, path, 3, G_MAXINT);
    shell_say(editor, "Write what it does, and press F5 to try it.");
    return true;
}

void verb_attach_new_script(Editor *editor) {
    const SceneItem *object = editor_only_selected(editor);
    const char *name =
        object && !draft_find(editor->draft, ASSET_SCRIPT, object->name) ? object->name : "";
    dialog_name(editor, "Name the new script", "C_reate", name, accept_script, editor);
}

void verb_new_script(Editor *editor) {
    dialog_name(editor, "Name the new script", "C_reate", "", accept_script, NULL);
}

void verb_edit_script(Editor *editor) {
    const SceneItem *object = editor_only_selected(editor);
    if (!object || object->kind != ITEM_OBJECT)
        return;
    const char *name = item_text(editor->model, object, "script");
    const TitleFile *file = name ? draft_find(editor->draft, ASSET_SCRIPT, name) : NULL;
    if (file)
        script_pane_open(editor, file->short_path, 1, 0);
    else
        verb_attach_new_script(editor);
}
