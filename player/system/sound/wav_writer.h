/* Writes what a mixer plays to a 16-bit stereo WAV, which appears when it is finished. */
#pragma once

#include "common/file.h"
#include "player/system/sound/mixer.h"

bool wav_begin(OutputFile *wav, const char *path, Error *error);
/* Runs the mixer on to a time. */
void wav_record(OutputFile *wav, Mixer *mixer, int64_t until);
/* Releases the file, whether or not it fails. */
bool wav_finish(OutputFile *wav, Error *error);
