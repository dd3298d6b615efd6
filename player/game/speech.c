#include "player/game/game.h"

#include <math.h>
#include <string.h>

/* A line with no recording is silent for about as long as it would take to say. */
enum { LETTERS_A_SECOND = 14 };

static void begin_line(Game *game, size_t index) {
    Speech *speech = &game->speech;
    const SpokenLine *line = &speech->lines.items[index];
    speech->current = index;
    speech->elapsed = 0;
    game_trace(game, "say %s", line->entry ? line->entry->name : line->text);
    if (line->entry)
        audio_speak(game->audio, line->entry);
    else
        audio_hush(game->audio);
}

static void finish(Game *game) {
    Speech *speech = &game->speech;
    if (speech->ticket)
        vm_wake(game->vm, speech->ticket, (Value){0});
    ARRAY_FREE(&speech->lines);
    *speech = (Speech){0};
}

void speech_hush(Game *game) {
    if (game->speech.lines.count)
        audio_hush(game->audio);
    finish(game);
}

static bool add_line(Game *game, Speech *speech, const char *name, Error *error) {
    SpokenLine line = {.text = texts_find(&game->texts, name, NULL),
                       .entry = assets_find_entry(game, ASSET_LINE, name, error)};
    if (!line.entry && !line.text)
        return false;
    if (!line.entry)
        line.facts.seconds = 0.5 + (double)strlen(line.text) / LETTERS_A_SECOND;
    else if (!line_facts_open(&line.facts, line.entry->facts, error))
        return assets_blame(game, line.entry, error);
    return ARRAY_PUSH(&speech->lines, line) || error_no_memory(error);
}

CallOutcome speech_start(Game *game, ObjectRef speaker, const Value *lines, size_t count,
                         Ticket ticket, Error *error) {
    Speech speech = {.speaker = speaker, .ticket = ticket};
    for (size_t i = 0; i < count; i++) {
        if (!add_line(game, &speech, lines[i].string, error)) {
            ARRAY_FREE(&speech.lines);
            return CALL_FAULT;
        }
    }
    if (!speech.lines.count)
        return CALL_DONE;
    finish(game);
    game->speech = speech;
    begin_line(game, 0);
    return CALL_SLEEP;
}

/* When the task ends, its line is heard out, since half a word sounds broken; the rest are not. */
void speech_advance(Game *game, double seconds) {
    Speech *speech = &game->speech;
    if (!speech->lines.count)
        return;
    if (speech->current + 1 < speech->lines.count &&
        time_is_up(speech->elapsed, speech->lines.items[speech->current].facts.seconds))
        begin_line(game, speech->current + 1);
    speech->elapsed += seconds;
    bool is_last =
        speech->current + 1 == speech->lines.count || !vm_is_sleeping(game->vm, speech->ticket);
    if (is_last && time_is_up(speech->elapsed, speech->lines.items[speech->current].facts.seconds))
        finish(game);
}

void speech_mouth_frame(const Game *game, const Object *speaker, Animation **animation,
                        int *frame) {
    const Speech *speech = &game->speech;
    Animation *talk = sprite_asset_animation(speaker->sprite, "talk");
    const SpokenLine *line = &speech->lines.items[speech->current];
    if (!talk || !line->entry || speaker->playback.mode == PLAYBACK_ONCE)
        return;
    double open = line_mouth(&line->facts, speech->elapsed);
    *animation = talk;
    *frame = (int)lround(double_clamp(open, 0, 1) * (talk->sprite.frame_count - 1));
}
