#include "player/game/builtins/builtins.h"

typedef struct {
    const char *word, *key;
    AudioBus bus;
} VolumeKind;

static const VolumeKind *find_volume(const Call *call) {
    static const VolumeKind kinds[] = {{"effects", "effects_volume", AUDIO_EFFECTS},
                                       {"speech", "speech_volume", AUDIO_SPEECH},
                                       {"music", "music_volume", AUDIO_MUSIC},
                                       {"movie", "movie_volume", AUDIO_MOVIE}};
    const char *word = call->arguments[0].string;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (text_same_word(word, kinds[i].word))
            return &kinds[i];
    error_set(call->fault, "there is no volume '%s'. There are: %s", word, VOLUME_CHOICES);
    return NULL;
}

CallOutcome builtin_volume(Game *game, Call *call) {
    const VolumeKind *kind = find_volume(call);
    return kind ? call_return(call, value_number(game->settings->volumes[kind->bus])) : CALL_FAULT;
}

CallOutcome builtin_set_volume(Game *game, Call *call) {
    const VolumeKind *kind = find_volume(call);
    char percent[8];
    snprintf(percent, sizeof percent, "%.0f", 100 * double_clamp(call->arguments[1].number, 0, 1));
    return call_outcome(kind && saves_change_setting(game, kind->key, percent, call->fault));
}

CallOutcome builtin_setting(Game *game, Call *call) {
    bool on;
    return settings_get_switch(game->saves.settings_file, call->arguments[0].string, &on,
                               call->fault)
               ? call_return(call, value_boolean(on))
               : CALL_FAULT;
}

CallOutcome builtin_set_setting(Game *game, Call *call) {
    const char *key = call->arguments[0].string;
    bool was_on;
    return call_outcome(
        settings_get_switch(game->saves.settings_file, key, &was_on, call->fault) &&
        saves_change_setting(game, key, call->arguments[1].boolean ? "on" : "off", call->fault));
}
