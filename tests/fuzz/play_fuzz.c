/* A play file: the reader, and then its first few steps, played in the sample title. */
#include "player/session/play.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/sample.h"

#include <math.h>
#include <string.h>

enum { MOST_STEPS = 6, LONGEST_TYPING = 8 };
#define LONGEST_WAIT 0.3

/* Keeps the run short, and from writing any picture. */
static void tame(PlayStep *step) {
    if (step->kind == STEP_SHOT || (step->kind == STEP_TYPE && strlen(step->text) > LONGEST_TYPING))
        step->kind = STEP_NEXT;
    if (step->kind == STEP_WAIT || step->kind == STEP_FOLLOW || step->kind == STEP_MONKEY) {
        require(step->seconds >= 0);
        step->seconds = fmin(step->seconds, LONGEST_WAIT);
    }
}

static void play(PlayFile *file) {
    Session session;
    file->steps.count = file->steps.count < MOST_STEPS ? file->steps.count : MOST_STEPS;
    for (size_t i = 0; i < file->steps.count; i++)
        tame(&file->steps.items[i]);
    require(sample_open(&session, getenv("FUZZ_SAMPLE"), "toys"));
    session_frame(&session, NULL);
    play_run(&session, file);
    sample_close(&session);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    PlayFile file;
    Error error;
    const char *path = sample_file((Bytes){data, size});
    if (!play_file_read(&file, path, &arena, &error))
        require(strstr(error.message, path) == error.message);
    else if (file.steps.count)
        play(&file);
    arena_free(&arena);
    return 0;
}
