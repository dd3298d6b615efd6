#include "tools/media/picture_files.h"

#include "common/folder.h"

#include <string.h>

static bool has_any_extension(const char *path, const char *const *extensions, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (path_has_extension(path, extensions[i]))
            return true;
    return false;
}

bool path_is_picture(const char *path) {
    static const char *const extensions[] = {"tga",  "png", "apng", "gif",  "bmp", "jpg",
                                             "jpeg", "pcx", "tif",  "tiff", "webp"};
    return has_any_extension(path, extensions, COUNT_OF(extensions));
}

bool path_is_video(const char *path) {
    static const char *const extensions[] = {"avi",  "mov", "webm", "mkv", "mp4", "m4v", "mpg",
                                             "mpeg", "ogv", "wmv",  "flv", "flc", "fli"};
    return has_any_extension(path, extensions, COUNT_OF(extensions));
}

char *options_path(Arena *arena, const char *source) {
    size_t length = strlen(source);
    while (length > 1 && source[length - 1] == '/')
        length--;
    if (!folder_exists(source) && strchr(path_name(source), '.'))
        length = (size_t)(strrchr(source, '.') - source);
    return arena_format(arena, "%.*s.ini", (int)length, source);
}

bool path_is_options(const char *path) {
    return path_has_extension(path, "ini");
}
