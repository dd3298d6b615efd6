#include "tests/support/titles.h"

#include "common/folder.h"
#include "sam/build/build.h"
#include "sam/starter_media.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"
#include "tools/media/picture_writer.h"

#include <stdlib.h>
#include <unistd.h>

enum { PATH_SIZE = 1024 };

static const char *prepare(const char *short_path, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "t/%s", short_path);
    char *slash = strrchr(path, '/');
    *slash = 0;
    assert_true(folder_create(path, &(Error){0}));
    *slash = '/';
    return path;
}

void title_put(const char *path, const char *text) {
    char whole[PATH_SIZE];
    scratch_write(prepare(path, whole), text);
}

void title_put_picture(const char *path, int width, int height) {
    char whole[PATH_SIZE];
    Picture picture = {0};
    assert_true(picture_resize(&picture, width, height, &(Error){0}));
    memset(picture.pixels, 255, picture_area(&picture) * sizeof(Pixel));
    assert_true(picture_write_png(prepare(path, whole), &picture, &(Error){0}));
    picture_free(&picture);
}

void title_put_sound(const char *path) {
    char whole[PATH_SIZE];
    size_t index = 0;
    while (!path_has_extension(starter_media_path(index), "wav"))
        index++;
    assert_true(starter_media_write(index, prepare(path, whole), &(Error){0}));
}

void title_put_settings(void) {
    title_put("title.ini", "[title]\nid = test\nname = Test\nstart = main\n");
}

const char *title_build(const char *output) {
    char here[PATH_SIZE];
    assert_non_null(getcwd(here, sizeof here));
    setenv("XDG_CACHE_HOME", here, true);
    BuildResult result;
    Error error;
    if (!build_title(&(BuildOptions){"t", output, .lint = !output}, &result, &error))
        fail_msg("%s", error.message);
    scratch_write("report", buffer_text(&result.report));
    buffer_free(&result.report);
    return (const char *)scratch_read("report").data;
}
