/* SAVED variables, across runs of scripts that are edited in between. */
#include "common/random.h"
#include "tests/support/mock_stage.h"
#include "tests/support/unit.h"

#define PETS                                                                                       \
    "TYPE Pet\nname AS STRING\nage AS NUMBER\nfriend AS Pet\ntricks AS MAP OF BOOLEAN\nEND TYPE\n" \
    "SAVED pets AS LIST OF Pet\n"
#define MAKE_PETS                                                                                  \
    "DIM pet = NEW Pet : pet.name = \"Zoë\" : pet.age = 3 : pet.friend = pet\n"                   \
    "pet.tricks[\"sit\"] = TRUE : pet.tricks[\"beg\"] = FALSE\npets = [pet, NOTHING, pet]"

static const char *play(MockStage *stage, const char *script) {
    MOCK_OPEN(stage, "a", script);
    mock_add(stage, "a");
    const char *output = mock_run(stage, 1);
    vm_remove_all_objects(stage->vm);
    return output;
}

static void a_value_outlives_the_program_and_is_stored_only_when_changed(void **state) {
    MockStage *stage = *state;
    assert_string_equal(play(stage, "SAVED n = 1\nSAVED idle = 5\nn += 1\nPrint n"), "2 ");
    assert_string_equal(play(stage, "DIM other = 0\nSAVED N = Len(\"abc\")\nPrint n"), "2 ");
    assert_int_equal(stage->saved.count, 1);
}

static void a_value_that_could_not_be_stored_is_stored_later(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "a", "SAVED n = 1\nn = 2");
    mock_add(stage, "a");
    mock_run(stage, 1);
    stage->refuses_saves = true;
    vm_store_saved(stage->vm);
    stage->refuses_saves = false;
    vm_store_saved(stage->vm);
    assert_string_equal(play(stage, "SAVED n = 1\nPrint n"), "2 ");
}

static void a_first_value_that_was_worked_out_is_kept(void **state) {
    MockStage *stage = *state;
    play(stage, "SAVED n = Len(\"\")\nSAVED broken = [1][n]");
    assert_string_equal(play(stage, "SAVED n = 7\nSAVED broken = 8\nPrint n & broken"), "08 ");
}

static void a_value_of_another_type_is_kept_and_not_used(void **state) {
    MockStage *stage = *state;
    play(stage, "SAVED n = 1\nn = 2");
    assert_string_equal(play(stage, "SAVED n = \"a\"\nPrint n\nn = \"b\""), "a ");
    assert_contains(buffer_text(&stage->log), "SAVED n is of another type");
    assert_string_equal(play(stage, "SAVED n = 1\nPrint n"), "2 ");
    assert_int_equal(vm_status(stage->vm).faults, 0);
}

static void sharing_and_cycles_survive(void **state) {
    MockStage *stage = *state;
    play(stage, PETS MAKE_PETS);
    assert_string_equal(play(stage,
                             PETS "Print pets[1] = pets[3].friend : Print pets[2] = NOTHING\n"
                                  "Print pets[1].name & Join(Keys(pets[1].tricks), \"\")"),
                        "TRUE TRUE Zoësitbeg ");
    assert_int_equal(stage->saved.count, 1);
}

static void members_go_by_name(void **state) {
    MockStage *stage = *state;
    play(stage, PETS MAKE_PETS);
    assert_string_equal(play(stage,
                             "TYPE PET\ntoys AS LIST OF NUMBER\nAGE AS NUMBER\nname AS NUMBER\n"
                             "END TYPE\nSAVED pets AS LIST OF Pet\nDIM pet = pets[1]\n"
                             "Print Len(pet.toys) & pet.age & pet.name"),
                        "030 ");
    assert_contains(buffer_text(&stage->log), "the stored 'name' is of another type");
    assert_string_equal(play(stage, PETS "Print pets[1].name"), "Zoë ");
}

static void a_long_chain_needs_no_deep_recursion(void **state) {
    MockStage *stage = *state;
    play(stage, "TYPE Link\nrest AS Link\nEND TYPE\nSAVED chain AS Link\nFOR i = 1 TO 100000\n"
                "DIM link = NEW Link : link.rest = chain : chain = link\nNEXT");
    assert_string_equal(
        play(stage, "TYPE Link\nrest AS Link\nEND TYPE\nSAVED chain AS Link\nDIM n = 0\n"
                    "WHILE chain <> NOTHING : n += 1 : chain = chain.rest : WEND\nPrint n"),
        "100000 ");
}

static void a_librarys_value_is_stored_before_it_is_reset(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "a", "USE \"stars\"\nstars += 1\nPrint stars", "stars", "SAVED stars = 0");
    for (int visit = 0; visit < 2; visit++) {
        mock_add(stage, "a");
        assert_string_equal(mock_run(stage, 1), visit ? "2 " : "1 ");
        vm_remove_all_objects(stage->vm);
        vm_reset_libraries(stage->vm);
    }
    assert_string_equal(stage->saved.items[0].owner, "stars");
}

static void damaged_bytes_are_logged_and_not_used(void **state) {
    MockStage *stage = *state;
    play(stage, PETS MAKE_PETS);
    MOCK_OPEN(stage, "a",
              PETS "Print Len(pets)\nFOR EACH pet IN pets\n"
                   "IF pet <> NOTHING THEN pet.tricks[pet.name] = TRUE\nNEXT");
    const Bytes whole = stage->saved.items[0].bytes;
    assert_true(whole.size > 0);
    Random random = {1};
    for (size_t i = 0; whole.size && i < whole.size + 3000; i++) {
        uint8_t *bytes = arena_copy(&stage->arena, whole.data, whole.size);
        bool is_cut = i < whole.size;
        if (!is_cut)
            bytes[random_between(&random, 0, (int)whole.size - 1)] =
                (uint8_t)random_between(&random, -2, 9);
        stage->saved.count = 1;
        stage->saved.items[0].bytes = (Bytes){bytes, is_cut ? i : whole.size};
        stage->log.size = 0;
        mock_add(stage, "a");
        const char *output = mock_run(stage, 1);
        vm_remove_all_objects(stage->vm);
        if (is_cut) {
            assert_string_equal(output, "0 ");
            assert_contains(buffer_text(&stage->log), "SAVED pets is not used: it is damaged");
        }
    }
    assert_int_equal(vm_status(stage->vm).faults, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MOCK_TEST(a_value_outlives_the_program_and_is_stored_only_when_changed),
        MOCK_TEST(a_value_that_could_not_be_stored_is_stored_later),
        MOCK_TEST(a_first_value_that_was_worked_out_is_kept),
        MOCK_TEST(a_value_of_another_type_is_kept_and_not_used),
        MOCK_TEST(sharing_and_cycles_survive),
        MOCK_TEST(members_go_by_name),
        MOCK_TEST(a_long_chain_needs_no_deep_recursion),
        MOCK_TEST(a_librarys_value_is_stored_before_it_is_reset),
        MOCK_TEST(damaged_bytes_are_logged_and_not_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
