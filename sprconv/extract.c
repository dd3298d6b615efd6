#include "sprconv/extract.h"

#include "common/folder.h"
#include "common/os.h"
#include "tools/media/picture_writer.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    char final[PATH_MAX], waiting[PATH_MAX];
} FramePaths;

/* Every name has as many digits as the last, so that any program sorts them. */
static FramePaths paths_of(const char *folder, int frame, int frame_count) {
    FramePaths paths;
    int digits = int_clamp(snprintf(NULL, 0, "%d", frame_count), 4, 10);
    snprintf(paths.final, PATH_MAX, "%s/%0*d.png", folder, digits, frame + 1);
    snprintf(paths.waiting, PATH_MAX, "%s/.%0*d.png", folder, digits, frame + 1);
    return paths;
}

bool extract_frames(SpriteFile *file, const char *folder, bool *found_more, Error *error) {
    const int count = file->sprite.frame_count;
    const bool is_new = !folder_exists(folder);
    bool ok = folder_create(folder, error);
    int begun = 0;
    for (; ok && begun < count; begun++) {
        FramePaths paths = paths_of(folder, begun, count);
        ok = sprite_file_seek(file, begun, error) &&
             picture_write_png(paths.waiting, &file->frame, error);
    }
    for (int frame = 0; frame < begun; frame++) {
        FramePaths paths = paths_of(folder, frame, count);
        if (ok && !os_rename(paths.waiting, paths.final))
            ok = error_set(error, "%s: cannot write it: %s", paths.final, strerror(errno));
        if (!ok)
            unlink(paths.waiting);
    }
    if (!ok && is_new)
        rmdir(folder);
    FramePaths next = paths_of(folder, count, count);
    *found_more = access(next.final, F_OK) == 0;
    return ok;
}
