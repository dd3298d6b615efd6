/* The program behind `sam edit`. */
#include "common/cli.h"
#include "common/folder.h"
#include "common/title_shares.h"
#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <gtksourceview/gtksource.h>
#include <locale.h>

#define PROGRAM "sam edit"

static bool is_new_or_empty(const char *folder) {
    Arena arena = {0};
    FolderEntries entries;
    bool is_empty = !g_file_test(folder, G_FILE_TEST_EXISTS) ||
                    (folder_list(folder, &arena, &entries, &(Error){0}) && entries.count == 0);
    arena_free(&arena);
    return is_empty;
}

/* Any file or folder inside a title stands for the title. */
static char *find_title(const char *path, Error *error) {
    Arena arena = {0};
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    char *folder = g_strdup(title_folder_of(
        folder_exists(whole) ? path_join(&arena, whole, "title.ini") : whole, &arena));
    arena_free(&arena);
    if (!folder)
        error_set(error,
                  "%s: there is no title.ini here, so this is not a title. To make a new "
                  "one, name a new or empty folder",
                  path);
    return folder;
}

static char *welcome(void) {
    for (;;) {
        int answer =
            dialog_ask(NULL, "Welcome to SAM",
                       "A title is a folder of scenes, pictures, sounds and scripts. A new "
                       "one starts as a small game that already plays.",
                       (const char *[]){"_Quit", "_Open a Title…", "_New Title…", NULL});
        char *folder = answer > 0 ? choose_title_folder(NULL, answer == 2) : NULL;
        if (answer <= 0 || folder)
            return folder;
    }
}

static bool wants_new_title(const char *folder) {
    g_autofree char *detail =
        g_strdup_printf("There is none in %s yet. A new title starts as a small game that already "
                        "plays, for you to change.",
                        folder);
    return dialog_ask(NULL, "Make a new title?", detail,
                      (const char *[]){"_Cancel", "_Make It", NULL}) == 1;
}

static int edit(const char *operand, const char *scene) {
    g_autofree char *path = operand ? g_strdup(operand) : welcome();
    bool is_new = path && is_new_or_empty(path);
    if (!path || (is_new && operand && !wants_new_title(path)))
        return EXIT_DONE;
    Error error;
    g_autofree char *folder = !is_new || make_title(path, &error) ? find_title(path, &error) : NULL;
    Editor *editor = folder ? editor_open(folder, scene, &error) : NULL;
    if (!editor) {
        int status = cli_fail(PROGRAM, &error);
        dialog_tell(NULL, "The title cannot be opened", error.message);
        return status;
    }
    verb_offer_recovery(editor);
    gtk_main();
    editor_close(editor);
    /* A conversion may still be running, and libraries must not be shut down under it. */
    quick_exit(EXIT_DONE);
}

int main(int argc, char **argv) {
    const char *scene = "";
    const CliOption options[] = {{"scene", 0, "NAME", "open this scene", .text = &scene}};
    Cli cli = {PROGRAM, "Usage: sam-editor [DIR] [--scene NAME]\nThe program behind 'sam edit'.\n",
               options, COUNT_OF(options), .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    /* A title's files must read the same in every country. In Turkey, "IF" would not match "if". */
    gtk_disable_setlocale();
    setlocale(LC_CTYPE, "C.UTF-8");
    if (!gtk_init_check(NULL, NULL))
        return cli_fail(PROGRAM, &(Error){"there is no display to open a window on"});
    gtk_source_init();
    g_set_application_name("SAM");
    gtk_window_set_default_icon_name("applications-graphics-symbolic");
    return edit(cli.operand_count ? cli.operands[0] : NULL, scene);
}
