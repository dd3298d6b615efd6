#include "player/system/movie.h"

#include "player/system/movie/decoder.h"

#include <SDL.h>
#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { SLOTS = 4, SHOW_WHEN_BEHIND = 4 };

typedef struct {
    Cel *cel;
    Image *image;
    uint32_t picture;
} Slot;

struct Movie {
    const PakEntry *entry;
    MovieFacts facts;
    Slice packets;
    Rect place;

    /* The slots are a ring. The one before `taken` is on the stage, so it is not filled again. */
    Slot slots[SLOTS];
    _Atomic uint32_t filled, taken;
    _Atomic uint32_t due; /* the picture that should be showing */

    /* The decoder's own. Its error is read once `failed` is set. */
    MovieDecoder *decoder;
    uint32_t decoded;
    Error error;
    atomic_bool failed, quitting;
    SDL_Thread *thread;
    SDL_sem *work;
};

/* False when there is nothing to do. */
static bool decode_one(Movie *movie) {
    if (movie->failed || movie->decoded == movie->facts.picture_count ||
        movie->filled - movie->taken == SLOTS - 1)
        return false;
    if (!movie->decoder)
        movie->decoder = movie_decoder_open(movie->packets, movie->facts.codec, &movie->error);
    Slot *slot = &movie->slots[movie->filled % SLOTS];
    slot->picture = movie->decoded++;
    /* A machine that cannot keep up still shows some. */
    bool wanted =
        slot->picture >= movie->due || (movie->thread && slot->picture % SHOW_WHEN_BEHIND == 0);
    if (!movie->decoder ||
        !movie_decoder_next(movie->decoder, wanted ? slot->image : NULL, &movie->error))
        movie->failed = true;
    else if (wanted)
        movie->filled++;
    return true;
}

static int decode_in_background(void *context) {
    Movie *movie = context;
    while (SDL_SemWait(movie->work) == 0 && !movie->quitting)
        while (!movie->quitting && decode_one(movie))
            continue;
    return 0;
}

static Rect letterbox(const TitleFacts *title, double aspect) {
    int width = (int)double_clamp(round(title->stage_height * aspect), 8, title->stage_width);
    int height = (int)double_clamp(round(title->stage_width / aspect), 8, title->stage_height);
    return (Rect){(title->stage_width - width) / 2, (title->stage_height - height) / 2, width,
                  height};
}

static bool prepare(Movie *movie, const Pak *pak, bool in_background, Error *error) {
    const PakEntry *entry = movie->entry;
    if (!movie_facts_open(&movie->facts, entry->facts, error))
        return false;
    movie->packets.offset = entry->offset;
    movie->packets.size = entry->size;
    movie->packets.position = movie->facts.sound_size;
    movie->place = letterbox(pak_title(pak), movie->facts.aspect);
    for (Slot *slot = movie->slots; slot < movie->slots + SLOTS; slot++) {
        if (!(slot->cel = cel_create(movie->place.width, movie->place.height, false, error)))
            return false;
        slot->image = cel_image(slot->cel);
    }
    return !in_background ||
           ((movie->work = SDL_CreateSemaphore(0)) &&
            (movie->thread = SDL_CreateThread(decode_in_background, "movie", movie))) ||
           error_no_memory(error);
}

static bool name_movie(const Movie *movie, Error *error) {
    return error_prefix(error, "%s: movie '%s'", pak_path(movie->packets.pak), movie->entry->name);
}

Movie *movie_open(const Pak *pak, const PakEntry *entry, bool in_background, Error *error) {
    Movie *movie = calloc(1, sizeof *movie);
    if (!movie) {
        error_no_memory(error);
        return NULL;
    }
    movie->entry = entry;
    movie->packets.pak = pak;
    if (prepare(movie, pak, in_background, error))
        return movie;
    name_movie(movie, error);
    movie_close(movie);
    return NULL;
}

void movie_close(Movie *movie) {
    if (!movie)
        return;
    movie->quitting = true;
    if (movie->thread) {
        SDL_SemPost(movie->work);
        SDL_WaitThread(movie->thread, NULL);
    }
    if (movie->work) /* on Windows, SDL may crash on NULL */
        SDL_DestroySemaphore(movie->work);
    movie_decoder_close(movie->decoder);
    for (int i = 0; i < SLOTS; i++)
        cel_free(movie->slots[i].cel);
    free(movie);
}

double movie_length(const Movie *movie) {
    return movie_seconds(&movie->facts);
}

bool movie_draw(Movie *movie, double seconds, Compositor *compositor, Error *error) {
    movie->due = movie_picture_at(&movie->facts, seconds);
    while (!movie->thread && movie->decoded <= movie->due && decode_one(movie))
        continue;
    if (movie->failed) {
        *error = movie->error;
        return name_movie(movie, error);
    }
    uint32_t taken = movie->taken;
    while (taken < movie->filled && movie->slots[taken % SLOTS].picture <= movie->due)
        taken++;
    Cel *cel = movie->slots[(taken - 1) % SLOTS].cel;
    bool is_new = atomic_exchange(&movie->taken, taken) != taken;
    if (movie->thread && SDL_SemValue(movie->work) == 0)
        SDL_SemPost(movie->work);
    if (is_new && !cel_commit(cel, error))
        return false;
    Drawing drawing = drawing_plain(cel, movie->place.x, movie->place.y);
    if (taken)
        compositor_draw(compositor, &drawing);
    return true;
}
