#include "sam/edit/import.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/text.h"
#include "sam/edit/asset_edit.h"
#include "sam/edit/scene_edit.h"
#include "tools/media/picture_files.h"
#include "tools/media/picture_reader.h"

#include <string.h>

enum { LARGEST_SIDE = 16384, DEEPEST_DROPPED_FOLDER = 3, LONGEST_EFFECT_BYTES = 4 << 20 };

static const struct {
    AssetKind kind;
    const char *folders, *extensions;
} rows[] = {
#define TITLE_FILE(kind, folders, extensions, converter) {ASSET_##kind, folders, extensions},
#include "common/title_files.def"
#undef TITLE_FILE
};

static AssetKind kind_of_row(size_t row) {
    return rows[row].kind == ASSET_ANIMATION ? ASSET_SPRITE : rows[row].kind;
}

static bool can_be(const char *path, AssetKind kind) {
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (kind_of_row(i) == kind && text_has_word(rows[i].extensions, path_extension(path)))
            return true;
    return false;
}

static bool measure_picture(const char *path, int *width, int *height, Error *error) {
    PictureReader reader = {0};
    Picture picture = {0};
    bool ok = picture_reader_open(&reader, path, LARGEST_SIDE, error) &&
              picture_reader_next(&reader, &picture, error) != MEDIA_FAILED;
    *width = picture.width;
    *height = picture.height;
    picture_reader_close(&reader);
    picture_free(&picture);
    return ok;
}

/* What fills the stage is a background or a movie, and a long recording is music. */
static bool choose_kind(Import *import, Error *error) {
    const char *path = import->source;
    uint64_t size;
    FILE *file = file_open(path, &size, error);
    if (!file)
        return false;
    fclose(file);
    int width = 0, height = 0;
    if (can_be(path, ASSET_SPRITE) && !measure_picture(path, &width, &height, error))
        return false;
    bool is_large = width >= import->stage_width && height >= import->stage_height;
    const AssetKind choices[] = {
        import->into_sprite ? ASSET_SPRITE : import->kind, is_large ? ASSET_BACKGROUND : ASSET_NONE,
        is_large && !path_has_extension(path, "avi") ? ASSET_MOVIE : ASSET_NONE,
        size > LONGEST_EFFECT_BYTES ? ASSET_SONG : ASSET_NONE};
    for (size_t i = 0; i < COUNT_OF(choices) + COUNT_OF(rows); i++) {
        import->kind = i < COUNT_OF(choices) ? choices[i] : kind_of_row(i - COUNT_OF(choices));
        if (can_be(path, import->kind))
            return true;
    }
    return error_set(error,
                     "%s: a title cannot use this type of file. Save pictures as TGA or PNG, "
                     "animations as AVI, and sounds as WAV",
                     path);
}

/* The path before a frame's number, or NULL. */
static char *before_number(const char *path) {
    g_autoptr(GRegex) numbered =
        g_regex_new("^(.*?)[ ._-]*[0-9]{3,}\\.\\w+$", G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return path_is_picture(path) && g_regex_match(numbered, path, 0, &match)
               ? g_match_info_fetch(match, 1)
               : NULL;
}

bool import_are_frames(char *const *paths) {
    g_autofree char *first = paths[0] && paths[1] ? before_number(paths[0]) : NULL;
    for (size_t i = 1; first && paths[i]; i++) {
        g_autofree char *other = before_number(paths[i]);
        if (g_strcmp0(first, other) != 0)
            return false;
    }
    return first != NULL;
}

bool import_plan(Import *import, Error *error) {
    bool is_folder = import->frames || folder_exists(import->source);
    if (is_folder)
        import->kind = ASSET_SPRITE;
    else if (!choose_kind(import, error))
        return false;
    if (import->kind != ASSET_SPRITE)
        import->into_sprite = NULL;
    g_autofree char *start = import->frames ? before_number(import->source) : NULL;
    g_autofree char *name = g_filename_display_basename(start ? start : import->source);
    if (!is_folder)
        *strrchr(name, '.') = 0;
    import->name = g_strdup(g_strstrip(g_strdelimit(name, "[];#\",=\\:*?<>|", '-')));
    return name_check(import->name, error) || error_prefix(error, "%s", import->source);
}

static char *asset_name(const Import *import) {
    return import->into_sprite ? g_strjoin("/", import->into_sprite, import->name, NULL)
                               : g_strdup(import->name);
}

/* What it would replace: in no language, or for words in its own. */
static const TitleFile *find_rival(Draft *draft, const Import *import) {
    g_autofree char *name = asset_name(import);
    char folded[NAME_SIZE] = "";
    text_fold_name(name, folded);
    const char *language = import->kind == ASSET_LINE ? import->language : "";
    AssetKind kind = import->into_sprite ? ASSET_ANIMATION : import->kind;
    const TitleFolder *title = draft_title(draft);
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        bool is_namesake = kind == ASSET_TEXT ? !file->source && strcmp(file->name, "text") == 0 &&
                                                    strcmp(file->language, folded) == 0
                                              : strcmp(file->name, folded) == 0 &&
                                                    strcmp(file->language, language) == 0;
        if (file->kind == kind && is_namesake)
            return file;
    }
    return NULL;
}

bool import_clashes(Draft *draft, const Import *import) {
    return find_rival(draft, import) != NULL;
}

const char *import_share_of_rival(Draft *draft, const Import *import) {
    const TitleFile *rival = find_rival(draft, import);
    return rival ? draft_share_of(draft, rival->short_path) : NULL;
}

size_t import_animations_replaced(Draft *draft, const Import *import) {
    const TitleFile *rival = find_rival(draft, import);
    if (!rival || rival->kind != ASSET_SPRITE)
        return 0;
    g_autofree char *start = g_strconcat(rival->name, "/", NULL);
    const TitleFolder *title = draft_title(draft);
    size_t count = 0;
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        count += file->kind == ASSET_ANIMATION && g_str_has_prefix(file->name, start) &&
                 strcmp(file->language, rival->language) == 0;
    }
    return count;
}

void import_keep_both(Draft *draft, Import *import) {
    g_autofree char *wanted = g_strdup(import->name);
    for (int number = 2; import_clashes(draft, import); number++) {
        g_free(import->name);
        import->name = g_strdup_printf("%s%d", wanted, number);
    }
}

static bool gather(GHashTable *files, const char *source, const char *path, int depth,
                   Error *error) {
    if (!folder_exists(source)) {
        GBytes *contents = contents_read(source, error);
        if (contents)
            g_hash_table_insert(files, g_strdup(path), contents);
        return contents != NULL;
    }
    Arena arena = {0};
    FolderEntries entries;
    bool ok = folder_list(source, &arena, &entries, error);
    for (size_t i = 0; ok && i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        if (entry->is_folder ? depth < DEEPEST_DROPPED_FOLDER
                             : can_be(entry->name, ASSET_SPRITE) || path_is_options(entry->name))
            ok = gather(files, entry->path, path_join(&arena, path, entry->name), depth + 1, error);
    }
    arena_free(&arena);
    return ok;
}

static bool gather_frames(GHashTable *files, char *const *frames, const char *folder,
                          Error *error) {
    for (; *frames; frames++) {
        g_autofree char *name = g_filename_display_basename(*frames);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!gather(files, *frames, path, 0, error))
            return false;
    }
    return true;
}

static void put_file(void *path, void *contents, void *workspace) {
    workspace_put(workspace, path, contents);
}

/* A lone file becomes the "idle" of a folder, to make room for more animations. */
static void make_sprite_a_folder(Workspace *workspace, Draft *draft, const TitleFile *sprite,
                                 GHashTable *files) {
    g_autofree char *folder = asset_path_stem(sprite);
    g_autoptr(GPtrArray) paths = draft_files_of(draft, sprite);
    for (unsigned i = 0; i < paths->len; i++) {
        GBytes *contents = workspace_get(workspace, paths->pdata[i]);
        char *moved = g_strdup_printf("%s/idle.%s", folder, path_extension(paths->pdata[i]));
        g_hash_table_insert(files, g_strdup(paths->pdata[i]), NULL);
        g_hash_table_insert(files, moved, contents ? g_bytes_ref(contents) : NULL);
    }
}

/* A sprite's folder of frames stops being its "idle" once anything else is in it, so they go in a
 * folder of their own. Those that are animations in their own right stay as well. */
static void give_frames_a_folder(Workspace *workspace, Draft *draft, const TitleFile *sprite,
                                 GHashTable *files) {
    g_autofree char *name = g_strconcat(sprite->name, "/idle", NULL);
    const TitleFile *idle = draft_find(draft, ASSET_ANIMATION, name);
    if (!idle || strcmp(idle->short_path, sprite->short_path) != 0)
        return;
    g_autoptr(GPtrArray) paths = draft_files_of(draft, idle);
    Arena arena = {0};
    for (unsigned i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i], *inside = path + strlen(idle->short_path);
        bool is_beside = *inside != '/';
        GBytes *contents = workspace_get(workspace, path);
        if (!contents || (is_beside ? !path_is_options(path)
                                    : strchr(inside + 1, '/') || !path_is_picture(path)))
            continue;
        g_hash_table_insert(
            files, g_strconcat(idle->short_path, "/idle", is_beside ? ".ini" : inside, NULL),
            g_bytes_ref(contents));
        if (is_beside || !draft_find(draft, ASSET_ANIMATION,
                                     path_join(&arena, sprite->name, path_stem(&arena, path))))
            g_hash_table_insert(files, g_strdup(path), NULL);
    }
    arena_free(&arena);
}

/* Without an extension. A replacement takes the old one's place. */
static char *choose_place(Draft *draft, const Import *import, const TitleFile *rival,
                          const TitleFile *sprite) {
    if (rival)
        return asset_path_stem(rival);
    if (sprite) {
        g_autofree char *folder = asset_path_stem(sprite);
        return g_build_filename(folder, import->name, NULL);
    }
    g_autofree char *name =
        g_build_filename(import->kind == ASSET_LINE ? import->language : "", import->name, NULL);
    return asset_new_path(draft, import->kind, name);
}

bool import_carry_out(Workspace *workspace, Draft *draft, const Import *import, Error *error) {
    g_autoptr(GHashTable) files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    const TitleFile *rival = find_rival(draft, import);
    if (rival && rival->source && !import->into_sprite) /* it is hidden, and not replaced */
        rival = NULL;
    const TitleFile *sprite =
        import->into_sprite ? draft_find(draft, ASSET_SPRITE, import->into_sprite) : NULL;
    g_autoptr(GPtrArray) replaced = rival ? draft_files_of(draft, rival) : g_ptr_array_new();
    for (unsigned i = 0; rival && i < replaced->len; i++)
        if (!path_is_options(replaced->pdata[i]) || rival->is_folder)
            g_hash_table_insert(files, g_strdup(replaced->pdata[i]), NULL);
    if (sprite && !sprite->is_folder && !rival)
        make_sprite_a_folder(workspace, draft, sprite, files);
    else if (sprite && !rival)
        give_frames_a_folder(workspace, draft, sprite, files);

    g_autofree char *place = choose_place(draft, import, rival, sprite);
    bool is_folder = folder_exists(import->source);
    Arena arena = {0};
    const char *options = options_path(&arena, import->source, error);
    const char *path =
        is_folder ? place : arena_format(&arena, "%s.%s", place, path_extension(import->source));
    g_autoptr(GHashTable) fresh =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    bool ok = options &&
              (import->frames ? gather_frames(fresh, import->frames, place, error)
                              : gather(fresh, import->source, path, 0, error)) &&
              (g_hash_table_size(fresh) ||
               error_set(error, "%s: there are no pictures in this folder", import->source)) &&
              (!file_stamp(options) ||
               gather(fresh, options, arena_format(&arena, "%s.ini", place), 0, error));
    arena_free(&arena);
    if (ok) {
        g_hash_table_foreach(files, put_file, workspace);
        g_hash_table_foreach(fresh, put_file, workspace);
    }
    return ok;
}
