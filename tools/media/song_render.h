/* Plays a module or a MIDI file once round, into memory. The caller frees a RenderedSong's arrays,
 * after a failure too. Messages do not name the song. */
#pragma once

#include "tools/media/audio_recording.h"

/* Places count frames. */
typedef struct {
    Recording recording; /* past loop_end is what rings on */
    size_t loop_start, loop_end;
    ARRAY_OF(double) beats;
} RenderedSong;

bool module_render(RenderedSong *song, Bytes module, int rows_per_beat, Error *error);
bool midi_render(RenderedSong *song, Bytes midi, const char *sound_font, Error *error);
/* Where the system keeps its General MIDI sound font, if it has one. */
const char *midi_usual_sound_font(Arena *arena, Error *error);
