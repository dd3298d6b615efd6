#include "player/system/sound/wav_writer.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum { FRAME_SIZE = 2 * sizeof(int16_t), BATCH = 1024 };

typedef struct {
    char riff[4];
    uint32_t riff_size;
    char wave_format[8];
    uint32_t format_size;
    uint16_t encoding, channels;
    uint32_t rate, bytes_a_second;
    uint16_t frame_size, bits;
    char data[4];
    uint32_t data_size;
} WavHeader;

static void write_header(FILE *stream, uint32_t data_size) {
    const WavHeader header = {.riff = "RIFF",
                              .riff_size = sizeof header - 8 + data_size,
                              .wave_format = "WAVEfmt ",
                              .format_size = 16,
                              .encoding = 1,
                              .channels = 2,
                              .rate = MIX_RATE,
                              .bytes_a_second = MIX_RATE * FRAME_SIZE,
                              .frame_size = FRAME_SIZE,
                              .bits = 16,
                              .data = "data",
                              .data_size = data_size};
    fwrite(&header, sizeof header, 1, stream);
}

bool wav_begin(OutputFile *wav, const char *path, Error *error) {
    if (!output_open(wav, path, error))
        return false;
    write_header(wav->stream, 0);
    return true;
}

static int16_t to_16_bits(float sample) {
    return (int16_t)(sample * 32768 + copysignf(0.5f, sample));
}

void wav_record(OutputFile *wav, Mixer *mixer, int64_t until) {
    while (mixer_time(mixer) < until) {
        int64_t left = until - mixer_time(mixer);
        int count = left < BATCH ? (int)left : BATCH;
        Stereo frames[BATCH];
        int16_t samples[BATCH][2];
        mixer_render(mixer, frames, count);
        for (int i = 0; i < count; i++) {
            samples[i][0] = to_16_bits(frames[i].left);
            samples[i][1] = to_16_bits(frames[i].right);
        }
        fwrite(samples, FRAME_SIZE, count, wav->stream);
    }
}

bool wav_finish(OutputFile *wav, Error *error) {
    off_t size = ftello(wav->stream);
    if (size > UINT32_MAX || fseeko(wav->stream, 0, SEEK_SET) != 0) {
        error_format(error, "%s: cannot write it: %s", wav->path,
                     size > UINT32_MAX ? "a WAV holds less than seven hours" : strerror(errno));
        output_abandon(wav);
        return false;
    }
    write_header(wav->stream, (uint32_t)(size - sizeof(WavHeader)));
    return output_commit(wav, error);
}
