#include "tests/support/scratch.h"

#include "common/buffer.h"
#include "common/file.h"
#include "common/folder.h"
#include "tests/support/unit.h"

#include <stdlib.h>
#include <unistd.h>

/* A log function is given no context. */
static struct {
    char folder[64], before[4096];
    Arena arena;
    Buffer log;
} scratch;

int scratch_enter(void **state) {
    (void)state;
    snprintf(scratch.folder, sizeof scratch.folder, "/tmp/tumblebrick-test-XXXXXX");
    return !getcwd(scratch.before, sizeof scratch.before) || !mkdtemp(scratch.folder) ||
           chdir(scratch.folder) != 0;
}

int scratch_leave(void **state) {
    (void)state;
    arena_free(&scratch.arena);
    buffer_free(&scratch.log);
    return chdir(scratch.before) != 0 || !folder_remove(scratch.folder);
}

void scratch_write(const char *path, const char *text) {
    assert_true(file_write(path, (Bytes){(const uint8_t *)text, strlen(text)}, &(Error){0}));
}

Bytes scratch_read(const char *path) {
    Bytes contents;
    Error error;
    if (!file_read(path, SIZE_MAX, &scratch.arena, &contents, &error))
        fail_msg("%s", error.message);
    return contents;
}

void scratch_log(const char *text) {
    buffer_format(&scratch.log, "%s\n", text);
}

const char *scratch_take_log(void) {
    const char *log = arena_string(&scratch.arena, buffer_text(&scratch.log));
    buffer_free(&scratch.log);
    return log;
}
