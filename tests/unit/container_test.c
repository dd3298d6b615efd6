#include "tests/support/unit.h"

#include "common/container.h"
#include "common/string_pool.h"

#include <zlib.h>

static const ContainerFormat format = {TAG('T', 'E', 'S', 'T'), 2, 2, "test file"};
static const ContainerPart parts[] = {
    {TAG('O', 'N', 'E', ' '), {(const uint8_t *)"hello", 5}},
    {TAG('N', 'O', 'N', 'E'), {NULL, 0}},
    {TAG('T', 'W', 'O', ' '), {(const uint8_t *)"0123456789abcdefghijklmn", 24}},
};

static Buffer build(void) {
    Buffer file = {0};
    Error error;
    assert_true(container_build(&file, &format, parts, COUNT_OF(parts), &error));
    return file;
}

static void expect_refused(Bytes bytes, const ContainerFormat *wanted, const char *why) {
    Container container;
    Error error;
    assert_false(container_open(&container, bytes, wanted, &error));
    assert_contains(error.message, why);
}

static void sections_come_back_aligned(void **state) {
    (void)state;
    Buffer file = build();
    Container container;
    Error error;
    assert_true(container_open(&container, buffer_bytes(&file), &format, &error));
    assert_int_equal(container.version, 2);
    assert_int_equal(container.section_count, 3);
    for (uint32_t i = 0; i < 3; i++) {
        Bytes section = container_section(&container, i);
        assert_int_equal((section.data - file.data) % CONTAINER_ALIGNMENT, 0);
        assert_int_equal(section.size, parts[i].contents.size);
    }
    assert_memory_equal(container_record(&container, parts[0].tag, 5, &error), "hello", 5);

    const void *items;
    size_t count;
    assert_true(container_array(&container, parts[2].tag, 8, &items, &count, &error));
    assert_int_equal(count, 3);
    assert_false(container_array(&container, parts[2].tag, 5, &items, &count, &error));
    assert_null(container_record(&container, TAG('G', 'O', 'N', 'E'), 1, &error));
    assert_contains(error.message, "GONE is missing");
    buffer_free(&file);
}

static void a_streamed_file_has_the_same_bytes(void **state) {
    (void)state;
    Buffer built = build();
    FILE *stream = tmpfile();
    ContainerWriter writer;
    Error error;
    container_begin(&writer, stream, &format, 3);
    container_add(&writer, parts[0].tag, parts[0].contents);
    container_add(&writer, parts[1].tag, parts[1].contents);
    container_add(&writer, parts[2].tag, (Bytes){parts[2].contents.data, 10});
    container_continue(&writer, (Bytes){parts[2].contents.data + 10, 14});
    assert_true(container_finish(&writer, &error));

    uint8_t written[512];
    rewind(stream);
    assert_int_equal(fread(written, 1, sizeof written, stream), built.size);
    assert_memory_equal(written, built.data, built.size);

    Arena arena = {0};
    Container container;
    rewind(stream);
    assert_true(container_read_table(&container, stream, built.size, &format, &arena, &error));
    const ContainerSection *last = &container.sections[2];
    assert_true(container_check_section(last, written + last->offset, &error));
    arena_free(&arena);
    fclose(stream);
    buffer_free(&built);
}

static void every_shorter_file_is_cut_off(void **state) {
    (void)state;
    Buffer file = build();
    expect_refused((Bytes){NULL, 0}, &format, "empty");
    for (size_t size = 1; size < file.size; size++)
        expect_refused((Bytes){file.data, size}, &format, "cut off");
    buffer_free(&file);
}

static void every_flipped_bit_that_matters_is_found(void **state) {
    (void)state;
    Buffer file = build();
    const ContainerSection *table = (const void *)(file.data + sizeof(ContainerHeader));
    size_t table_end = sizeof(ContainerHeader) + 3 * sizeof *table;
    size_t first = table[0].offset, last = table[2].offset;
    for (size_t at = 0; at < file.size; at++) {
        bool is_padding = at >= table_end && at < last && (at < first || at >= first + 5);
        for (int bit = 0; bit < 8 && !is_padding; bit++) {
            file.data[at] ^= (uint8_t)(1 << bit);
            expect_refused(buffer_bytes(&file), &format, "");
            file.data[at] ^= (uint8_t)(1 << bit);
        }
    }
    buffer_free(&file);
}

static void offsets_are_checked_behind_the_checksum(void **state) {
    (void)state;
    const uint64_t wild[] = {0, 1, 4096, UINT64_MAX - 15, UINT64_MAX};
    for (size_t i = 0; i < 2 * COUNT_OF(wild); i++) {
        Buffer file = build();
        ContainerHeader *header = (void *)file.data;
        ContainerSection *table = (void *)(header + 1);
        *(i % 2 ? &table[0].size : &table[2].offset) = wild[i / 2] + (i == 1 || i == 3 ? 99 : 0);
        header->checksum =
            (uint32_t)crc32(0, file.data + 8, sizeof *header - 8 + 3 * sizeof *table);
        expect_refused(buffer_bytes(&file), &format, "table of contents is damaged");
        buffer_free(&file);
    }
}

static void other_kinds_and_versions_are_named(void **state) {
    (void)state;
    Buffer file = build();
    Bytes bytes = buffer_bytes(&file);
    expect_refused(bytes, &(ContainerFormat){TAG('S', 'P', 'R', ' '), 2, 2, "sprite"},
                   "not a sprite");
    expect_refused(bytes, &(ContainerFormat){format.kind, 1, 1, "test file"}, "newer Tumblebrick");
    expect_refused(bytes, &(ContainerFormat){format.kind, 3, 4, "test file"}, "older Tumblebrick");
    expect_refused((Bytes){(const uint8_t *)"RIFF", 4}, &format, "not a Tumblebrick test file");

    Container container;
    Error error;
    assert_true(
        container_open(&container, bytes, &(ContainerFormat){format.kind, 2, 3, ""}, &error));
    assert_int_equal(container.version, 2);
    buffer_free(&file);
}

static bool open_strings(const char *bytes, size_t size, Buffer *file, Bytes *pool) {
    Container container;
    Error error;
    ContainerPart part = {TAG_STRINGS, {(const uint8_t *)bytes, size}};
    buffer_free(file);
    assert_true(container_build(file, &format, &part, 1, &error));
    assert_true(container_open(&container, buffer_bytes(file), &format, &error));
    return string_pool_open(pool, &container, &error);
}

static void strings_must_be_whole_and_utf8(void **state) {
    (void)state;
    Buffer file = {0};
    Bytes pool;
    assert_false(open_strings("duck\0pup", 8, &file, &pool));
    assert_false(open_strings("du\xFFk", 5, &file, &pool));
    assert_true(open_strings("duck\0pup", 9, &file, &pool));
    assert_string_equal(string_pool_at(pool, 5), "pup");
    assert_null(string_pool_at(pool, 6));
    assert_null(string_pool_at(pool, 9));
    buffer_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sections_come_back_aligned),
        cmocka_unit_test(a_streamed_file_has_the_same_bytes),
        cmocka_unit_test(every_shorter_file_is_cut_off),
        cmocka_unit_test(every_flipped_bit_that_matters_is_found),
        cmocka_unit_test(offsets_are_checked_behind_the_checksum),
        cmocka_unit_test(other_kinds_and_versions_are_named),
        cmocka_unit_test(strings_must_be_whole_and_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
