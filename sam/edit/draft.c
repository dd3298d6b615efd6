#include "sam/edit/draft.h"

#include "common/folder.h"
#include "common/text.h"
#include "common/title_shares.h"
#include "sam/project/companions.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum { DEEPEST_COPIED_FOLDER = 10 };

struct Draft {
    Workspace *workspace;
    char *home, *root;
    char *path;    /* the title's real one, under `root`, so that "../common" leads somewhere */
    char **shares; /* the folders that are mirrored with it, as title.ini spells them */
    int lock;
    GHashTable *on_disk;  /* the paths in the title's own and shared folders */
    GHashTable *mirrored; /* from a path to the contents that were copied, or NULL for a link */
    unsigned revision, compared_revision; /* of the workspace: when last copied, and compared */
    bool is_stale, needs_scan;
    Arena arena;
    TitleFolder title;
};

static bool belongs_to_title(const char *name) {
    static const char folders[] = "title.ini"
#define TITLE_FILE(kind, folders, extensions, converter) " " folders
#include "common/title_files.def"
#undef TITLE_FILE
        ;
    return text_has_word(folders, name);
}

static void list_folder(Draft *draft, const char *folder, int depth, Arena *arena) {
    size_t root_length = strlen(workspace_folder(draft->workspace)) + 1;
    FolderEntries entries;
    Error unreadable;
    if (depth > DEEPEST_COPIED_FOLDER || !folder_list(folder, arena, &entries, &unreadable))
        return;
    for (size_t i = 0; i < entries.count; i++) {
        const FolderEntry *entry = &entries.items[i];
        if (depth == 0 && !belongs_to_title(entry->name))
            continue;
        if (entry->is_folder)
            list_folder(draft, entry->path, depth + 1, arena);
        else
            g_hash_table_add(draft->on_disk, g_strdup(entry->path + root_length));
    }
}

void draft_relist(Draft *draft) {
    Arena arena = {0};
    g_hash_table_remove_all(draft->on_disk);
    const char *own = workspace_folder(draft->workspace);
    list_folder(draft, own, 0, &arena);
    for (char **share = draft->shares; *share; share++)
        list_folder(draft, path_join(&arena, own, *share), 0, &arena);
    arena_free(&arena);
    draft->is_stale = true;
}

static bool take_lock(Draft *draft, Error *error) {
    g_autofree char *path = g_build_filename(draft->home, "lock", NULL);
    if (!folder_create(draft->home, error))
        return false;
    draft->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (draft->lock < 0)
        return error_set(error, "%s: cannot write it: %s", path, strerror(errno));
    return flock(draft->lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK ||
           error_set(error, "%s: this title is already open in another window",
                     workspace_folder(draft->workspace));
}

Draft *draft_open(Workspace *workspace, Error *error) {
    g_autofree char *resolved = realpath(workspace_folder(workspace), NULL);
    const char *real = resolved ? resolved : workspace_folder(workspace);
    g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_MD5, real, -1);
    const char *data = g_getenv("XDG_DATA_HOME");
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){.workspace = workspace,
                     .home = g_build_filename(data && *data == '/' ? data : g_get_user_data_dir(),
                                              "tumblebrick-editor", key, NULL),
                     .shares = g_new0(char *, 1),
                     .lock = -1,
                     .needs_scan = true,
                     .on_disk = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                     .mirrored = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                       (GDestroyNotify)g_bytes_unref)};
    if (take_lock(draft, error)) {
        draft->root = g_build_filename(draft->home, "draft", NULL);
        draft->path = g_build_filename(draft->root, real, NULL);
        folder_remove(draft->root);
        draft_relist(draft);
        if (folder_create(draft->path, error) && draft_update(draft, error))
            return draft;
    }
    draft_close(draft);
    return NULL;
}

void draft_close(Draft *draft) {
    if (draft->root)
        folder_remove(draft->root);
    if (draft->lock >= 0)
        close(draft->lock);
    g_hash_table_unref(draft->on_disk);
    g_hash_table_unref(draft->mirrored);
    arena_free(&draft->arena);
    g_free(draft->home);
    g_free(draft->root);
    g_free(draft->path);
    g_strfreev(draft->shares);
    g_free(draft);
}

const char *draft_home(const Draft *draft) {
    return draft->home;
}

const char *draft_path(const Draft *draft) {
    return draft->path;
}

/* Enough "../" would lead out of the draft, and perhaps back to the artist's own files. */
static bool stays_inside(const Draft *draft, const char *path) {
    g_autofree char *root = g_canonicalize_filename(draft->root, NULL);
    g_autofree char *whole = g_canonicalize_filename(path, draft->path);
    return g_str_has_prefix(whole, root) && whole[strlen(root)] == '/';
}

/* By renaming, so that a build under way sees a whole file, and no write can follow a link. */
static bool mirror(Draft *draft, const char *path, GBytes *contents, Error *error) {
    GBytes *old;
    bool is_known = g_hash_table_lookup_extended(draft->mirrored, path, NULL, (void **)&old);
    if (is_known && old == contents)
        return true;
    g_autofree char *target = g_build_filename(draft->path, path, NULL);
    g_autofree char *folder = g_path_get_dirname(target);
    g_autofree char *source = g_build_filename(workspace_folder(draft->workspace), path, NULL);
    g_autofree char *fresh = g_build_filename(draft->home, "fresh", NULL);
    if (!is_known && !stays_inside(draft, path))
        return error_set(error, "%s: this lies too far outside the title", path);
    if (!is_known && !folder_create(folder, error))
        return false;
    unlink(fresh);
    bool ok = contents ? g_file_set_contents_full(fresh, g_bytes_get_data(contents, NULL),
                                                  (gssize)g_bytes_get_size(contents),
                                                  G_FILE_SET_CONTENTS_NONE, 0600, NULL)
                       : symlink(source, fresh) == 0;
    if (!ok || rename(fresh, target) != 0)
        return error_set(error, "%s: cannot write it: %s", target, strerror(errno));
    g_hash_table_insert(draft->mirrored, g_strdup(path), contents ? g_bytes_ref(contents) : NULL);
    draft->needs_scan |= !is_known;
    return true;
}

static GHashTable *list_wanted(Draft *draft) {
    GHashTable *wanted = g_hash_table_new(g_str_hash, g_str_equal);
    GHashTableIter each;
    g_hash_table_iter_init(&each, draft->on_disk);
    for (void *path; g_hash_table_iter_next(&each, &path, NULL);)
        g_hash_table_insert(wanted, path, NULL);
    g_autoptr(GPtrArray) unsaved = workspace_unsaved(draft->workspace);
    for (unsigned i = 0; i < unsaved->len; i++) {
        GBytes *contents = workspace_get(draft->workspace, unsaved->pdata[i]);
        if (contents)
            g_hash_table_insert(wanted, unsaved->pdata[i], contents);
        else
            g_hash_table_remove(wanted, unsaved->pdata[i]);
    }
    return wanted;
}

static bool mirror_all(Draft *draft, Error *error) {
    g_autoptr(GHashTable) wanted = list_wanted(draft);
    GHashTableIter each;
    g_hash_table_iter_init(&each, draft->mirrored);
    for (void *path; g_hash_table_iter_next(&each, &path, NULL);) {
        if (g_hash_table_contains(wanted, path))
            continue;
        if (!contents_remove(draft->path, path, error))
            return false;
        g_hash_table_iter_remove(&each);
        draft->needs_scan = true;
    }
    g_hash_table_iter_init(&each, wanted);
    for (void *path, *contents; g_hash_table_iter_next(&each, &path, &contents);)
        if (!mirror(draft, path, contents, error))
            return false;
    return true;
}

/* Those that title.ini wrongly names are mirrored too, so that the build says what it would of the
 * real ones. But each is mirrored once, or a link could take the place of an unsaved file. */
static char **read_shares(Draft *draft, const char *settings_path, Arena *arena) {
    TitleNames written = title_shares_written(settings_path, &(int){0}, arena);
    g_autoptr(GStrvBuilder) shares = g_strv_builder_new();
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_add(places, g_canonicalize_filename(draft->path, NULL));
    for (size_t i = 0; i < MIN(written.count, TITLE_MOST_SHARES + 1); i++) {
        const char *share = written.items[i];
        if (stays_inside(draft, share) &&
            folder_exists(path_join(arena, workspace_folder(draft->workspace), share)) &&
            g_hash_table_add(places, g_canonicalize_filename(share, draft->path)))
            g_strv_builder_add(shares, share);
    }
    return g_strv_builder_end(shares);
}

/* They are read from the draft, since title.ini may be unsaved too. */
static bool follow_shares(Draft *draft, Error *error) {
    Arena arena = {0};
    char **shares = read_shares(draft, title_settings_in(draft->path, &arena), &arena);
    bool is_same = g_strv_equal((const char **)shares, (const char **)draft->shares);
    g_strfreev(draft->shares);
    draft->shares = shares;
    draft->needs_scan |= !is_same;
    if (!is_same)
        draft_relist(draft);
    bool ok = is_same || mirror_all(draft, error);
    for (; ok && *shares; shares++) /* one may have no files */
        ok = folder_create(path_join(&arena, draft->path, *shares), error);
    arena_free(&arena);
    return ok;
}

bool draft_update(Draft *draft, Error *error) {
    if (!draft->is_stale && draft->revision == workspace_revision(draft->workspace))
        return true;
    if (!mirror_all(draft, error) || !follow_shares(draft, error))
        return false;
    draft->revision = workspace_revision(draft->workspace);
    draft->is_stale = false;
    return true;
}

/* Cheaper than an update, which a drag would otherwise need at every step. */
static bool has_same_paths(Draft *draft) {
    if (draft->is_stale || draft->compared_revision == workspace_revision(draft->workspace))
        return !draft->is_stale;
    draft->compared_revision = workspace_revision(draft->workspace);
    g_autoptr(GHashTable) wanted = list_wanted(draft);
    GHashTableIter each;
    g_hash_table_iter_init(&each, wanted);
    for (void *path; g_hash_table_iter_next(&each, &path, NULL);)
        if (!g_hash_table_contains(draft->mirrored, path))
            return false;
    return g_hash_table_size(wanted) == g_hash_table_size(draft->mirrored);
}

const TitleFolder *draft_title(Draft *draft) {
    Error error; /* which the next update reports */
    if (!has_same_paths(draft))
        draft_update(draft, &error);
    if (draft->needs_scan) {
        arena_free(&draft->arena);
        if (!title_folder_scan(&draft->title, draft->path, &draft->arena, &error))
            draft->title = (TitleFolder){0};
        companions_attach(&draft->title, &draft->arena);
        draft->needs_scan = false;
    }
    return &draft->title;
}

const TitleFile *draft_find(Draft *draft, AssetKind kind, const char *name) {
    const TitleFolder *title = draft_title(draft);
    char folded[NAME_SIZE];
    if (!text_fold_name(name, folded))
        return NULL;
    for (size_t i = 0; i < title->files.count; i++)
        if (title->files.items[i].kind == kind && strcmp(title->files.items[i].name, folded) == 0)
            return &title->files.items[i];
    return NULL;
}

const char *draft_share_of(const Draft *draft, const char *path) {
    for (char **share = draft->shares; *share; share++)
        if (g_str_has_prefix(path, *share) && path[strlen(*share)] == '/')
            return *share;
    return NULL;
}

const char *draft_settings_path(Draft *draft) {
    const char *path = draft_title(draft)->settings_path;
    return g_intern_string(path ? path_name(path) : "title.ini");
}

char *draft_new_path(Draft *draft, const char *folder, const char *name) {
    size_t length = strlen(folder);
    GHashTableIter each;
    g_hash_table_iter_init(&each, draft->on_disk);
    for (char *path; g_hash_table_iter_next(&each, (void **)&path, NULL);)
        if (g_ascii_strncasecmp(path, folder, length) == 0 && path[length] == '/')
            return g_strdup_printf("%.*s/%s", (int)length, path, name);
    return g_build_filename(folder, name, NULL);
}

GPtrArray *draft_files_of(Draft *draft, const TitleFile *asset) {
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    const char *own = asset->short_path;
    size_t length = strlen(own) - (asset->is_folder ? 0 : strlen(path_extension(own)) + 1);
    g_autofree char *stem = g_utf8_casefold(own, (gssize)length);
    GHashTableIter each;
    g_hash_table_iter_init(&each, draft->mirrored);
    for (char *path; g_hash_table_iter_next(&each, (void **)&path, NULL);) {
        bool is_inside = asset->is_folder && g_str_has_prefix(path, own) && path[length] == '/';
        bool is_beside = false;
        if (companion_is_possible(path)) {
            size_t path_length = strlen(path) - strlen(path_extension(path)) - 1;
            g_autofree char *other = g_utf8_casefold(path, (gssize)path_length);
            is_beside = strcmp(stem, other) == 0;
        }
        for (size_t i = 0; i < asset->companions.count; i++)
            is_beside |= strcmp(asset->companions.items[i] + strlen(draft->path) + 1, path) == 0;
        if (is_inside || is_beside || strcmp(path, own) == 0)
            g_ptr_array_add(paths, g_strdup(path));
    }
    return paths;
}
