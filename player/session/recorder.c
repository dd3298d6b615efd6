#include "player/session/recorder.h"

#include <inttypes.h>

Recorder recorder_begin(FILE *stream, uint64_t seed, double fps) {
    fprintf(stream,
            "# Recorded play. Replay it from the same scene, child, language and saves.\n"
            "seed %" PRIu64 "\nfps %.17g\n",
            seed, fps);
    return (Recorder){.stream = stream, .fps = fps};
}

void recorder_finish(Recorder *recorder) {
    if (recorder->quiet_frames)
        fprintf(recorder->stream, "wait %.4f\n", (double)recorder->quiet_frames / recorder->fps);
    recorder->quiet_frames = 0;
}

static void write_quoted(FILE *stream, const char *step, const char *text) {
    fprintf(stream, "%s \"", step);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', stream);
        fputc(*text, stream);
    }
    fputs("\"\n", stream);
}

void recorder_add_frame(Recorder *recorder, const Input *input) {
    if (!input) {
        recorder->quiet_frames++;
        return;
    }
    recorder_finish(recorder);
    FILE *stream = recorder->stream;
    switch (input->kind) {
    case INPUT_MOVE: fprintf(stream, "point %d %d\n", input->x, input->y); break;
    case INPUT_PRESS: fprintf(stream, "press %d %d\n", input->x, input->y); break;
    case INPUT_RELEASE: fprintf(stream, "release %d %d\n", input->x, input->y); break;
    case INPUT_KEY: write_quoted(stream, "key", input->text); break;
    case INPUT_TYPED: write_quoted(stream, "type", input->text); break;
    case INPUT_HOLD:
    case INPUT_LET_GO:
        fprintf(stream, "%s %s %d\n", input->kind == INPUT_HOLD ? "hold" : "letgo",
                action_word(input->action), input->player + 1);
        break;
    case INPUT_STEP_NEXT: fputs("next\n", stream); break;
    case INPUT_STEP_PREVIOUS: fputs("previous\n", stream); break;
    default: recorder->quiet_frames++; break;
    }
}
