#include "sam/edit/asset_preview.h"

#include "common/background.h"
#include "common/sprite.h"
#include "player/system/audio.h"
#include "tools/media/picture_reader.h"

#include <glib.h>

struct Flipbook {
    Arena arena;
    FlipbookFacts facts;
    Picture picture;
    Sprite sprite;
    SpriteDecoder *decoder; /* NULL for a background */
    Image images[2];        /* by turns, the latest picture and the one before it */
    int latest;
};

struct Audition {
    Arena arena;
    Audio *audio;
    SoundEffect effect;
    double seconds;
};

static bool open_background(Flipbook *flipbook, Bytes bytes, Error *error) {
    Background background;
    Image *strip = &flipbook->images[0];
    if (!background_open(&background, bytes, error) ||
        !picture_resize(&flipbook->picture, background.width, background.height, error) ||
        !image_create(strip, STRIP_WIDTH, background.height, background.has_alpha, error))
        return false;
    flipbook->facts = (FlipbookFacts){background.width, background.height, 1, 1};
    for (int i = 0; i < background.strip_count; i++) {
        if (!background_decode_strip(&background, i, strip, error))
            return false;
        picture_place(&flipbook->picture, i * STRIP_WIDTH, 0, strip);
    }
    return true;
}

static bool open_animation(Flipbook *flipbook, Bytes bytes, Error *error) {
    const Sprite *sprite = &flipbook->sprite;
    if (!sprite_open(&flipbook->sprite, bytes, error))
        return false;
    flipbook->facts =
        (FlipbookFacts){sprite->width, sprite->height, sprite->frame_count, sprite->fps};
    flipbook->decoder = sprite_decoder_create(error);
    int width = sprite->bounds.width, height = sprite->bounds.height;
    return flipbook->decoder &&
           picture_resize(&flipbook->picture, int_max(width, 1), int_max(height, 1), error) &&
           image_create(&flipbook->images[0], width, height, true, error) &&
           image_create(&flipbook->images[1], width, height, true, error);
}

Flipbook *flipbook_open(Pak *pak, const PakEntry *entry, Error *error) {
    Flipbook *flipbook = g_new0(Flipbook, 1);
    flipbook->latest = -1;
    Bytes bytes;
    if (pak_read(pak, entry, &flipbook->arena, &bytes, error) &&
        (entry->kind == ASSET_BACKGROUND ? open_background : open_animation)(flipbook, bytes,
                                                                             error))
        return flipbook;
    flipbook_close(flipbook);
    return NULL;
}

void flipbook_close(Flipbook *flipbook) {
    if (flipbook->decoder)
        sprite_decoder_free(flipbook->decoder);
    image_free(&flipbook->images[0]);
    image_free(&flipbook->images[1]);
    picture_free(&flipbook->picture);
    arena_free(&flipbook->arena);
    g_free(flipbook);
}

FlipbookFacts flipbook_facts(const Flipbook *flipbook) {
    return flipbook->facts;
}

const Picture *flipbook_frame(Flipbook *flipbook, int frame, Error *error) {
    const Sprite *sprite = &flipbook->sprite;
    if (!flipbook->decoder || rect_is_empty(sprite->bounds))
        return &flipbook->picture;
    int wanted = sprite_picture_of_frame(sprite, frame), key = sprite_key_picture(sprite, wanted);
    if (flipbook->latest > wanted || flipbook->latest < key)
        flipbook->latest = key - 1;
    for (int next = flipbook->latest + 1; next <= wanted; flipbook->latest = next++)
        if (!sprite_decode(flipbook->decoder, sprite, next, &flipbook->images[(next + 1) % 2],
                           &flipbook->images[next % 2], error))
            return NULL;
    picture_place(&flipbook->picture, 0, 0, &flipbook->images[wanted % 2]);
    return &flipbook->picture;
}

bool movie_poster(const char *path, Picture *poster, Error *error) {
    enum { LARGEST_SIDE = 8192, POSTER_FRAME = 30 };
    PictureReader reader = {0};
    bool ok = picture_reader_open(&reader, path, LARGEST_SIDE, error);
    MediaStep step = MEDIA_FAILED;
    for (int i = 0; ok && i < POSTER_FRAME && step != MEDIA_END; i++)
        ok = (step = picture_reader_next(&reader, poster, error)) != MEDIA_FAILED;
    picture_reader_close(&reader);
    return ok;
}

static bool play(Audition *audition, Pak *pak, const PakEntry *entry, Error *error) {
    Bytes bytes;
    LineFacts line;
    SongFacts song;
    if (entry->kind == ASSET_SOUND && pak_read(pak, entry, &audition->arena, &bytes, error) &&
        sound_effect_open(&audition->effect, bytes, error)) {
        audition->seconds = (double)audition->effect.length / audition->effect.rate;
        audio_play_effect(audition->audio, &audition->effect,
                          (EffectOptions){.volume = 1, .pitch = 1});
    } else if (entry->kind == ASSET_LINE && line_facts_open(&line, entry->facts, error)) {
        audition->seconds = line.seconds;
        audio_speak(audition->audio, entry);
    } else if (entry->kind == ASSET_SONG && song_facts_open(&song, entry->facts, error)) {
        audition->seconds = song_seconds(&song);
        audio_play_song(audition->audio, entry, (SongOptions){.volume = 1});
    } else {
        return false;
    }
    return true;
}

Audition *audition_start(Pak *pak, const PakEntry *entry, const char *wav_path, Error *error) {
    Audition *audition = g_new0(Audition, 1);
    audition->audio =
        audio_open(pak, &(AudioOptions){.use_device = !wav_path, .wav_path = wav_path}, error);
    if (audition->audio && play(audition, pak, entry, error))
        return audition;
    audition_stop(audition);
    return NULL;
}

void audition_stop(Audition *audition) {
    audio_close(audition->audio, &(Error){0});
    arena_free(&audition->arena);
    g_free(audition);
}

double audition_seconds(const Audition *audition) {
    return audition->seconds;
}

bool audition_advance(Audition *audition, double seconds) {
    const double ring_out = 0.25;
    audio_advance(audition->audio, seconds);
    return seconds < audition->seconds + ring_out;
}
