#include "common/array.h"
#include "common/file.h"
#include "common/folder.h"
#include "common/os.h"
#include "common/text.h"
#include "sam/commands.h"
#include "sam/starter_media.h"

#include <ctype.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *path, *text;
} texts[] = {
#include <sam_starter.inc> /* made by mk/sam.mk from sam/starter/ */
};

typedef struct {
    const char *folder;
    Arena arena;
    ARRAY_OF(const char *) made; /* files and folders, to take away after a failure */
} NewTitle;

static bool make_folder(NewTitle *title, const char *path, Error *error) {
    if (!path)
        return error_no_memory(error);
    if (folder_exists(path))
        return true;
    const char *parent = path_folder(&title->arena, path);
    return (!parent || strcmp(parent, path) == 0 || make_folder(title, parent, error)) &&
           folder_create(path, error) &&
           (ARRAY_PUSH_IN(&title->arena, &title->made, path) || error_no_memory(error));
}

/* The whole path of a file that may now be written, or NULL. */
static const char *prepare(NewTitle *title, const char *short_path, Error *error) {
    const char *path = path_join(&title->arena, title->folder, short_path);
    bool ok = make_folder(title, path ? path_folder(&title->arena, path) : NULL, error) &&
              (ARRAY_PUSH_IN(&title->arena, &title->made, path) || error_no_memory(error));
    return ok ? path : NULL;
}

static bool write_text(NewTitle *title, const char *short_path, const char *text, Error *error) {
    const char *path = prepare(title, short_path, error);
    return path && file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}, error);
}

/* The folder's name as it is, and as an id: "My Farm!" is "my-farm". */
static void append_names(Buffer *settings, const char *folder_name) {
    enum { LONGEST = 60 };
    Bytes bytes = {(const uint8_t *)folder_name, strnlen(folder_name, LONGEST)};
    size_t length = text_valid_length(bytes), id_length = 0;
    char id[LONGEST + 1] = "";
    buffer_append_text(settings, "name = \"");
    for (size_t i = 0; i < length; i++) {
        uint8_t letter = bytes.data[i];
        buffer_append_byte(settings, letter == '"' ? '\'' : letter < ' ' ? ' ' : letter);
        if (isalnum(letter) || letter >= 0x80)
            id[id_length++] = (char)tolower(letter);
        else if (id_length && id[id_length - 1] != '-')
            id[id_length++] = '-';
    }
    if (id_length && id[id_length - 1] == '-')
        id[--id_length] = 0;
    buffer_format(settings,
                  "%s\"\n; Saved games are kept under the id, so settle it early.\nid = %s\n",
                  length ? "" : "My title", id_length ? id : "my-title");
}

static bool write_settings(NewTitle *title, Error *error) {
    char *whole_path = os_real_path(title->folder);
    Buffer settings = {0};
    buffer_append_text(&settings, "; Build this folder with 'sam build', and play the result with "
                                  "'tumblebrick'.\n[title]\n");
    append_names(&settings, path_name(whole_path ? whole_path : title->folder));
    buffer_append_text(&settings, "; The first scene: scenes/day.sam.\nstart = day\n\n"
                                  "; These may be left out.\nstage = 640x480\nlanguage = en\n");
    bool ok = buffer_check(&settings, error) &&
              write_text(title, "title.ini", buffer_text(&settings), error);
    buffer_free(&settings);
    free(whole_path);
    return ok;
}

static bool write_title(NewTitle *title, Error *error) {
    FolderEntries entries;
    if (!make_folder(title, title->folder, error) ||
        !folder_list(title->folder, &title->arena, &entries, error))
        return false;
    if (entries.count)
        return error_set(error, "%s: the folder is not empty. Choose a new name", title->folder);
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (!write_text(title, texts[i].path, texts[i].text, error))
            return false;
    for (size_t i = 0; starter_media_path(i); i++) {
        const char *path = prepare(title, starter_media_path(i), error);
        if (!path || !starter_media_write(i, path, error))
            return false;
    }
    return write_settings(title, error);
}

int command_new(int argc, char **argv) {
    Cli cli = {"sam new",
               "Usage: sam new DIR\n"
               "Makes a small title that already plays, in a new or empty folder.\n",
               .fewest_operands = 1, .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    NewTitle title = {.folder = cli.operands[0]};
    Error error;
    bool ok = write_title(&title, &error);
    for (size_t i = title.made.count; !ok && i-- > 0;)
        if (remove(title.made.items[i]) != 0)
            rmdir(title.made.items[i]); /* on Windows, remove takes only files */
    arena_free(&title.arena);
    if (!ok)
        return cli_fail(cli.program, &error);
    printf("Made a title in %s. To play it:\n  sam build \"%s\" -o title.pak\n"
           "  tumblebrick title.pak\n",
           title.folder, title.folder);
    return EXIT_DONE;
}
