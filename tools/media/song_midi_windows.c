/* The Windows tools have no FluidSynth. */
#include "tools/media/song_render.h"

const char *midi_usual_sound_font(Arena *arena, Error *error) {
    (void)arena;
    midi_render(NULL, (Bytes){0}, NULL, error);
    return NULL;
}

bool midi_render(RenderedSong *song, Bytes midi, const char *sound_font, Error *error) {
    (void)song, (void)midi, (void)sound_font;
    return error_set(error, "the Windows tools cannot play MIDI. Save the song as WAV or Ogg, and "
                            "give its 'tempo' in the song's .ini file");
}
