/* The container, by both of its readers, and the small formats inside one: a title with its index
 * and the facts of its streams, a catalogue, an effect, a sound, a bitmap font and a painting. */
#include "common/bitmap_font.h"
#include "common/pak_format.h"
#include "player/system/canvas.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/sample.h"

#include <string.h>

static void read_both_ways(Bytes file, Arena *arena) {
    ContainerHeader header = {0};
    memcpy(&header, file.data, file.size < sizeof header ? file.size : sizeof header);
    const ContainerFormat format = {.kind = header.kind, .version = header.version, .noun = "file"};
    Container whole, table;
    Error error;
    FILE *stream = fmemopen((void *)file.data, file.size, "rb");
    require(stream);
    bool is_sound = container_read_table(&table, stream, file.size, &format, arena, &error);
    fclose(stream);
    for (uint32_t i = 0; is_sound && i < table.section_count; i++)
        is_sound = container_check_section(&table.sections[i], file.data + table.sections[i].offset,
                                           &error);
    require(container_open(&whole, file, &format, &error) == is_sound);
}

static void try_facts(Bytes facts) {
    static const double times[] = {0, 0.3, 7, 1e9};
    LineFacts line;
    SongFacts song;
    MovieFacts movie;
    Error error;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        if (line_facts_open(&line, facts, &error))
            require(line_mouth(&line, times[i]) >= 0 && line_mouth(&line, times[i]) <= 1);
        if (song_facts_open(&song, facts, &error))
            song_beat_time(&song, song_beat_at(&song, times[i]));
        if (movie_facts_open(&movie, facts, &error))
            require(movie_picture_at(&movie, times[i]) < movie.picture_count);
    }
}

static void try_title(Bytes file) {
    const char *path = sample_file(file);
    Pak *pak = pak_open(path, &(Error){0});
    if (!pak)
        return;
    for (size_t i = 0; i < pak_entry_count(pak); i++) {
        const PakEntry *entry = pak_entry(pak, i);
        pak_find(pak, entry->kind, entry->name, entry->language);
        try_facts(entry->facts);
    }
    pak_close(pak);
    Session session;
    if (sample_open(&session, path, NULL)) {
        sample_play(&session);
        sample_close(&session);
    }
}

static void try_catalogue(Bytes file) {
    Catalogue catalogue;
    if (!catalogue_open(&catalogue, file, &(Error){0}))
        return;
    for (uint64_t count = 0; count < 6; count++) {
        const char *words = catalogue_find_plural(&catalogue, "apples", count);
        require(!words || strlen(words) < file.size);
    }
}

static void try_font(Bytes file) {
    Error error;
    Font *font = bitmap_font_is(file) ? font_open(file, &error) : NULL;
    if (!font)
        return;
    cel_free(font_render(font, "AB C\nDé", (TextStyle){20, 30, 0xFF8000}, &error));
    font_close(font);
}

static void try_painting(Bytes file) {
    Error error;
    Canvas *canvas = canvas_create(20, 12, &error);
    require(canvas);
    if (canvas_load(canvas, file, &error))
        require(canvas_flood(canvas, 3, 3, 0x1234, &error) && canvas_cel(canvas, &error));
    canvas_free(canvas);
}

MUTATE_BEHIND_CHECKSUMS

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Bytes file = {data, size};
    Arena arena = {0};
    read_both_ways(file, &arena);
    try_title(file);
    try_catalogue(file);
    try_font(file);
    try_painting(file);
    effect_open(&(Effect){0}, file, &(Error){0});
    sound_effect_open(&(SoundEffect){0}, file, &(Error){0});
    arena_free(&arena);
    return 0;
}
