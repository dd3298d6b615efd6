/* The text files of a title's folder, other than scripts. An input's first line names one, and the
 * rest replaces it in the sample. The player must take whatever `sam build` then makes. */
#include "common/file.h"
#include "common/folder.h"
#include "sam/build/build.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/sample.h"

#include <string.h>

#define ORIGINALS "tests/fuzz/title"
enum { ORIGINAL_LIMIT = 1 << 16 };

static const char *const names[] = {
    "title.ini",           "scenes/main.sam",      "scenes/toys.sam",
    "scenes/world.sam",    "interface/chalk.font", "interface/puff.effect",
    "props/ball/roll.ini", "music/tune.ini",       "dialogs/en/hello.segs",
    "dialogs/en/bye.tsv",  "text/en.po",
};

static struct {
    Arena arena;
    const char *folder, *output;
    const char *paths[COUNT_OF(names)];
    Bytes originals[COUNT_OF(names)];
} title;

/* Unlike file_write, it does not wait for the disk. */
static void put(size_t index, Bytes contents) {
    FILE *file = fopen(title.paths[index], "wb");
    require(file && fwrite(contents.data, 1, contents.size, file) == contents.size);
    require(fclose(file) == 0);
}

/* The run before may have died with a file replaced. */
static void set_up(void) {
    require(getenv("FUZZ_SAMPLE"));
    const char *home = path_folder(&title.arena, getenv("FUZZ_SAMPLE"));
    char *whole_home = realpath(home, NULL);
    require(whole_home && setenv("XDG_CACHE_HOME", whole_home, true) == 0);
    free(whole_home);
    title.folder = path_join(&title.arena, home, "title");
    title.output = path_join(&title.arena, home, "built.pak");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        title.paths[i] = path_join(&title.arena, title.folder, names[i]);
        require(file_read(path_join(&title.arena, ORIGINALS, names[i]), ORIGINAL_LIMIT,
                          &title.arena, &title.originals[i], &(Error){0}));
        put(i, title.originals[i]);
    }
}

static void build_and_play(void) {
    const BuildOptions options = {.folder = title.folder,
                                  .output = title.output,
                                  .output_is_scratch = true,
                                  .lint = true,
                                  .jobs = 1};
    BuildResult result;
    Error error = {""};
    if (!build_title(&options, &result, &error)) {
        require(*error.message);
    } else if (result.error_count) {
        require(result.report.size > 0);
    } else {
        Session session;
        require(sample_open(&session, title.output, NULL));
        sample_play(&session);
        sample_close(&session);
    }
    buffer_free(&result.report);
    buffer_free(&result.listing);
}

/* Leaves the first line alone. It often starts again from an original: as seeds they would all
 * build the same title, and libFuzzer would keep only the shortest. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    if (size < 2 || seed % 4 == 0) {
        size_t index = seed / 4 % COUNT_OF(names);
        snprintf((char *)data, room, "%s\n%s", names[index], title.originals[index].data);
        size = strlen((char *)data);
    }
    const uint8_t *end = memchr(data, '\n', size);
    size_t kept = end ? (size_t)(end - data) + 1 : 0;
    return kept < room ? kept + LLVMFuzzerMutate(data + kept, size - kept, room - kept) : size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!title.folder)
        set_up();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        size_t length = strlen(names[i]);
        if (size <= length || memcmp(data, names[i], length) != 0 || data[length] != '\n')
            continue;
        put(i, (Bytes){data + length + 1, size - length - 1});
        build_and_play();
        put(i, title.originals[i]);
    }
    return 0;
}
