#include "player/game/builtins/builtins.h"

#include <math.h>

enum { USUAL_FADE_SECONDS = 1 };

static CallOutcome play_sound(Game *game, Call *call, const char *name, EffectOptions options) {
    const SoundEffect *effect = assets_find_sound(game, name, call->fault);
    if (!effect)
        return CALL_FAULT;
    game_trace(game, "sound %s", name);
    /* One that is out of earshot would still take a voice, perhaps from one that is not. */
    if (options.volume > 0)
        audio_play_effect(game->audio, effect, options);
    return CALL_DONE;
}

/* The arguments from `first` on are the volume, the pitch and the pan. */
static EffectOptions options_of(const Call *call, int first, double game_time) {
    return (EffectOptions){.volume = call_number_or(call, first, 1),
                           .pitch = call_number_or(call, first + 1, 1),
                           .pan = call_number_or(call, first + 2, 0),
                           .game_time = game_time};
}

CallOutcome builtin_sound(Game *game, Call *call) {
    return play_sound(game, call, call->arguments[0].string, options_of(call, 1, game->time));
}

CallOutcome builtin_object_sound(Game *game, Call *call) {
    Earful earful = senses_earful(game, call_receiver(game, call));
    return play_sound(game, call, call->arguments[1].string,
                      (EffectOptions){.volume = call_number_or(call, 2, 1) * earful.volume,
                                      .pitch = call_number_or(call, 3, 1),
                                      .pan = earful.pan,
                                      .game_time = game->time});
}

CallOutcome builtin_sound_at(Game *game, Call *call) {
    return play_sound(game, call, call->arguments[0].string,
                      options_of(call, 2, call->arguments[1].number + game->cinema.time_passed));
}

CallOutcome builtin_stop_sounds(Game *game, Call *call) {
    (void)call;
    audio_stop_effects(game->audio, 0);
    return CALL_DONE;
}

CallOutcome builtin_sound_length(Game *game, Call *call) {
    const SoundEffect *effect = assets_find_sound(game, call->arguments[0].string, call->fault);
    return effect ? call_return(call, value_number((double)effect->length / effect->rate))
                  : CALL_FAULT;
}

CallOutcome builtin_sound_latency(Game *game, Call *call) {
    (void)game;
    return call_return(call, value_number(AUDIO_LATENCY));
}

/* Out of silence a song starts at once, so that its first note is not lost. */
static CallOutcome play_song(Game *game, Call *call, bool loops) {
    const PakEntry *song =
        assets_find_entry(game, ASSET_SONG, call->arguments[0].string, call->fault);
    SongOptions options = {.volume = call_number_or(call, 1, 1),
                           .fade =
                               call_number_or(call, 2, game->music.entry ? USUAL_FADE_SECONDS : 0),
                           .loops = loops};
    return call_outcome(song && music_play(game, song, options, call->fault));
}

CallOutcome builtin_music(Game *game, Call *call) {
    return play_song(game, call, true);
}

CallOutcome builtin_music_once(Game *game, Call *call) {
    return play_song(game, call, false);
}

CallOutcome builtin_stop_music(Game *game, Call *call) {
    SongOptions options = {.fade = call_number_or(call, 0, USUAL_FADE_SECONDS)};
    return call_outcome(music_play(game, NULL, options, call->fault));
}

CallOutcome builtin_music_name(Game *game, Call *call) {
    return call_return(call, value_string(game->music.entry ? game->music.entry->name : ""));
}

CallOutcome builtin_music_time(Game *game, Call *call) {
    return call_return(call, value_number(music_seconds(game)));
}

CallOutcome builtin_music_beat(Game *game, Call *call) {
    return call_return(call, value_number(music_beat(game)));
}

CallOutcome builtin_music_tempo(Game *game, Call *call) {
    return call_return(call, value_number(music_tempo(game)));
}

CallOutcome builtin_beat_time(Game *game, Call *call) {
    double time = music_beat_time(game, call->arguments[0].number);
    if (isfinite(time))
        return call_return(call, value_number(time - game->cinema.time_passed));
    if (!game->music.entry)
        return call_outcome(error_set(call->fault, "there is no beat, since no song is playing"));
    return call_outcome(
        error_set(call->fault, "the song '%s' has no beat %g%s", game->music.entry->name,
                  call->arguments[0].number,
                  game->music.facts.beat_count ? "" : ". Give it a tempo in its .ini file"));
}

CallOutcome builtin_movie(Game *game, Call *call) {
    const PakEntry *movie =
        assets_find_entry(game, ASSET_MOVIE, call->arguments[0].string, call->fault);
    return movie && cinema_start(game, movie, call->ticket, call->fault) ? CALL_SLEEP : CALL_FAULT;
}

static CallOutcome say(Game *game, Call *call, ObjectRef speaker, const Value *what) {
    bool is_list = what->kind == VALUE_LIST;
    return speech_start(game, speaker, is_list ? what->items : what, is_list ? what->count : 1,
                        call->ticket, call->fault);
}

CallOutcome builtin_say(Game *game, Call *call) {
    return say(game, call, 0, &call->arguments[0]);
}

CallOutcome builtin_say_all(Game *game, Call *call) {
    return builtin_say(game, call);
}

CallOutcome builtin_object_say(Game *game, Call *call) {
    return say(game, call, call->arguments[0].object, &call->arguments[1]);
}

CallOutcome builtin_object_say_all(Game *game, Call *call) {
    return builtin_object_say(game, call);
}

CallOutcome builtin_hush(Game *game, Call *call) {
    (void)call;
    speech_hush(game);
    return CALL_DONE;
}

CallOutcome builtin_speaking(Game *game, Call *call) {
    return call_return(call, value_boolean(game->speech.lines.count > 0));
}
