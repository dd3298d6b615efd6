#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for memfd_create */
#include "tests/fuzz/sample.h"

#include "common/pak_format.h"
#include "noggin/vm/limits.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/inside_vm.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { MOST_ASSETS = 64, MOST_SCRIPTS = 4, SCRIPT_MEMORY = 1 << 20 };
enum { FPS = 10, LARGEST_STAGE = 512 };

static struct {
    Arena arena;
    Pak *pak;
    PakEntry entries[MOST_ASSETS];
    Bytes contents[MOST_ASSETS];
    size_t count;
} sample;

static void read_sample(void) {
    Error error;
    require(getenv("FUZZ_SAMPLE"));
    require(sample.pak = pak_open(getenv("FUZZ_SAMPLE"), &error));
    sample.count = pak_entry_count(sample.pak);
    require(sample.count <= MOST_ASSETS);
    for (size_t i = 0; i < sample.count; i++) {
        const PakEntry *entry = pak_entry(sample.pak, i);
        sample.entries[i] = *entry;
        require(pak_read(sample.pak, entry, &sample.arena, &sample.contents[i], &error));
    }
}

static FILE *empty_file(const char **path) {
    static char name[32];
    static FILE *file;
    if (!file) {
        require(file = fdopen(memfd_create("title", 0), "wb"));
        snprintf(name, sizeof name, "/proc/self/fd/%d", fileno(file));
    }
    rewind(file);
    require(ftruncate(fileno(file), 0) == 0);
    *path = name;
    return file;
}

const char *sample_file(Bytes contents) {
    const char *path;
    FILE *file = empty_file(&path);
    require(fwrite(contents.data, 1, contents.size, file) == contents.size && fflush(file) == 0);
    return path;
}

const char *sample_with(AssetKind kind, const char *name, Bytes contents) {
    if (!sample.pak)
        read_sample();
    const char *path;
    FILE *file = empty_file(&path);
    ContainerWriter writer;
    Error error;
    require(pak_write_index(&writer, file, pak_title(sample.pak), sample.entries, sample.count,
                            &error));
    for (size_t i = 0; i < sample.count; i++) {
        bool is_changed = sample.entries[i].kind == kind && !strcmp(sample.entries[i].name, name);
        container_add(&writer, TAG_PAK_ASSET, is_changed ? contents : sample.contents[i]);
    }
    require(container_finish(&writer, &error) && fflush(file) == 0);
    return path;
}

/* Reading the whole of it lets ASan check it. */
static void take_text(const char *text) {
    require(strlen(text) < MAX_HEAP_BYTES);
}

bool sample_open(Session *session, const char *path, const char *scene) {
    const GameOptions options = {.scene = scene, .seed = 1, .print = take_text, .log = take_text};
    Error error = {""};
    *session = (Session){.game = game_open(path, &options, &error), .fps = FPS, .draw_every = 3};
    if (session->game)
        vm_limit_memory(session->game->vm, SCRIPT_MEMORY);
    require(session->game || *error.message);
    return session->game;
}

void sample_play(Session *session) {
    static const Input inputs[] = {{.kind = INPUT_PRESS, .x = 20, .y = 20},
                                   {.kind = INPUT_RELEASE, .x = 40, .y = 30},
                                   {.kind = INPUT_KEY, .text = "A"},
                                   {.kind = INPUT_STEP_NEXT}};
    const TitleFacts *title = session->game->title;
    if (int_max(title->stage_width, title->stage_height) > LARGEST_STAGE)
        return;
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        shorten_slices(session->game->vm);
        session_frame(session, &inputs[i]);
    }
}

void sample_close(Session *session) {
    require(game_close(session->game, &(Error){0}));
}

bool sample_run_program(Bytes bytes) {
    Session session;
    if (!sample_open(&session, sample_with(ASSET_SCRIPT, "program", bytes), "bare"))
        return false;
    const Program *program = program_of(session.game->vm);
    for (size_t i = 0; i < program->scripts.count && i < MOST_SCRIPTS; i++)
        stage_add(session.game, (ObjectName){"toy", "toy"},
                  program_string(program, program->scripts.items[i].name), &(Error){0});
    sample_play(&session);
    sample_close(&session);
    return true;
}
