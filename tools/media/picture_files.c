#include "tools/media/picture_files.h"

#include "common/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool path_is_picture(const char *path) {
    return text_has_word("tga png apng gif bmp jpg jpeg pcx tif tiff webp", path_extension(path));
}

bool path_is_video(const char *path) {
    return text_has_word("avi mov webm mkv mp4 m4v mpg mpeg ogv wmv flv flc fli",
                         path_extension(path));
}

/* Compares two runs of digits by value, however long, and steps over them. */
static int compare_numbers(const char **a, const char **b) {
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_length = strspn(*a, "0123456789"), b_length = strspn(*b, "0123456789");
    int order = a_length != b_length ? (int)a_length - (int)b_length : memcmp(*a, *b, a_length);
    *a += a_length;
    *b += b_length;
    return order;
}

/* Extensions and letter case take no part. */
static int compare_pictures(const void *first, const void *second) {
    const char *a = ((const FolderEntry *)first)->name, *a_end = strrchr(a, '.');
    const char *b = ((const FolderEntry *)second)->name, *b_end = strrchr(b, '.');
    int order = 0;
    while (order == 0 && a < a_end && b < b_end)
        order = isdigit((uint8_t)*a) && isdigit((uint8_t)*b)
                    ? compare_numbers(&a, &b)
                    : tolower((uint8_t)*a++) - tolower((uint8_t)*b++);
    return order ? order : (a < a_end) - (b < b_end);
}

bool pictures_in_folder(const char *path, Arena *arena, FolderEntries *pictures, Error *error) {
    if (!folder_list(path, arena, pictures, error))
        return false;
    FolderEntry *items = pictures->items;
    size_t count = 0;
    for (size_t i = 0; i < pictures->count; i++)
        if (!items[i].is_folder && path_is_picture(items[i].name))
            items[count++] = items[i];
    pictures->count = count;
    if (count == 0)
        return error_set(error, "%s: there are no pictures in this folder", path);
    qsort(items, count, sizeof *items, compare_pictures);
    for (size_t i = 1; i < count; i++)
        if (compare_pictures(&items[i - 1], &items[i]) == 0)
            return error_set(error, "%s: '%s' and '%s' are the same frame. Remove or rename one",
                             path, items[i - 1].name, items[i].name);
    return true;
}

typedef struct {
    Arena *arena;
    const char *folder, *path;
    char folded_name[NAME_SIZE];
} OptionsSearch;

/* Windows and macOS take "Duck.INI" for "duck.ini", so a title made there may rely on it. */
static bool take_in_any_case(void *context, const char *name, bool is_surely_a_file) {
    (void)is_surely_a_file;
    OptionsSearch *search = context;
    char folded[NAME_SIZE];
    if (path_is_options(name) && text_fold_name(name, folded) &&
        strcmp(folded, search->folded_name) == 0)
        search->path = path_join(search->arena, search->folder, name);
    return search->path != NULL;
}

const char *options_path(Arena *arena, const char *source, Error *error) {
    size_t length = strlen(source);
    while (length > 1 && source[length - 1] == '/')
        length--;
    if (!folder_exists(source) && strchr(path_name(source), '.'))
        length = (size_t)(strrchr(source, '.') - source);
    OptionsSearch search = {.arena = arena,
                            .path = arena_format(arena, "%.*s.ini", (int)length, source)};
    search.folder = search.path ? path_folder(arena, search.path) : NULL;
    if (!search.folder) {
        error_no_memory(error);
        return NULL;
    }
    bool must_search = access(search.path, F_OK) != 0 && access(search.folder, R_OK) == 0 &&
                       folder_exists(search.folder) &&
                       text_fold_name(path_name(search.path), search.folded_name);
    return !must_search || folder_visit(search.folder, take_in_any_case, &search, error)
               ? search.path
               : NULL;
}

bool path_is_options(const char *path) {
    return path_has_extension(path, "ini");
}
