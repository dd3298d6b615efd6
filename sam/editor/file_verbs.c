#include "sam/editor/verbs.h"

#include "common/folder.h"
#include "sam/edit/asset_edit.h"
#include "sam/edit/earlier_versions.h"
#include "sam/editor/panes.h"
#include "sam/editor/widgets.h"
#include "sam/sibling.h"

#include <string.h>

static bool may_replace_read_only(Editor *editor) {
    g_autoptr(GPtrArray) paths = workspace_read_only(editor->workspace);
    g_autofree char *detail = list_of_files("Someone may have locked these on purpose:", paths);
    return paths->len == 0 || dialog_ask(editor->window, "Change files that are read-only?", detail,
                                         (const char *[]){"_Save Anyway", "_Cancel", NULL}) == 0;
}

bool verb_save(Editor *editor) {
    inspector_finish_typing(editor);
    if (!checker_notice_disk(editor) || !may_replace_read_only(editor)) {
        shell_say(editor, "Nothing was saved.");
        return false;
    }
    /* With the copy up to date, a save that is cut short can be finished next time. */
    recovery_store(editor->recovery, editor->workspace, &(Error){0});
    Error error;
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    if (!earlier_versions_keep(draft_home(editor->draft), editor->workspace, now,
                               (uint64_t)EARLIER_VERSION_MEGABYTES << 20, &error) &&
        dialog_ask(editor->window, "The earlier versions cannot be kept", error.message,
                   (const char *[]){"_Save Anyway", "_Cancel", NULL}) != 0)
        return false;
    bool ok = workspace_save(editor->workspace, &error);
    draft_relist(editor->draft);
    recovery_store(editor->recovery, editor->workspace, &(Error){0});
    editor_refresh(editor);
    shell_say(editor, ok ? "Saved." : "Your changes are not all saved.");
    if (!ok)
        dialog_tell(editor->window, "Your changes could not all be saved", error.message);
    return ok;
}

void verb_show_earlier_versions(Editor *editor) {
    g_autofree char *folder = earlier_versions_folder(draft_home(editor->draft));
    g_autofree char *uri = g_filename_to_uri(folder, NULL, NULL);
    g_autofree char *detail =
        g_strdup_printf("Each file that a save replaces or removes is kept for %d days, up to %d "
                        "MB in all, in\n\n%s\n\n"
                        "To go back to one, copy it into the title's folder.",
                        EARLIER_VERSION_DAYS, EARLIER_VERSION_MEGABYTES, folder);
    g_autoptr(GError) failure = NULL;
    if (dialog_ask(editor->window, "Earlier versions", detail,
                   (const char *[]){"_Close", "_Open the Folder", NULL}) == 1 &&
        folder_create(folder, &(Error){0}) &&
        !gtk_show_uri_on_window(editor->window, uri, GDK_CURRENT_TIME, &failure))
        dialog_tell(editor->window, "The folder cannot be opened", failure->message);
}

void verb_quit(Editor *editor) {
    inspector_finish_typing(editor);
    if (workspace_is_unsaved(editor->workspace)) {
        g_autoptr(GPtrArray) paths = workspace_unsaved(editor->workspace);
        g_autofree char *detail = list_of_files("These files have changed:", paths);
        int answer = dialog_ask(editor->window, "Save your changes before closing?", detail,
                                (const char *[]){"_Don't Save", "_Cancel", "_Save", NULL});
        if (answer != 0 && (answer != 2 || !verb_save(editor)))
            return;
    }
    recovery_discard(editor->recovery);
    gtk_main_quit();
}

void verb_offer_recovery(Editor *editor) {
    if (!recovery_exists(editor->recovery))
        return;
    if (dialog_ask(editor->window, "Bring back your unsaved changes?",
                   "SAM did not close properly last time, but it kept a copy of what you had not "
                   "saved. After bringing it back, you can still undo that.",
                   (const char *[]){"_Throw Them Away", "_Bring Them Back", NULL}) == 0) {
        recovery_discard(editor->recovery);
        return;
    }
    Error error;
    bool ok = recovery_restore(editor->recovery, editor->workspace, &error);
    checker_notice_disk(editor);
    if (ok)
        shell_say(editor, "Your changes are back. Save to keep them.");
    else
        dialog_tell(editor->window, "Some changes could not be brought back", error.message);
}

void verb_play(Editor *editor, int from_start) {
    if (verb_save(editor))
        runner_play(editor, from_start ? NULL : editor_scene_name(editor));
}

static GtkFileChooser *new_chooser(GtkWindow *parent, const char *title,
                                   GtkFileChooserAction action, const char *button) {
    return GTK_FILE_CHOOSER(gtk_file_chooser_native_new(title, parent, action, button, NULL));
}

static char *run_chooser(GtkFileChooser *chooser) {
    char *path = gtk_native_dialog_run(GTK_NATIVE_DIALOG(chooser)) == GTK_RESPONSE_ACCEPT
                     ? gtk_file_chooser_get_filename(chooser)
                     : NULL;
    g_object_unref(chooser);
    return path;
}

void verb_build(Editor *editor) {
    if (!verb_save(editor))
        return;
    GtkFileChooser *chooser =
        new_chooser(editor->window, "Build the title", GTK_FILE_CHOOSER_ACTION_SAVE, "_Build");
    g_autofree char *beside = g_path_get_dirname(workspace_folder(editor->workspace));
    g_autofree char *name = g_strconcat(editor_setting(editor, "id"), ".pak", NULL);
    gtk_file_chooser_set_current_folder(chooser, beside);
    gtk_file_chooser_set_current_name(chooser, name);
    gtk_file_chooser_set_do_overwrite_confirmation(chooser, true);
    g_autofree char *output = run_chooser(chooser);
    if (output)
        runner_build(editor, output);
}

static bool accept_scene(Editor *editor, const char *name, const void *unused G_GNUC_UNUSED,
                         Error *error) {
    workspace_begin(editor->workspace, "New Scene", NULL);
    g_autofree char *path =
        asset_create(editor->workspace, editor->draft, ASSET_SCENE, name, error);
    if (!path)
        return false;
    editor_changed(editor);
    editor_open_scene(editor, path);
    shell_say(editor, "A script leads here with:  GoScene \"%s\"", name);
    return true;
}

void verb_new_scene(Editor *editor) {
    dialog_name(editor, "Name the new scene", "C_reate", "", accept_scene, NULL);
}

char *choose_title_folder(GtkWindow *parent, bool is_new) {
    return run_chooser(is_new ? new_chooser(parent, "Name the new title's folder",
                                            GTK_FILE_CHOOSER_ACTION_CREATE_FOLDER, "C_reate")
                              : new_chooser(parent, "Choose a title's folder",
                                            GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, "_Open"));
}

GSubprocess *start_sam(GSubprocessFlags flags, const char *const *arguments, Error *error) {
    Arena arena = {0};
    const char *sam = sibling_program("sam", &arena, error);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    g_ptr_array_add(words, (char *)sam);
    do
        g_ptr_array_add(words, (char *)*arguments);
    while (*arguments++);
    g_autoptr(GError) failure = NULL;
    GSubprocess *process = sam ? g_subprocess_newv((void *)words->pdata, flags, &failure) : NULL;
    if (failure)
        error_set(error, "%s", failure->message);
    arena_free(&arena);
    return process;
}

bool make_title(const char *folder, Error *error) {
    g_autoptr(GSubprocess) process =
        start_sam(G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                  (const char *[]){"new", "--", folder, NULL}, error);
    g_autofree char *said = NULL;
    return process && ((g_subprocess_communicate_utf8(process, NULL, NULL, NULL, &said, NULL) &&
                        g_subprocess_get_successful(process)) ||
                       error_set(error, "%s", said ? g_strchomp(said) : "it cannot be made"));
}

void verb_other_title(Editor *editor, int is_new) {
    g_autofree char *folder = choose_title_folder(editor->window, is_new);
    if (!folder)
        return;
    Error error;
    g_autoptr(GSubprocess) other =
        !is_new || make_title(folder, &error)
            ? start_sam(G_SUBPROCESS_FLAGS_NONE, (const char *[]){"edit", "--", folder, NULL},
                        &error)
            : NULL;
    if (!other)
        dialog_tell(editor->window, "The title cannot be opened", error.message);
}
