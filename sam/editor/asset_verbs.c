#include "sam/editor/verbs.h"

#include "common/folder.h"
#include "common/text.h"
#include "sam/edit/asset_edit.h"
#include "sam/edit/import.h"
#include "sam/edit/rename.h"
#include "sam/editor/panes.h"
#include "sam/editor/widgets.h"

#include <string.h>

/* False if the artist would rather not. */
static bool settle_clash(Editor *editor, Import *import) {
    if (!import_clashes(editor->draft, import))
        return true;
    size_t animations = import_animations_replaced(editor->draft, import);
    g_autofree char *loss = g_strdup_printf("\n\nAll %zu of its animations would go. To change "
                                            "just one, right-click the sprite and add it there.",
                                            animations);
    const char *reach = !import_share_of_rival(editor->draft, import) ? "every scene that uses it"
                        : import->into_sprite                         ? "every title that shares it"
                                              : "this title alone: the shared file stays as it is";
    g_autofree char *detail =
        g_strdup_printf("The %s '%s' is there already. Replacing it changes %s.%s",
                        asset_kind_noun(import->into_sprite ? ASSET_ANIMATION : import->kind),
                        import->name, reach, animations > 1 ? loss : "");
    int answer = dialog_ask(editor->window, "Replace it?", detail,
                            (const char *[]){"_Skip", "_Replace", "_Keep Both", NULL});
    if (answer == 2)
        import_keep_both(editor->draft, import);
    return answer > 0;
}

static Import plan_for(Editor *editor, const char *path, ImportTarget target) {
    Point stage = editor_stage_size(editor);
    return (Import){.source = path,
                    .kind = target.place ? ASSET_NONE : asset_browser_kind(editor),
                    .into_sprite = target.into_sprite,
                    .stage_width = (int)stage.x,
                    .stage_height = (int)stage.y,
                    .language =
                        g_intern_string(editor->survey ? editor->survey->title.language : "en")};
}

static void show_imported(Editor *editor, const Import *import, ImportTarget target, int count) {
    enum { STAGGER = 24 };
    const char *name = import->into_sprite ? import->into_sprite : import->name;
    asset_browser_choose(editor, import->kind, name);
    shell_say(editor, "Imported the %s %s.%s",
              asset_kind_noun(import->into_sprite ? ASSET_ANIMATION : import->kind), import->name,
              import->kind == ASSET_SPRITE && !target.into_sprite ? " Drag it onto the stage."
                                                                  : "");
    if (target.place && import->kind != ASSET_SCRIPT)
        verb_place_asset(
            editor, import->kind, name,
            (Point){target.place->x + count * STAGGER, target.place->y + count * STAGGER});
}

/* Their paths, if they are to be one animation; or NULL. A camera numbers its photos in the same
 * way, so the artist is asked. */
static char **ask_for_frames(Editor *editor, char **uris) {
    GPtrArray *list = g_ptr_array_new();
    bool are_here = true;
    for (int i = 0; are_here && uris[i]; i++) {
        g_ptr_array_add(list, g_filename_from_uri(uris[i], NULL, NULL));
        are_here = list->pdata[i] != NULL;
    }
    g_ptr_array_add(list, NULL);
    char **paths = (char **)g_ptr_array_free(list, false);
    if (are_here && import_are_frames(paths) &&
        dialog_ask(editor->window, "Make one animation of these?",
                   "These pictures are numbered like the frames of an animation.",
                   (const char *[]){"_Separate Pictures", "_One Animation", NULL}) == 1)
        return paths;
    g_strfreev(paths);
    return NULL;
}

void verb_import_uris(Editor *editor, char **uris, ImportTarget target) {
    g_auto(GStrv) frames = ask_for_frames(editor, uris);
    g_autoptr(GString) refusals = g_string_new("");
    for (int i = 0; uris[i] && (!frames || i == 0); i++) {
        g_autoptr(GFile) file = g_file_new_for_uri(uris[i]);
        g_autofree char *path = g_file_get_path(file);
        Import import = plan_for(editor, path, target);
        import.frames = frames;
        Error error;
        bool ok = path ? import_plan(&import, &error)
                       : error_set(&error, "%s: save it on this computer first", uris[i]);
        if (ok && settle_clash(editor, &import)) {
            /* Files that came together are one step, unless they are placed in between. */
            workspace_begin(editor->workspace, "Import", "import");
            ok = import_carry_out(editor->workspace, editor->draft, &import, &error);
            editor_changed(editor);
            if (ok)
                show_imported(editor, &import, target, i);
        }
        if (!ok && refusals->len < sizeof error.message)
            g_string_append_printf(refusals, "%s%s", refusals->len ? "\n\n" : "", error.message);
        g_free(import.name);
    }
    workspace_begin(editor->workspace, "Import", NULL);
    if (refusals->len)
        dialog_tell(editor->window, "That cannot be imported", refusals->str);
}

void verb_import(Editor *editor, const char *into_sprite) {
    g_autoptr(GtkFileChooserNative) chooser = gtk_file_chooser_native_new(
        into_sprite ? "Add animations" : "Import pictures, animations and sounds", editor->window,
        GTK_FILE_CHOOSER_ACTION_OPEN, "_Import", NULL);
    gtk_file_chooser_set_select_multiple(GTK_FILE_CHOOSER(chooser), true);
    if (gtk_native_dialog_run(GTK_NATIVE_DIALOG(chooser)) != GTK_RESPONSE_ACCEPT)
        return;
    g_autoptr(GPtrArray) uris = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GSList) chosen = gtk_file_chooser_get_uris(GTK_FILE_CHOOSER(chooser));
    for (GSList *each = chosen; each; each = each->next)
        g_ptr_array_add(uris, each->data);
    g_ptr_array_add(uris, NULL);
    verb_import_uris(editor, (char **)uris->pdata, (ImportTarget){.into_sprite = into_sprite});
}

const char *asset_label(Editor *editor, const TitleFile *file) {
    if (file->kind != ASSET_TEXT)
        return file->name;
    const char *share = draft_share_of(editor->draft, file->short_path);
    g_autofree char *label =
        g_strconcat(file->language, file->name + strlen("text"), share ? " in " : NULL,
                    share ? path_name(share) : NULL, NULL);
    return g_intern_string(label);
}

const TitleFile *asset_file(Editor *editor, AssetKind kind, const char *name) {
    const TitleFolder *title = draft_title(editor->draft);
    for (size_t i = 0; kind == ASSET_TEXT && i < title->files.count; i++)
        if (title->files.items[i].kind == kind &&
            text_same_word(asset_label(editor, &title->files.items[i]), name))
            return &title->files.items[i];
    return draft_find(editor->draft, kind, name);
}

void verb_use_asset(Editor *editor, AssetKind kind, const char *name) {
    const TitleFile *file = asset_file(editor, kind, name);
    if (!file)
        return;
    g_autofree char *path = g_strdup(file->short_path);
    if (kind == ASSET_SCENE)
        editor_open_scene(editor, path);
    else if (kind == ASSET_SCRIPT || kind == ASSET_TEXT || kind == ASSET_EFFECT)
        script_pane_open(editor, path, 1, 0);
    else
        verb_place_asset(editor, kind, name, stage_pane_middle(editor));
    asset_viewer_play(editor);
}

void say_renamed(Editor *editor, const char *name, int changed, int doubtful) {
    g_autofree char *doubt =
        g_strdup_printf(" The old name is still in %d place%s where its meaning is not clear.",
                        doubtful, doubtful == 1 ? "" : "s");
    shell_say(editor, "Renamed to %s, with %d use%s of it.%s", name, changed,
              changed == 1 ? "" : "s", doubtful ? doubt : "");
}

static bool accept_name(Editor *editor, const char *name, const void *context, Error *error) {
    const Choice *asset = context;
    if (strcmp(name, asset->name) == 0)
        return true;
    const TitleFile *file = draft_find(editor->draft, asset->kind, asset->name);
    bool is_scene = file && strcmp(file->short_path, editor->model->file) == 0;
    bool is_script = file && g_strcmp0(file->short_path, script_pane_path(editor)) == 0;
    Renamed renamed;
    workspace_begin(editor->workspace, "Rename", NULL);
    if (!rename_asset(editor->workspace, editor->draft, asset->kind, asset->name, name, &renamed,
                      error))
        return false;
    editor_changed(editor);
    file = draft_find(editor->draft, asset->kind, name);
    if (file && is_script)
        script_pane_open(editor, file->short_path, 0, 0);
    if (file && is_scene)
        editor_open_scene(editor, file->short_path);
    asset_browser_choose(editor, asset->kind, name);
    say_renamed(editor, name, renamed.changed, renamed.doubtful);
    return true;
}

static bool is_own(Editor *editor, AssetKind kind, const char *name) {
    Error error;
    bool ok = asset_check_is_own(editor->draft, kind, name, &error);
    if (!ok)
        dialog_tell(editor->window, "That is shared", error.message);
    return ok;
}

void verb_rename_asset(Editor *editor, AssetKind kind, const char *name) {
    if (!is_own(editor, kind, name))
        return;
    g_autofree char *title = g_strdup_printf("Rename the %s", asset_kind_noun(kind));
    dialog_name(editor, title, "_Rename", name, accept_name, &(Choice){.kind = kind, .name = name});
}

void verb_delete_asset(Editor *editor, AssetKind kind, const char *name) {
    g_autofree char *question = g_strdup_printf("Delete the %s '%s'?", asset_kind_noun(kind), name);
    if (kind == ASSET_TEXT) {
        shell_say(editor, "A language's text cannot be deleted here.");
        return;
    }
    if (!is_own(editor, kind, name))
        return;
    g_autoptr(GPtrArray) users = asset_users(editor->draft, kind, name);
    g_autofree char *uses = list_of_files("\n\nThese use it, and will need mending:", users);
    g_autofree char *detail =
        g_strconcat("Its files leave the title's folder when you save. Undo brings them back.",
                    users->len ? uses : "", NULL);
    if (dialog_ask(editor->window, question, detail,
                   (const char *[]){"_Cancel", "_Delete", NULL}) != 1)
        return;
    workspace_begin(editor->workspace, "Delete", NULL);
    asset_delete(editor->workspace, editor->draft, kind, name);
    editor_changed(editor);
}

typedef struct {
    Editor *editor;
    char **uris;
    Point place;
    bool has_place;
} Drop;

static gboolean import_drop(void *data) {
    Drop *drop = data;
    verb_import_uris(drop->editor, drop->uris,
                     (ImportTarget){.place = drop->has_place ? &drop->place : NULL});
    g_strfreev(drop->uris);
    g_free(drop);
    return G_SOURCE_REMOVE;
}

void verb_import_dropped(Editor *editor, const GtkSelectionData *data, const Point *place) {
    Drop drop = {editor, gtk_selection_data_get_uris(data), place ? *place : (Point){0, 0},
                 place != NULL};
    if (drop.uris)
        g_idle_add(import_drop, g_memdup2(&drop, sizeof drop));
}
