/* Scripts on several objects, through a mock host: order, events, calls, clones and runaways. */
#include "tests/support/mock_stage.h"
#include "tests/support/unit.h"

static void click(MockStage *stage, ObjectRef object) {
    vm_raise(stage->vm, object, EVENT_CLICK, (Value){0});
}

static void top_levels_then_each_object_in_order(void **state) {
    MockStage *stage = *state;
    const char *script = "Print \"top-\" & ME.name\n"
                         "ON Tick\nPrint \"tick-\" & ME.name\nEND ON\n"
                         "ON Start\nPrint \"start-\" & ME.name\nWAIT 0\nPrint \"woke\"\nEND ON\n";
    MOCK_OPEN(stage, "a", script, "b", script);
    mock_add(stage, "b");
    mock_add(stage, "a");
    assert_string_equal(mock_run(stage, 1), "top-b top-a start-b tick-b start-a tick-a ");
    assert_string_equal(mock_run(stage, 1), "woke tick-b woke tick-a ");
}

static void a_waiting_top_level_holds_every_start(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "slow", "WAIT 6\nPrint \"top\"", "a", "ON Start\nPrint Now\nEND ON");
    mock_add(stage, "a");
    mock_add(stage, "slow");
    assert_string_equal(mock_run(stage, 70), "top 6 ");
    assert_contains(buffer_text(&stage->log), "slow.nog: warning: no ON Start can run");
}

static void a_busy_handler_ignores_restarts_or_queues(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "a",
              "ON Key(k)\nWAIT 0.5\nPrint \"plain\" & k\nEND ON\n"
              "ON Key(k) RESTART\nWAIT 0.5\nPrint \"restart\" & k\nEND ON\n"
              "ON Key(k) QUEUE\nWAIT 0.5\nPrint \"queue\" & k\nEND ON\n");
    ObjectRef a = mock_add(stage, "a");
    for (char key[] = "1"; key[0] <= '3'; key[0]++) {
        vm_raise(stage->vm, a, EVENT_KEY, value_string(key));
        mock_run(stage, 1);
    }
    assert_string_equal(mock_run(stage, 20), "plain1 queue1 restart3 queue2 queue3 ");
    assert_int_equal(vm_status(stage->vm).tasks, 0);
    assert_false(vm_handles(stage->vm, a, EVENT_CLICK));
}

static void become_ends_only_what_belongs_to_the_old_state(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(
        stage, "a",
        "ON Release\nBECOME Two\nPrint \"goes-on\"\nEND ON\n"
        "STATE One\nON Click QUEUE\nPrint \"click\"\nWAIT 1\nPrint \"late\"\nEND ON\nEND STATE\n"
        "STATE Two\nON Start\nPrint \"two\"\nEND ON\nEND STATE\n");
    ObjectRef a = mock_add(stage, "a");
    click(stage, a);
    click(stage, a);
    vm_raise(stage->vm, a, EVENT_RELEASE, (Value){0});
    click(stage, a);
    assert_string_equal(mock_run(stage, 30), "click goes-on two ");
}

static void messages_arrive_next_frame_and_queue(void **state) {
    MockStage *stage = *state;
    const char *listener = "ON Message \"hi\"\nPrint ME.name & Sender.name & Now\nWAIT 1\nEND ON\n";
    MOCK_OPEN(stage, "a", listener, "b", listener, "c", "Send \"hi\"\nTell Named(\"b\"), \"hi\"");
    mock_add(stage, "a");
    mock_add(stage, "c");
    mock_add(stage, "b");
    assert_string_equal(mock_run(stage, 30), "ac0.1 bc0.1 bc1.1 ");

    mock_add(stage, "c");
    mock_run(stage, 1);
    vm_remove_all_objects(stage->vm);
    mock_add(stage, "a");
    assert_string_equal(mock_run(stage, 3), "");
}

static void each_of_many_messages_finds_its_handler(void **state) {
    MockStage *stage = *state;
    const char *script =
        "FOR EACH name IN Split(\"pear APPLE _ Fig kiwi Ému zz a\", \" \")\nSend name\nNEXT\n";
    static const char *const names[] = {"Pear", "fig", "Ému", "apple", "_", "FIG", "zz"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        script = arena_format(&stage->arena, "%sON Message \"%s\"\nPrint %zu\nEND ON\n", script,
                              names[i], i);
    MOCK_OPEN(stage, "a", script);
    mock_add(stage, "a");
    assert_string_equal(mock_run(stage, 2), "0 3 4 1 5 2 6 ");
}

static void a_call_runs_in_the_callers_task_and_outlives_its_object(void **state) {
    MockStage *stage = *state;
    const char *pup =
        "DIM score = 5\nSUB Cheer(n AS NUMBER)\nWAIT 1\nscore += n\nPrint score\nEND SUB";
    const char *duck =
        "DIM pup = (Named(\"pup\") AS Pup)\npup.score += 1\nMEANWHILE pup.Cheer 3\nWAIT 0.5\n"
        "Destroy pup\nPrint (pup = NOTHING) & (pup IS Pup)\nMEANWHILE pup.Cheer 1\n"
        "DIM anyone AS OBJECT = ME\nPrint (anyone AS Pup).score";
    MOCK_OPEN(stage, "pup", pup, "duck", duck);
    mock_add(stage, "duck");
    mock_add(stage, "pup");
    assert_string_equal(mock_run(stage, 20), "TRUEFALSE 9 ");
    assert_contains(buffer_text(&stage->log), "duck.nog:7: error: there is no 'Cheer'");
    assert_contains(buffer_text(&stage->log), "duck.nog:9: error: this object does not run 'pup'");
}

static void a_clone_keeps_properties_and_starts_afresh(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "duck",
              "PROPERTY speed = Len(\"x\")\nDIM laps = 0\n"
              "ON Start\nPrint ME.name & speed & laps\nEND ON\n"
              "ON Click\nspeed += 1 : laps += 1\nDIM twin = Clone(ME)\nMEANWHILE Print \"never\"\n"
              "Destroy ME\nPrint \"never\"\nEND ON");
    ObjectRef duck = mock_add(stage, "duck");
    Error error;
    assert_false(vm_set_property(stage->vm, duck, "laps", value_number(1), &error));
    assert_false(vm_set_property(stage->vm, duck, "speed", value_string("fast"), &error));
    assert_contains(error.message, "a NUMBER is needed here, not a STRING");
    assert_true(vm_set_property(stage->vm, duck, "SPEED", value_number(7), &error));
    click(stage, duck);
    assert_string_equal(mock_run(stage, 1), "duck70 clone80 ");
    assert_null(vm_object_data(stage->vm, duck));
    assert_int_equal(vm_status(stage->vm).objects, 1);
}

static void the_host_wakes_sleepers_and_its_answers_are_checked(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "a",
              "MEANWHILE Say \"newer\"\nSay \"older\"\nSound \"x\" : Sound \"x\", 1, 2\n"
              "ON Click\nPrint WaitForClick([ME]).name\nEND ON\n"
              "ON Release\nMEANWHILE Print ME.name\nPrint Text(\"id\")\nEND ON");
    ObjectRef a = mock_add(stage, "a");
    assert_string_equal(mock_run(stage, 1), "Sound/1 Sound/3 ");
    click(stage, a);
    assert_string_equal(mock_run(stage, 5), "");
    vm_wake(stage->vm, stage->sleeper, value_object(a));
    assert_false(vm_is_sleeping(stage->vm, stage->sleeper));
    vm_wake(stage->vm, stage->sleeper, value_number(1));
    assert_string_equal(mock_run(stage, 1), "a ");

    stage->misbehaves = true;
    click(stage, a);
    vm_raise(stage->vm, a, EVENT_RELEASE, (Value){0});
    mock_run(stage, 1);
    vm_wake(stage->vm, stage->sleeper, value_string("wrong"));
    assert_string_equal(mock_run(stage, 1), "");
    assert_int_equal(vm_status(stage->vm).faults, 3);
    assert_contains(buffer_text(&stage->log),
                    "a.nog:5: error: the player's answer for WaitForClick");
}

static void libraries_last_across_scenes_until_reset(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "a",
              "USE \"rounds\"\nplayed += 1\nPrint played\nSUB Say2(s AS STRING)\nPrint s\nEND SUB",
              "rounds", "DIM played = 0\nDIM names = [\"x\"]\nPrint \"start\"");
    mock_add(stage, "a");
    assert_string_equal(mock_run(stage, 1), "start 1 ");
    vm_remove_all_objects(stage->vm);
    ObjectRef a = mock_add(stage, "a");
    Error error;
    Value value = value_string("hello");
    assert_true(vm_start_sub(stage->vm, a, "say2", &value, 1, &error));
    assert_true(vm_set_variable(stage->vm, 0, "Rounds.played", value_number(10), &error));
    assert_string_equal(mock_run(stage, 1), "11 hello ");
    assert_true(vm_get_variable(stage->vm, 0, "rounds.names", &value, &error));
    assert_string_equal(value.items[0].string, "x");
    assert_false(vm_get_variable(stage->vm, 0, "rounds.plaid", &value, &error));
    assert_contains(error.message, "Did you mean 'played'?");

    vm_remove_all_objects(stage->vm);
    vm_reset_libraries(stage->vm);
    mock_add(stage, "a");
    assert_string_equal(mock_run(stage, 1), "start 1 ");
    assert_int_equal(mock_add(stage, "rounds"), 0);
}

static double variable_of(MockStage *stage, ObjectRef object, const char *name) {
    Value value;
    Error error;
    assert_true(vm_get_variable(stage->vm, object, name, &value, &error));
    return value.number;
}

/* Each runaway counts its work in `n`. Its first frames may be long, but later ones are short. */
static void runaways_get_little_work_and_hold_up_no_one(void **state) {
    MockStage *stage = *state;
    static const char *const runaways[] = {
        "ON Start\nDO : n += 1 : LOOP\nEND ON",
        "ON Start\nFOR i = 1 TO 2000\nMEANWHILE\nDO : n += 1 : LOOP\nEND MEANWHILE\nNEXT\nEND ON",
        "ON Tick RESTART\nDO : n += 1 : LOOP\nEND ON",
        "ON Start\nDO : MEANWHILE n += 1\nLOOP\nEND ON",
        "ON Start\nAgain\nEND ON\nSUB Again\nn += 1\nMEANWHILE Again\nEND SUB",
        "STATE A\nON Start\nn += 1 : BECOME A\nEND ON\nEND STATE",
        "ON Start\nMEANWHILE Talk\nTalk\nEND ON\nSUB Talk\nDO : n += 1 : Say \"x\" : LOOP\nEND SUB",
        "ON Start\nDIM xs = Fill(100000, 0)\nDO : n += 10000 : Shuffle xs : LOOP\nEND ON",
    };
    const char *steady = "DIM sum = 0\nON Tick\nMEANWHILE\nFOR i = 1 TO 10000 : sum += 1 : NEXT\n"
                         "END MEANWHILE\nEND ON";
    for (size_t i = 0; i < COUNT_OF(runaways); i++) {
        MOCK_OPEN(stage, "wild", arena_format(&stage->arena, "DIM n = 0\n%s", runaways[i]), "calm",
                  steady);
        ObjectRef wild = mock_add(stage, "wild"), calm = mock_add(stage, "calm");
        mock_run(stage, 10);
        double before = variable_of(stage, wild, "n");
        mock_run(stage, 5);
        assert_in_range(variable_of(stage, wild, "n") - before, 0, 5 * 200000);
        assert_int_equal(variable_of(stage, calm, "sum"), 15 * 10000);
    }
}

static void a_task_that_fills_the_heap_ends_alone(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "a",
              "TYPE Ring\nother AS Ring\nEND TYPE\nDIM hoard AS LIST OF Ring\n"
              "FUNCTION NewRing AS Ring\nDIM ring = NEW Ring : ring.other = ring\nRETURN ring\nEND "
              "FUNCTION\n"
              "ON Click\nDO : Append hoard, NewRing : LOOP\nEND ON\n"
              "ON Release\nFOR i = 1 TO 300000 : NewRing : NEXT\nPrint \"done\"\nEND ON");
    vm_limit_memory(stage->vm, 2 << 20);
    ObjectRef a = mock_add(stage, "a");
    vm_raise(stage->vm, a, EVENT_RELEASE, (Value){0});
    assert_string_equal(mock_run(stage, 1), "done ");
    assert_in_range(vm_status(stage->vm).heap_bytes, 0, 1 << 20);
    click(stage, a);
    mock_run(stage, 5);
    assert_contains(buffer_text(&stage->log), "memory");
    vm_raise(stage->vm, a, EVENT_RELEASE, (Value){0});
    assert_string_equal(mock_run(stage, 200), "done ");
    assert_int_equal(vm_status(stage->vm).faults, 1);
}

static void too_many_tasks_or_messages_are_a_fault(void **state) {
    MockStage *stage = *state;
    MOCK_OPEN(stage, "a", "DO\nMEANWHILE WAIT 100\nLOOP\nON Click\nPrint \"alive\"\nEND ON", "b",
              "DO\nSend \"x\"\nLOOP\nON Message \"x\"\nEND ON");
    click(stage, mock_add(stage, "a"));
    mock_add(stage, "b");
    assert_string_equal(mock_run(stage, 1), "alive ");
    assert_contains(buffer_text(&stage->log), "a.nog:2: error: there are too many tasks");
    assert_contains(buffer_text(&stage->log), "b.nog:2: error: too many messages");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MOCK_TEST(top_levels_then_each_object_in_order),
        MOCK_TEST(a_waiting_top_level_holds_every_start),
        MOCK_TEST(a_busy_handler_ignores_restarts_or_queues),
        MOCK_TEST(become_ends_only_what_belongs_to_the_old_state),
        MOCK_TEST(messages_arrive_next_frame_and_queue),
        MOCK_TEST(each_of_many_messages_finds_its_handler),
        MOCK_TEST(a_call_runs_in_the_callers_task_and_outlives_its_object),
        MOCK_TEST(a_clone_keeps_properties_and_starts_afresh),
        MOCK_TEST(the_host_wakes_sleepers_and_its_answers_are_checked),
        MOCK_TEST(libraries_last_across_scenes_until_reset),
        MOCK_TEST(runaways_get_little_work_and_hold_up_no_one),
        MOCK_TEST(a_task_that_fills_the_heap_ends_alone),
        MOCK_TEST(too_many_tasks_or_messages_are_a_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
