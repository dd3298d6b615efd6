/* The title, the scene and the catalogue: what is written is read, and no damage is trusted. */
#include "common/catalogue.h"
#include "common/file.h"
#include "common/pak_format.h"
#include "common/plural_rule.h"
#include "common/random.h"
#include "common/scene_file.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

#include <unistd.h>

#define POLISH "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)"

enum { DAMAGE_TRIALS = 3000 };

static Bytes bytes_of(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

/* Changes a few bytes and mends the checksums, so that only the reader's own checks can object. */
static Buffer damaged(Bytes file, Random *random) {
    const ContainerHeader *header = (const void *)file.data;
    ContainerFormat format = {header->kind, 1, header->version, "file"};
    Arena arena = {0};
    Container container;
    assert_true(container_open(&container, file, &format, &(Error){0}));
    ContainerPart *parts = ARENA_NEW(&arena, ContainerPart, container.section_count);
    int victim = random_between(random, 0, (int)container.section_count - 1);
    for (uint32_t i = 0; i < container.section_count; i++) {
        Bytes contents = container_section(&container, i);
        uint8_t *copy = arena_copy(&arena, contents.data, contents.size);
        for (int left = random_between(random, 1, 2); (int)i == victim && left; left--)
            copy[random_between(random, 0, (int)contents.size)] =
                (uint8_t)random_between(random, 0, random_between(random, 0, 1) ? 8 : 255);
        parts[i] = (ContainerPart){container.sections[i].tag, {copy, contents.size}};
    }
    Buffer result = {0};
    assert_true(container_build(&result, &format, parts, container.section_count, &(Error){0}));
    arena_free(&arena);
    return result;
}

static const char *const languages[] = {"", "en", "es", "es_mx"};

static void write_pak(const char *id) {
    TitleFacts title = {id, "Zoë's", "main", "en", "", "", 320, 200};
    PakEntry entries[] = {{ASSET_SOUND, "all", "", .facts = bytes_of("abc")},
                          {ASSET_SOUND, "all", "en", .facts = bytes_of("d")},
                          {ASSET_SOUND, "all", "es", .size = 0},
                          {ASSET_SOUND, "all", "es_mx", .size = 0},
                          {ASSET_LINE, "own", "en", .size = 0},
                          {ASSET_LINE, "spanish", "es", .size = 0}};
    OutputFile output;
    ContainerWriter writer;
    Error error;
    assert_true(output_open(&output, "t.pak", &error));
    assert_true(
        pak_write_index(&writer, output.stream, &title, entries, COUNT_OF(entries), &error));
    for (size_t i = 0; i < COUNT_OF(entries); i++)
        container_add(&writer, TAG_PAK_ASSET, bytes_of(entries[i].name));
    assert_true(container_finish(&writer, &error) && output_commit(&output, &error));
}

static void a_title_gives_the_best_language(void **state) {
    (void)state;
    write_pak("test");
    Pak *pak = pak_open("t.pak", &(Error){0});
    assert_string_equal(pak_title(pak)->name, "Zoë's");
    assert_int_equal(pak_title(pak)->stage_height, 200);
    const char *const asked[] = {"fr", "EN", "es-AR", "es-MX"};
    for (size_t i = 0; i < COUNT_OF(asked); i++)
        assert_string_equal(pak_find(pak, ASSET_SOUND, "all", asked[i])->language, languages[i]);
    assert_string_equal(pak_find(pak, ASSET_LINE, "own", "es")->language, "en");
    assert_null(pak_find(pak, ASSET_LINE, "spanish", "fr"));
    assert_null(pak_find(pak, ASSET_SONG, "all", "en"));
    Bytes facts = pak_entry(pak, 1)->facts;
    assert_true(facts.size == 1 && facts.data[0] == 'd' && (uintptr_t)facts.data % 8 == 0);
    pak_close(pak);
}

static void a_title_that_is_cut_off_says_so(void **state) {
    (void)state;
    write_pak("test");
    Arena arena = {0};
    Bytes contents;
    Error error;
    Pak *pak = pak_open("t.pak", &error);
    assert_true(pak_read(pak, pak_entry(pak, 5), &arena, &contents, &error));
    assert_string_equal((const char *)contents.data, "spanish");
    pak_close(pak);
    for (off_t size = (off_t)scratch_read("t.pak").size; size-- > 0;) {
        assert_int_equal(truncate("t.pak", size), 0);
        assert_null(pak_open("t.pak", &error));
        assert_contains(error.message, size ? "t.pak: the file is cut off" : "empty");
    }
    arena_free(&arena);
}

static void an_id_cannot_lead_out_of_the_save_folder(void **state) {
    (void)state;
    const char *const ids[] = {"", "..", "../x", "a/b", "a\\b", "c:", "a\n"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        write_pak(ids[i]);
        assert_null(pak_open("t.pak", &(Error){0}));
    }
}

static void a_damaged_index_is_refused_or_safe(void **state) {
    (void)state;
    write_pak("test");
    Container whole;
    Error error;
    assert_true(container_open(&whole, scratch_read("t.pak"), &pak_format, &error));
    Random random = {1};
    int refused = 0;
    for (int trial = 0; trial < DAMAGE_TRIALS / 3; trial++) {
        Buffer index = damaged(container_section(&whole, 0), &random);
        FILE *file = fopen("bad.pak", "wb");
        ContainerWriter writer;
        container_begin(&writer, file, &pak_format, whole.section_count);
        for (uint32_t i = 0; i < whole.section_count; i++)
            container_add(&writer, whole.sections[i].tag, buffer_bytes(&index));
        assert_true(container_finish(&writer, &error) && fclose(file) == 0);
        Pak *pak = pak_open("bad.pak", &error);
        refused += !pak;
        for (size_t i = 0; pak && i < pak_entry_count(pak); i++) {
            const PakEntry *entry = pak_entry(pak, i);
            assert_true(entry->facts.size <= 16 && *asset_kind_noun(entry->kind));
            assert_true(i == 0 || pak_entry_compare(entry - 1, entry) < 0);
        }
        pak_close(pak);
        buffer_free(&index);
    }
    assert_in_range(refused, DAMAGE_TRIALS / 30, DAMAGE_TRIALS / 3 - 1);
}

static Buffer written_scene(void) {
    Value friends[] = {value_object(2), value_object(0)}, words[] = {value_string("é")};
    SceneSetting settings[] = {{"x", false, value_number(-1.5)},
                               {"flip", false, value_boolean(true)},
                               {"friends", true, value_list(friends, 2)},
                               {"none", true, value_list(NULL, 0)},
                               {"words", true, value_list(words, 1)}};
    SceneObject objects[] = {{"pup", "Pup", "host", settings, 3},
                             {"b", "b", NULL, settings + 3, 2}};
    SceneNeed needs[] = {{ASSET_ANIMATION, "pup/idle"}, {ASSET_BACKGROUND, "pond"}};
    PathKey keys[] = {{0, 1, 2, 0}, {1.5F, 3, 4, 2}};
    KeyPath path = {"hop", keys, 2, true, false};
    Buffer file = {0};
    assert_true(scene_file_write(
        &file, &(SceneFile){"pond", objects, 2, needs, 2, &path, 1, NULL, 0}, &(Error){0}));
    return file;
}

static void a_scene_reads_back(void **state) {
    (void)state;
    Buffer file = written_scene();
    Arena arena = {0};
    SceneFile scene;
    assert_true(scene_file_open(&scene, buffer_bytes(&file), &arena, &(Error){0}));
    const SceneObject *pup = &scene.objects[0], *other = &scene.objects[1];
    assert_string_equal(scene.background, "pond");
    assert_string_equal(pup->written_name, "Pup");
    assert_string_equal(pup->script, "host");
    assert_true(pup->settings[0].value.number == -1.5 && pup->settings[1].value.boolean);
    assert_true(pup->settings[2].is_property && pup->settings[2].value.items[0].object == 2);
    assert_true(!other->script && other->settings[0].value.count == 0);
    assert_string_equal(other->settings[1].value.items[0].string, "é");
    assert_string_equal(scene.needs[0].name, "pup/idle");
    assert_true(scene.paths[0].curved && scene.paths[0].keys[1].seconds == 1.5F);
    arena_free(&arena);
    buffer_free(&file);
}

static void assert_value_is_safe(Value value, size_t object_count) {
    assert_in_range(value.kind, VALUE_NUMBER, VALUE_LIST);
    assert_true(value.kind != VALUE_OBJECT || value.object <= object_count);
    assert_true(value.kind != VALUE_STRING || strlen(value.string) < 100);
    for (uint32_t i = 0; i < value.count; i++)
        assert_value_is_safe(value.items[i], object_count);
}

static void a_damaged_scene_is_refused_or_safe(void **state) {
    (void)state;
    Buffer file = written_scene();
    Random random = {2};
    int refused = 0;
    for (int trial = 0; trial < DAMAGE_TRIALS; trial++) {
        Buffer bad = damaged(buffer_bytes(&file), &random);
        Arena arena = {0};
        SceneFile scene = {0};
        refused += !scene_file_open(&scene, buffer_bytes(&bad), &arena, &(Error){0});
        for (size_t i = 0; i < scene.object_count; i++)
            for (size_t j = 0; j < scene.objects[i].setting_count; j++)
                assert_value_is_safe(scene.objects[i].settings[j].value, scene.object_count);
        arena_free(&arena);
        buffer_free(&bad);
    }
    assert_in_range(refused, DAMAGE_TRIALS / 10, DAMAGE_TRIALS - 1);
    buffer_free(&file);
}

static Buffer written_catalogue(void) {
    const char *const ducks[] = {"kaczka", "kaczki", "kaczek"}, *const hello[] = {"Cześć"};
    CatalogueText texts[] = {{"ducks", ducks, 3}, {"hello", hello, 1}};
    Buffer file = {0};
    assert_true(catalogue_write(&file, POLISH, texts, 2, &(Error){0}));
    return file;
}

static void a_catalogue_chooses_plural_forms(void **state) {
    (void)state;
    Buffer file = written_catalogue();
    Catalogue texts;
    assert_true(catalogue_open(&texts, buffer_bytes(&file), &(Error){0}));
    assert_string_equal(catalogue_find(&texts, "ducks"), "kaczka");
    assert_string_equal(catalogue_find_plural(&texts, "ducks", 22), "kaczki");
    assert_string_equal(catalogue_find_plural(&texts, "ducks", 112), "kaczek");
    assert_string_equal(catalogue_find_plural(&texts, "hello", 5), "Cześć");
    assert_null(catalogue_find(&texts, "geese"));
    assert_null(catalogue_find_plural(&(Catalogue){0}, "ducks", 1));
    buffer_free(&file);
}

static void a_damaged_catalogue_is_refused_or_safe(void **state) {
    (void)state;
    Buffer file = written_catalogue();
    Random random = {3};
    int refused = 0;
    for (int trial = 0; trial < DAMAGE_TRIALS; trial++) {
        Buffer bad = damaged(buffer_bytes(&file), &random);
        Catalogue texts = {0};
        refused += !catalogue_open(&texts, buffer_bytes(&bad), &(Error){0});
        const char *found = catalogue_find_plural(&texts, trial % 2 ? "hello" : "ducks", 5);
        assert_true(!found || found + strlen(found) < (const char *)bad.data + bad.size);
        buffer_free(&bad);
    }
    assert_in_range(refused, DAMAGE_TRIALS / 10, DAMAGE_TRIALS - 1);
    buffer_free(&file);
}

/* The compiler is the reference. */
#define ASSERT_RULE(rule)                                                                          \
    for (uint64_t n = 0, form; n < 1200; n++)                                                      \
    assert_true(plural_rule_apply(#rule, n, &form) && form == (uint64_t)(rule))

static void plural_rules_mean_what_they_do_in_c(void **state) {
    (void)state;
    ASSERT_RULE(n != 1);
    ASSERT_RULE(n == 0                          ? 0
                : n == 1                        ? 1
                : n == 2                        ? 2
                : n % 100 >= 3 && n % 100 <= 10 ? 3
                : n % 100 >= 11                 ? 4
                                                : 5);
    ASSERT_RULE(!(n > 1) || (n / 10 * 2 + 9 - 3 - 1 < 20 && n % 2));
    uint64_t form;
    assert_true(plural_rule_apply("1 / n + 1 % n", 0, &form));
    const char *const malformed[] = {"", "n =", "(n", "n ? 1", "m", "n 1", "-1", "n & 1"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++)
        assert_false(plural_rule_apply(malformed[i], 1, &form));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_title_gives_the_best_language),
        SCRATCH_TEST(a_title_that_is_cut_off_says_so),
        SCRATCH_TEST(an_id_cannot_lead_out_of_the_save_folder),
        SCRATCH_TEST(a_damaged_index_is_refused_or_safe),
        cmocka_unit_test(a_scene_reads_back),
        cmocka_unit_test(a_damaged_scene_is_refused_or_safe),
        cmocka_unit_test(a_catalogue_chooses_plural_forms),
        cmocka_unit_test(a_damaged_catalogue_is_refused_or_safe),
        cmocka_unit_test(plural_rules_mean_what_they_do_in_c),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
