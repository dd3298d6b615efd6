#include "player/game/music.h"

#include "player/game/game.h"

#include <math.h>

bool music_play(Game *game, const PakEntry *song, SongOptions options, Error *error) {
    if (song == game->music.entry && (!song || (options.loops && game->music.loops)))
        return true;
    Music music = {.entry = song, .loops = options.loops, .started = game->time, .next_beat = 1};
    if (song && !song_facts_open(&music.facts, song->facts, error))
        return assets_blame(game, song, error);
    game->music = music;
    game_trace(game, "music %s", song ? song->name : "off");
    audio_play_song(game->audio, song, options);
    return true;
}

void music_update(Game *game) {
    Music *music = &game->music;
    if (!music->entry)
        return;
    if (isfinite(music_beat_time(game, music->next_beat)) && music_beat(game) >= music->next_beat) {
        music->next_beat = floor(music_beat(game)) + 1;
        stage_raise(game, EVENT_BEAT, (Value){0});
    }
    if (!music->loops && time_is_up(music_seconds(game), song_seconds(&music->facts)))
        *music = (Music){0};
}

double music_seconds(const Game *game) {
    return game->music.entry ? game->time - game->music.started : 0;
}

double music_beat(const Game *game) {
    const Music *music = &game->music;
    if (!music->entry)
        return 0;
    /* Rounded, so that a beat which falls on a frame is a whole number in that frame. */
    return fmax(0, 1 + round(song_beat_at(&music->facts, music_seconds(game)) * 1e6) / 1e6);
}

double music_beat_time(const Game *game, double beat) {
    const Music *music = &game->music;
    if (!music->entry || (!music->loops && beat >= music->facts.beat_count + 1.0))
        return INFINITY;
    return music->started + song_beat_time(&music->facts, beat - 1);
}

double music_tempo(const Game *game) {
    const SongFacts *facts = &game->music.facts;
    if (!game->music.entry)
        return 0;
    double beat = fmax(floor(music_beat(game)) - 1, 0);
    double length = song_beat_time(facts, beat + 1) - song_beat_time(facts, beat);
    return isfinite(length) ? round(600 / length) / 10 : 0;
}
