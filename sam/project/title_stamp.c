#include "sam/project/title_stamp.h"

#include "common/file.h"
#include "common/folder.h"
#include "common/title_folder.h"

#include <string.h>
#include <zlib.h>

static uint64_t stamp_with_name(const char *path) {
    return file_stamp(path) * (2 * crc32_z(0, (const uint8_t *)path, strlen(path)) + 1);
}

static uint64_t stamp_of_pictures(const char *folder, Arena *arena) {
    FolderEntries entries;
    Error unreadable;
    uint64_t sum = 0;
    if (folder_list(folder, arena, &entries, &unreadable))
        for (size_t i = 0; i < entries.count; i++)
            sum += stamp_with_name(entries.items[i].path);
    return sum;
}

static uint64_t stamp_of_files(const TitleFolder *title, Arena *arena) {
    uint64_t sum = title->settings_path ? stamp_with_name(title->settings_path) : 0;
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        sum += file->is_folder ? stamp_of_pictures(file->path, arena) : stamp_with_name(file->path);
    }
    for (size_t i = 0; i < title->others.count; i++)
        sum += stamp_with_name(title->others.items[i]);
    for (size_t i = 0; i < title->mistakes.count; i++)
        sum += stamp_with_name(title->mistakes.items[i].path);
    return sum;
}

uint64_t title_stamp(const char *folder) {
    Arena arena = {0};
    TitleFolder title;
    Error unreadable;
    uint64_t stamp =
        title_folder_scan(&title, folder, &arena, &unreadable) ? stamp_of_files(&title, &arena) : 0;
    arena_free(&arena);
    return stamp;
}
