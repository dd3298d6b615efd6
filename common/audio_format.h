/* Sound and movies as a title holds them (docs/formats/audio.md). An effect is a container of
 * samples, used in place. A line, a song or a movie is streamed, with facts in the title's index
 * that time it without decoding it. All are views of bytes that the caller owns. */
#pragma once

#include "common/buffer.h"

enum {
    AUDIO_FORMAT_VERSION = 1,
    MIX_RATE = 44100,
    SOUND_MIN_RATE = 1000,
    SOUND_MAX_RATE = 48000,
    MOUTH_RATE = 50,
    MOVIE_MAX_SIDE = 1920,
};

/* Lengths and places in a sound count frames: one sample for each channel. */
typedef struct {
    uint32_t version, rate, channels, length;
} SoundShape;

typedef struct {
    const int16_t *samples; /* interleaved */
    uint32_t length;
    int rate, channels;
} SoundEffect;

bool sound_effect_open(SoundEffect *effect, Bytes file, Error *error);
bool sound_effect_write(const SoundEffect *effect, Buffer *file, Error *error);

/* Stored as a SoundShape, then the mouth. */
typedef struct {
    double seconds;
    SoundShape shape;
    Bytes mouth; /* MOUTH_RATE a second, from 0 (shut) to 255 */
} LineFacts;

bool line_facts_open(LineFacts *line, Bytes facts, Error *error);
/* How open the mouth is at a time in the line, from 0 to 1. */
double line_mouth(const LineFacts *line, double seconds);

/* A song's stream has three parts: once round; what rings on after that, mixed with the start of
 * the loop; and what rings on, alone. The last two are each `tail` long. */
typedef struct {
    SoundShape shape;
    uint32_t loop_start, loop_end, tail;
    float volume;
} SongHeader;

/* Stored as the header, then the beats. */
typedef struct {
    SongHeader header;
    const uint32_t *beats; /* rising, and before loop_end */
    uint32_t beat_count;
    uint32_t loop_beat; /* the first that is in the loop, or beat_count */
} SongFacts;

bool song_facts_open(SongFacts *song, Bytes facts, Error *error);
/* How long it lasts when it is played once. */
double song_seconds(const SongFacts *song);
/* Beats count from 0, on through every loop, and may be fractions. Times are seconds since the
 * song began. A beat that never comes is at infinity. */
double song_beat_time(const SongFacts *song, double beat);
/* The other way round. Before the first beat it is negative. */
double song_beat_at(const SongFacts *song, double seconds);

typedef enum { MOVIE_MPEG1 = 1, MOVIE_MPEG2 } MovieCodec;

/* A movie is `sound_size` bytes of Ogg Vorbis, then MPEG video packets, each after its size. */
typedef struct {
    SoundShape sound;
    uint32_t sound_size; /* 0 in a silent movie */
    uint32_t codec;
    uint32_t picture_count;
    uint32_t rate_pictures, rate_seconds; /* so many pictures in so many seconds */
    float aspect;                         /* width over height, as it is shown */
} MovieFacts;

bool movie_facts_open(MovieFacts *movie, Bytes facts, Error *error);
double movie_seconds(const MovieFacts *movie);
/* The picture that shows at a time. */
uint32_t movie_picture_at(const MovieFacts *movie, double seconds);
