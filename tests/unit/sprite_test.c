/* Seeded properties of sprites and backgrounds: random animations come back exactly, from any
 * frame, and damage behind the checksums is an error or another picture, but never a crash. */
#include "common/background.h"
#include "common/container.h"
#include "common/pixel_decoder.h"
#include "common/random.h"
#include "sprconv/clock.h"
#include "sprconv/convert.h"
#include "sprconv/sprite_file.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"
#include "tools/bgconv/convert.h"
#include "tools/media/picture_writer.h"
#include "tools/media/pixel_encoder.h"

#include <zstd.h>

enum { MOST_FRAMES = 12 };

static Rect random_area(const Picture *picture, Random *random) {
    int x = random_between(random, 0, picture->width - 1),
        y = random_between(random, 0, picture->height - 1);
    return (Rect){x, y, random_between(random, 1, picture->width - x),
                  random_between(random, 1, picture->height - y)};
}

/* One stroke of what artists do: erase, fill, shade, scatter, or move what was there. */
static void paint_stroke(Picture *picture, const Picture *before, Random *random) {
    const Rect area = random_area(picture, random);
    const int kind = random_between(random, 0, 5), dx = random_between(random, 0, 20),
              dy = random_between(random, 0, 3);
    const Colour base = random_next(random) & 0x7FFF;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            const Pixel strokes[] = {
                {{0}},
                pixel_from_colour(base, ALPHA_OPAQUE),
                pixel_from_colour(base + x / 2 + y / 3 * 33, 1 + y % ALPHA_OPAQUE),
                pixel_from_colour(base * random_between(random, 1, 3), ALPHA_OPAQUE),
                pixel_from_colour((Colour)random_next(random),
                                  random_between(random, 1, ALPHA_OPAQUE)),
                *picture_at(before, (x + dx) % picture->width, (y + dy) % picture->height)};
            *picture_at(picture, x, y) = strokes[kind];
        }
    }
}

static size_t bytes_of(const Picture *picture) {
    return picture_area(picture) * sizeof(Pixel);
}

static void make_animation(Picture *frames, int count, Random *random) {
    Error error;
    const int width = random_between(random, 1, 90), height = random_between(random, 1, 50);
    for (int i = 0; i < count; i++) {
        const Picture *before = &frames[int_max(0, i - 1)];
        assert_true(picture_resize(&frames[i], width, height, &error));
        memmove(frames[i].pixels, before->pixels, bytes_of(before));
        for (int strokes = random_between(random, 0, i ? 3 : 8); strokes > 0; strokes--)
            paint_stroke(&frames[i], before, random);
    }
}

static void free_animation(Picture *frames) {
    for (int i = 0; i < MOST_FRAMES; i++)
        picture_free(&frames[i]);
}

static void convert_animation(const Picture *frames, int count, const PictureOptions *options,
                              int threads) {
    Error error;
    PictureWriter writer;
    assert_true(
        picture_writer_open(&writer, "in.png", WRITE_APNG, frames->width, frames->height, &error));
    for (int i = 0; i < count; i++)
        assert_true(picture_writer_add(&writer, &frames[i], 0.1, &error));
    assert_true(picture_writer_finish(&writer, &error));
    picture_writer_close(&writer);
    if (!sprite_convert(&(SpriteJob){"in.png", "out.spr", options, .threads = threads}, &error))
        fail_msg("%s", error.message);
}

static void random_animations_come_back_exactly(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Random random = {seed};
        Picture frames[MOST_FRAMES] = {0};
        const int count = random_between(&random, 1, MOST_FRAMES);
        PictureOptions options = {.loop_first = random_between(&random, 1, count),
                                  .loop_last = count};
        make_animation(frames, count, &random);
        convert_animation(frames, count, &options, random_between(&random, 1, 3));

        SpriteFile file;
        Error error;
        assert_true(sprite_file_open(&file, "out.spr", &error));
        assert_int_equal(file.sprite.frame_count, count);
        const int loop_picture = sprite_picture_of_frame(&file.sprite, file.sprite.loop_first);
        assert_int_equal(sprite_key_picture(&file.sprite, loop_picture), loop_picture);
        for (int i = 0; i < 2 * count; i++) {
            const int frame = i < count ? i : random_between(&random, 0, count - 1);
            assert_true(sprite_file_seek(&file, frame, &error));
            assert_memory_equal(file.frame.pixels, frames[frame].pixels, bytes_of(frames));
        }
        sprite_file_close(&file);
        free_animation(frames);
    }
}

static void damage(uint8_t *bytes, size_t size, Random *random) {
    for (int count = random_between(random, 1, 3); size && count > 0; count--) {
        size_t reach =
            random_between(random, 0, 1) && size > 40 ? 40 : size; /* tables come first */
        bytes[random_next(random) % reach] ^= (uint8_t)random_between(random, 1, 255);
    }
}

/* zstd notices most damage, so this damages what it has unpacked, and packs that again. */
static bool decode_damaged(PixelDecoder *decoder, Bytes packed, const Image *previous, Image *out,
                           Random *random) {
    static uint8_t plain[1 << 15], repacked[1 << 16];
    size_t size = ZSTD_decompress(plain, sizeof plain, packed.data, packed.size);
    assert_false(ZSTD_isError(size));
    damage(plain, size, random);
    if (random_between(random, 0, 3) == 0)
        size = random_next(random) % size;
    Error error;
    return pixels_decode(
        decoder, (Bytes){repacked, ZSTD_compress(repacked, sizeof repacked, plain, size, 1)},
        random_between(random, 0, 9) ? previous : NULL, out, &error);
}

static void damaged_pixels_stay_inside_the_picture(void **state) {
    (void)state;
    int refused = 0;
    for (uint64_t seed = 1; seed <= 40; seed++) {
        Random random = {seed};
        Picture frames[MOST_FRAMES] = {0};
        Image images[2];
        Buffer packed = {0};
        PixelDecoder decoder = {0};
        Error error;
        make_animation(frames, 2, &random);
        for (int i = 0; i < 2; i++) {
            assert_true(image_create(&images[i], frames->width, frames->height, seed % 4, &error));
            picture_trim(&frames[i], 0, 0, &images[i]);
        }
        Image *out = &images[1];
        assert_true(pixels_encode(out, &images[0], &packed, &error));
        for (int round = 0; round < 150; round++)
            refused += !decode_damaged(&decoder, buffer_bytes(&packed), &images[0], out, &random);
        for (int at = 0; out->alpha && at < out->stride * out->height; at++)
            assert_in_range(out->alpha[at], 0, at % out->stride < out->width ? ALPHA_OPAQUE : 0);
        pixel_decoder_free(&decoder);
        buffer_free(&packed);
        image_free(&images[0]);
        image_free(&images[1]);
        free_animation(frames);
    }
    assert_in_range(refused, 1000, 5999);
}

/* A copy of a container with one section damaged or shortened, and its checksums right. */
static void damage_container(Bytes file, Buffer *out, Random *random) {
    const ContainerHeader *header = (const void *)file.data;
    const ContainerFormat format = {header->kind, 1, header->version, "file"};
    Container container;
    ContainerPart parts[8];
    Buffer copy = {0};
    Error error;
    if (!container_open(&container, file, &format, &error) || container.section_count == 0) {
        fail_msg("there is no section to damage");
        return;
    }
    for (uint32_t i = 0; i < container.section_count; i++)
        parts[i] = (ContainerPart){container.sections[i].tag, container_section(&container, i)};
    Bytes *victim = &parts[random_next(random) % container.section_count].contents;
    buffer_append(&copy, victim->data, victim->size);
    damage(copy.data, copy.size, random);
    *victim = (Bytes){copy.data, random_between(random, 0, 5) ? copy.size : copy.size / 2};
    assert_true(container_build(out, &format, parts, container.section_count, &error));
    buffer_free(&copy);
}

static bool use_sprite(Bytes file, Error *error) {
    Sprite sprite;
    if (!sprite_open(&sprite, file, error))
        return false;
    for (int i = 0; i < sprite.marker_count; i++)
        assert_in_range(strlen(sprite_marker(&sprite, i).name), 0, 4);
    Image images[2] = {0};
    SpriteDecoder *decoder = sprite_decoder_create(error);
    bool ok = image_create(&images[0], sprite.bounds.width, sprite.bounds.height, true, error) &&
              image_create(&images[1], sprite.bounds.width, sprite.bounds.height, true, error);
    const int last = sprite_picture_of_frame(&sprite, sprite.frame_count - 1);
    for (int i = sprite_key_picture(&sprite, last); ok && i <= last; i++)
        ok = sprite_decode(decoder, &sprite, i, &images[(i + 1) % 2], &images[i % 2], error);
    sprite_decoder_free(decoder);
    image_free(&images[0]);
    image_free(&images[1]);
    return ok;
}

static bool use_background(Bytes file, Error *error) {
    Background background;
    Image strip = {0};
    bool ok = background_open(&background, file, error) &&
              image_create(&strip, STRIP_WIDTH, background.height, background.has_alpha, error);
    for (int i = ok ? background.strip_count - 1 : 0; ok && i >= 0; i--)
        ok = background_decode_strip(&background, i, &strip, error);
    image_free(&strip);
    return ok;
}

static void check_damaged_copies(Bytes file, bool (*use)(Bytes file, Error *error),
                                 Random *random) {
    Error error;
    int refused = 0;
    assert_true(use(file, &error));
    for (int round = 0; round < 600; round++) {
        Buffer damaged = {0};
        damage_container(file, &damaged, random);
        refused += !use(buffer_bytes(&damaged), &error);
        buffer_free(&damaged);
    }
    assert_in_range(refused, 300, 600);
}

static void damaged_tables_are_refused(void **state) {
    (void)state;
    Random random = {3};
    Picture frames[MOST_FRAMES] = {0};
    PictureOptions options = {.markers = {&(MarkerOption){"step", 2}, 1, 1}};
    Error error;
    make_animation(frames, 6, &random);
    convert_animation(frames, 6, &options, 1);
    check_damaged_copies(scratch_read("out.spr"), use_sprite, &random);
    assert_true(picture_write_png("still.png", frames, &error));
    assert_true(background_convert("still.png", "out.bgs", &(PictureOptions){0}, &error));
    check_damaged_copies(scratch_read("out.bgs"), use_background, &random);
    free_animation(frames);
}

static void the_clock_fits_every_picture(void **state) {
    (void)state;
    const struct {
        double starts[3], end, precision, declared, rate;
    } cases[] = {
        {{0, 0.033, 0.067}, 0.1, 0.001, 29.97, 29.97},  /* rounded to milliseconds */
        {{0, 0.033, 0.067}, 0.1, 0.001, 0, 30},         /* the same, with no rate declared */
        {{0, 0.06667, 0.2}, 0.26667, 0.00001, 0, 15},   /* one picture held */
        {{0, 0.04, 0.1}, 0.2, 0.001, 25, 50},           /* the declared rate does not fit */
        {{0, 0.03, 0.06}, 0.1, 0.001, 0, 100},          /* a GIF's way of saying 30 */
        {{0, 0.01013, 0.03311}, 0.05, 0.00001, 0, 200}, /* no common beat */
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PictureTime last = {cases[i].starts[2], cases[i].end, cases[i].precision,
                            cases[i].declared};
        assert_float_equal(clock_choose_rate(cases[i].starts, 3, last), cases[i].rate, 0.001);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(random_animations_come_back_exactly),
        cmocka_unit_test(damaged_pixels_stay_inside_the_picture),
        SCRATCH_TEST(damaged_tables_are_refused),
        cmocka_unit_test(the_clock_fits_every_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
