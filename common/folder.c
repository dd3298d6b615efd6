#include "common/folder.h"

#include "common/array.h"
#include "common/os.h"
#include "common/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static bool is_litter(const char *name) {
    static const char *const names[] = {"Thumbs.db", "ehthumbs.db", "desktop.ini", "__MACOSX"};
    static const char *const extensions[] = {"bak", "tmp", "swp", "orig"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (text_same_word(name, names[i]))
            return true;
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (path_has_extension(name, extensions[i]))
            return true;
    char first = name[0], last = name[strlen(name) - 1];
    return first == '.' || first == '~' || last == '~' || (first == '#' && last == '#');
}

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const FolderEntry *)a)->name, ((const FolderEntry *)b)->name);
}

/* Where the listing says so, that spares a look at each of a title's thousands of files. */
static bool is_surely_a_file(const struct dirent *entry) {
#ifdef DT_REG
    return entry->d_type == DT_REG;
#else
    (void)entry;
    return false;
#endif
}

bool folder_visit(const char *path, FolderVisitor *visit, void *context, Error *error) {
    DIR *folder = opendir(path);
    if (!folder)
        return error_set(error, "%s: cannot open the folder: %s", path, strerror(errno));
    const struct dirent *entry;
    do {
        errno = 0;
        entry = readdir(folder);
    } while (entry && visit(context, entry->d_name, is_surely_a_file(entry)));
    bool is_at_end = errno == 0 || errno == ENOENT; /* Windows' own listing ends with the second */
    bool ok = entry ? error_no_memory(error)
                    : is_at_end ||
                          error_set(error, "%s: cannot read the folder: %s", path, strerror(errno));
    closedir(folder);
    return ok;
}

typedef struct {
    const char *folder;
    Arena *arena;
    FolderEntries *entries;
} Listing;

static bool add_entry(void *context, const char *name, bool is_file) {
    const Listing *listing = context;
    if (is_litter(name))
        return true;
    const char *path = path_join(listing->arena, listing->folder, name);
    return path &&
           ARRAY_PUSH_IN(listing->arena, listing->entries,
                         (FolderEntry){path_name(path), path, !is_file && folder_exists(path)});
}

bool folder_list(const char *path, Arena *arena, FolderEntries *entries, Error *error) {
    *entries = (FolderEntries){0};
    /* A jump out of here would leave the folder open. */
    jmp_buf *on_failure = arena->on_failure;
    arena->on_failure = NULL;
    bool ok = folder_visit(path, add_entry, &(Listing){path, arena, entries}, error);
    arena->on_failure = on_failure;
    if (entries->count)
        qsort(entries->items, entries->count, sizeof(FolderEntry), compare_entries);
    return ok;
}

bool folder_exists(const char *path) {
    FileFacts facts;
    return os_file_facts(path, &facts) && facts.is_folder;
}

bool paths_are_same(const char *one, const char *other) {
    FileFacts a, b;
    return strcmp(one, other) == 0 || (os_file_facts(one, &a) && os_file_facts(other, &b) &&
                                       a.volume == b.volume && a.identity == b.identity);
}

bool folder_create(const char *path, Error *error) {
    char *partial = strdup(path);
    if (!partial)
        return error_no_memory(error);
    int cause = ENOTDIR;
    for (size_t end = 1, length = strlen(path); end <= length; end++) {
        if (path[end] != '/' && path[end] != 0)
            continue;
        partial[end] = 0;
        if (!os_make_folder(partial) && errno != EEXIST)
            cause = errno;
        partial[end] = path[end];
    }
    free(partial);
    return folder_exists(path) ||
           error_set(error, "%s: cannot make the folder: %s", path, strerror(cause));
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : "";
}

bool path_has_extension(const char *path, const char *extension) {
    return text_same_word(path_extension(path), extension);
}

char *path_stem(Arena *arena, const char *path) {
    const char *name = path_name(path), *dot = strrchr(name, '.');
    return arena_copy(arena, name, dot ? (size_t)(dot - name) : strlen(name));
}

char *path_folder(Arena *arena, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    return length ? arena_copy(arena, path, length > 1 ? length - 1 : 1) : arena_string(arena, ".");
}

char *path_join(Arena *arena, const char *folder, const char *name) {
    size_t length = strlen(folder);
    return arena_format(arena, "%s%s%s", folder, length && folder[length - 1] != '/' ? "/" : "",
                        name);
}

char *path_beside_program(Arena *arena, const char *name) {
    char *own = os_program_path();
    const char *folder = own ? path_folder(arena, own) : NULL;
    free(own);
    return folder ? path_join(arena, folder, name) : NULL;
}

char *folder_create_temporary(Arena *arena, Error *error) {
    char *parent = os_temporary_folder();
    char *path = parent ? path_join(arena, parent, "tumblebrick-XXXXXX") : NULL;
    bool ok = path && os_make_private_folder(path);
    if (!ok)
        error_set(error, "%s: cannot make a folder to work in: %s", parent ? parent : "TEMP",
                  strerror(errno));
    free(parent);
    return ok ? path : NULL;
}

bool folder_remove(const char *path) {
    return os_remove_tree(path);
}
