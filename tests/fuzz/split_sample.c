/* Usage: split_sample TITLE.pak FOLDER
 * Writes each asset as FOLDER/KIND-NUMBER, with a painting, for the targets to start from. Writes
 * the title again as FOLDER/title.small, with its painted font in place of the standard one. */
#include "common/cli.h"
#include "common/file.h"
#include "common/pak_format.h"
#include "player/system/canvas.h"

static bool read_asset(Pak *pak, const PakEntry *entry, Arena *arena, Bytes *bytes, Error *error) {
    if (entry->kind == ASSET_FONT)
        entry = pak_find(pak, ASSET_FONT, "chalk", "");
    return (entry || error_set(error, "the title has no font 'chalk'")) &&
           pak_read(pak, entry, arena, bytes, error);
}

static bool split(Pak *pak, const char *folder, FILE *title, Arena *arena, Error *error) {
    ContainerWriter writer;
    size_t count = pak_entry_count(pak);
    bool ok = pak_write_index(&writer, title, pak_title(pak), pak_entry(pak, 0), count, error);
    for (size_t i = 0; ok && i < count; i++) {
        const PakEntry *entry = pak_entry(pak, i);
        const char *path =
            arena_format(arena, "%s/%s-%zu", folder, asset_kind_noun(entry->kind), i);
        Bytes bytes = {0};
        ok = read_asset(pak, entry, arena, &bytes, error) && file_write(path, bytes, error);
        container_add(&writer, TAG_PAK_ASSET, bytes);
    }
    return container_finish(&writer, ok ? error : &(Error){0}) && ok;
}

static bool write_painting(const char *path, Error *error) {
    Canvas *canvas = canvas_create(24, 10, error);
    if (!canvas)
        return false;
    Buffer saved = {0};
    canvas_stroke(canvas, (Brush){.colour = 0x7C00, .width = 3}, 1, 1, 20, 8);
    bool ok = canvas_save(canvas, &saved, error) && file_write(path, buffer_bytes(&saved), error);
    buffer_free(&saved);
    canvas_free(canvas);
    return ok;
}

int main(int argc, char **argv) {
    if (argc != 3)
        return EXIT_BAD_USAGE;
    Arena arena = {0};
    OutputFile title = {0};
    Error error;
    Pak *pak = pak_open(argv[1], &error);
    bool ok = pak && output_open(&title, arena_format(&arena, "%s/title.small", argv[2]), &error) &&
              split(pak, argv[2], title.stream, &arena, &error) && output_commit(&title, &error) &&
              write_painting(arena_format(&arena, "%s/painting", argv[2]), &error);
    output_abandon(&title);
    pak_close(pak);
    arena_free(&arena);
    return ok ? EXIT_DONE : cli_fail("split_sample", &error);
}
