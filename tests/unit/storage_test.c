#include "common/file.h"
#include "common/random.h"
#include "player/system/records.h"
#include "player/system/storage.h"
#include "tests/support/scratch.h"
#include "tests/support/unit.h"

#include <sqlite3.h>
#include <sys/resource.h>
#include <unistd.h>

#define DATABASE "saves/records.db"
#define BACKUP DATABASE ".backup"

static const StorageKey bricks = {"", "rewards", "bricks", "NUMBER"};

static Storage *open_title(const char *folder, const char *title) {
    Storage *storage =
        storage_open(&(StorageOptions){folder, title, "A Title", scratch_log}, &(Error){0});
    assert_non_null(storage);
    return storage;
}

static Storage *open_saves(void) {
    return open_title("saves", "toy");
}

static const Child *sign_in(Storage *storage, const char *name) {
    const Child *child = storage_add_child(storage, name, "", &(Error){0});
    assert_non_null(child);
    storage_sign_in(storage, child);
    return child;
}

static void put(Storage *storage, StorageKey key, const char *text) {
    assert_true(
        storage_put(storage, &key, (Bytes){(const uint8_t *)text, strlen(text)}, &(Error){0}));
}

static void answer(Storage *storage, bool correct) {
    assert_true(storage_record(storage, &(Answer){"pond", "count", "", correct}, &(Error){0}));
}

static void expect_stored(const Storage *storage, StorageKey key, const char *text) {
    Bytes value = {0};
    assert_int_equal(storage_get(storage, &key, &value), text ? STORED_FOUND : STORED_ABSENT);
    assert_int_equal(value.size, text ? strlen(text) : 0);
    assert_memory_equal(value.data, text, value.size);
}

static void expect_same_file(const char *path, Bytes expected) {
    Bytes actual = scratch_read(path);
    assert_int_equal(actual.size, expected.size);
    assert_memory_equal(actual.data, expected.data, expected.size);
}

static void run_sql(const char *sql) {
    sqlite3 *database;
    assert_int_equal(sqlite3_open(DATABASE, &database), SQLITE_OK);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
}

static int64_t stored_tries(void) {
    Arena arena = {0};
    RecordDays days;
    assert_true(records_read("saves", &arena, &days, &(Error){0}));
    int64_t tries = 0;
    for (size_t i = 0; i < days.count; i++)
        tries += days.items[i].tries;
    arena_free(&arena);
    return tries;
}

static void save_something(void) {
    Storage *storage = open_saves();
    sign_in(storage, "Zoë");
    put(storage, bricks, "three");
    answer(storage, true);
    answer(storage, false);
    storage_close(storage);
}

static void keeps_each_childs_values_in_each_title(void **state) {
    (void)state;
    save_something();
    Storage *storage = open_saves();
    expect_stored(storage, bricks, NULL);
    put(storage, bricks, "");
    const Child *child = sign_in(storage, "Zoë");
    expect_stored(storage, bricks, "three");
    assert_int_equal(child->tallies.count, 1);
    assert_int_equal(child->tallies.items[0].tries, 2);
    assert_int_equal(child->tallies.items[0].correct, 1);
    storage_close(storage);

    storage = open_saves();
    expect_stored(storage, bricks, "");
    storage_close(storage);

    storage = open_title("saves", "another");
    assert_int_equal(storage_child_count(storage), 1);
    assert_int_equal(sign_in(storage, "Zoë")->tallies.count, 0);
    expect_stored(storage, bricks, NULL);
    storage_close(storage);
    assert_string_equal(scratch_take_log(), "");
}

static void knows_a_name_however_it_is_typed(void **state) {
    (void)state;
    static const char *const same[][2] = {
        {"Zoë", "ZOE\xCC\x88"},     {"Ann Marie", " ann \t\xC2\xA0marie\n"},
        {"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"},   {"Strauß", "STRAUSS"},
        {"Kai", "Ｋａｉ"},          {"민준", "\xE1\x84\x86\xE1\x85\xB5\xE1\x86\xAB준"},
        {"نور", "\xE2\x80\x8Fنور"}, {"Zoe", "zoe"},
        {"'; --", "'; --"}};
    Storage *storage = open_title(NULL, "toy");
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        const Child *child = sign_in(storage, same[i][0]);
        assert_ptr_equal(sign_in(storage, same[i][1]), child);
        assert_string_equal(storage_child(storage, i)->name, same[i][0]);
    }
    assert_int_equal(storage_child_count(storage), COUNT_OF(same));
    assert_string_equal(sign_in(storage, "  Rene\xCC\x81  B ")->name, "René B");

    char long_name[CHILD_NAME_LONGEST + 2] = {0};
    memset(long_name, 'a', CHILD_NAME_LONGEST + 1);
    const char *const refused[] = {"", " \n", "\xE2\x80\x8B", "Zo\xEB", long_name};
    for (size_t i = 0; i < COUNT_OF(refused); i++)
        assert_null(storage_add_child(storage, refused[i], "", &(Error){0}));
    sign_in(storage, long_name + 1);
    storage_close(storage);
}

static void keeps_values_of_another_type_side_by_side(void **state) {
    (void)state;
    save_something();
    Storage *storage = open_saves();
    sign_in(storage, "Zoë");
    StorageKey earlier = bricks, later = bricks;
    earlier.type = "BOOLEAN";
    later.type = "STRING";
    assert_int_equal(storage_get(storage, &earlier, &(Bytes){0}), STORED_OTHER_TYPE);
    assert_int_equal(storage_get(storage, &later, &(Bytes){0}), STORED_OTHER_TYPE);
    put(storage, later, "many");
    storage_close(storage);

    storage = open_saves();
    sign_in(storage, "Zoë");
    expect_stored(storage, bricks, "three");
    expect_stored(storage, later, "many");
    storage_close(storage);
}

static bool holds(Bytes bytes, const char *text) {
    for (size_t at = 0; at + strlen(text) <= bytes.size; at++)
        if (memcmp(bytes.data + at, text, strlen(text)) == 0)
            return true;
    return false;
}

static void leaves_no_trace_of_a_deleted_child(void **state) {
    (void)state;
    save_something();
    assert_true(holds(scratch_read(DATABASE), "Zoë"));
    Storage *storage = open_title("saves", "another");
    assert_true(storage_delete_child(storage, sign_in(storage, "zoë"), &(Error){0}));
    assert_null(storage_signed_in(storage));
    put(storage, bricks, "three");
    answer(storage, true);
    storage_close(storage);
    for (int i = 0; i < 2; i++) {
        Bytes file = scratch_read(i ? BACKUP : DATABASE);
        assert_false(holds(file, "Zoë") || holds(file, "zoë") || holds(file, "three"));
    }
    assert_int_equal(stored_tries(), 0);
}

/* Against plain arrays: children come, go and change places while writes are under way. */
static void agrees_with_a_model(void **state) {
    (void)state;
    enum { NAMES = 4 };
    static const char *const names[NAMES] = {"a", "b", "c", "d"};
    char model[NAMES][NAMES][16] = {0};
    Random random = {5};
    Storage *storage = open_saves();
    for (int step = 0; step < 400; step++) {
        int who = random_between(&random, 0, NAMES - 1),
            what = random_between(&random, 0, NAMES - 1);
        const Child *child = sign_in(storage, names[who]);
        for (int i = 0; i < NAMES; i++)
            expect_stored(storage, (StorageKey){"s", "o", names[i], "T"},
                          *model[who][i] ? model[who][i] : NULL);
        snprintf(model[who][what], sizeof model[who][what], "%d", step);
        put(storage, (StorageKey){"s", "o", names[what], "T"}, model[who][what]);
        switch (random_between(&random, 0, 15)) {
        case 0:
            assert_true(storage_delete_child(storage, child, &(Error){0}));
            memset(model[who], 0, sizeof model[who]);
            break;
        case 1:
            storage_close(storage);
            storage = open_saves();
            break;
        case 2:
        case 3: storage_commit(storage); break;
        default: break;
        }
    }
    storage_close(storage);
    assert_string_equal(scratch_take_log(), "");
}

static void expect_all_that_was_saved(const char *problem) {
    Storage *storage = open_saves();
    assert_contains(storage_problem(storage), problem);
    assert_contains(scratch_take_log(), problem);
    assert_int_equal(storage_child_count(storage), 1);
    assert_int_equal(sign_in(storage, "Zoë")->tallies.count, 1);
    expect_stored(storage, bricks, "three");
    storage_close(storage);
    assert_int_equal(stored_tries(), 2);
}

static void expect_set_aside(int number) {
    Bytes damaged = scratch_read(DATABASE);
    Arena arena = {0};
    Error error;
    assert_false(records_read("saves", &arena, &(RecordDays){0}, &error));
    assert_contains(error.message, "records.db: it is damaged");
    expect_all_that_was_saved(
        arena_format(&arena, "records.db.damaged-%d, and the last backup takes its place", number));
    expect_same_file(arena_format(&arena, DATABASE ".damaged-%d", number), damaged);
    arena_free(&arena);
}

static void overwrite(size_t at, int byte, size_t count) {
    Bytes file = scratch_read(DATABASE);
    memset((uint8_t *)file.data + at, byte, count);
    assert_true(file_write(DATABASE, file, &(Error){0}));
}

static void sets_a_damaged_database_aside_and_uses_the_backup(void **state) {
    (void)state;
    enum { PAGE = 4096 };
    int count = 0;
    save_something();
    scratch_write(DATABASE, "This is no database at all, whatever its name may say.");
    expect_set_aside(++count);
    assert_int_equal(truncate(DATABASE, 9000), 0);
    expect_set_aside(++count);
    run_sql("DROP TABLE answers");
    expect_set_aside(++count);
    run_sql("ALTER TABLE saved RENAME COLUMN owner TO owmer");
    expect_set_aside(++count);
    for (size_t at = 0; at < scratch_read(DATABASE).size; at += PAGE) {
        overwrite(at, 0x55, PAGE);
        expect_set_aside(++count);
    }
    /* A key that no longer agrees with its index. */
    Bytes file = scratch_read(DATABASE);
    size_t key = 0;
    while (memcmp(file.data + key, "rewards", 7) != 0)
        key++;
    overwrite(key, 'x', 1);
    expect_set_aside(++count);
}

static void uses_the_backup_for_a_database_that_is_empty_or_gone(void **state) {
    (void)state;
    save_something();
    assert_int_equal(truncate(DATABASE, 0), 0);
    expect_all_that_was_saved("records.db: it is missing or empty, and the last backup");
    assert_int_equal(remove(DATABASE), 0);
    expect_all_that_was_saved("records.db: it is missing or empty, and the last backup");
}

static void starts_afresh_when_the_backup_is_damaged_too(void **state) {
    (void)state;
    save_something();
    scratch_write(DATABASE, "the first");
    scratch_write(BACKUP, "the second");
    Storage *storage = open_saves();
    assert_contains(storage_problem(storage), "backup.damaged-1, and the records start afresh");
    assert_int_equal(storage_child_count(storage), 0);
    storage_close(storage);
    assert_string_equal(scratch_read(DATABASE ".damaged-1").data, "the first");
    assert_string_equal(scratch_read(BACKUP ".damaged-1").data, "the second");
    save_something();
    assert_int_equal(stored_tries(), 2);
}

static void keeps_the_backup_when_damage_comes_during_play(void **state) {
    (void)state;
    save_something();
    Storage *storage = open_saves();
    scratch_write(DATABASE, "This is no database at all, whatever its name may say.");
    storage_close(storage);
    assert_contains(scratch_take_log(), "no backup was made");
    expect_set_aside(1);
}

static void expect_refusal_of_newer(const char *path) {
    Bytes before = scratch_read(path);
    Storage *storage = open_saves();
    assert_contains(storage_problem(storage), "a newer Tumblebrick");
    sign_in(storage, "Zoë");
    put(storage, bricks, "one");
    sign_in(storage, "Kai");
    sign_in(storage, "Zoë");
    expect_stored(storage, bricks, "one");
    storage_close(storage);
    expect_same_file(path, before);
}

static void leaves_a_newer_database_untouched(void **state) {
    (void)state;
    save_something();
    Bytes backup = scratch_read(BACKUP);
    run_sql("PRAGMA user_version = 2; DROP TABLE tallies");
    expect_refusal_of_newer(DATABASE);
    expect_same_file(BACKUP, backup);

    assert_int_equal(rename(DATABASE, BACKUP), 0);
    expect_refusal_of_newer(BACKUP);
    assert_int_equal(access(DATABASE, F_OK), -1);
}

static void leaves_a_newer_write_ahead_log_untouched(void **state) {
    (void)state;
    save_something();
    sqlite3 *newer;
    assert_int_equal(sqlite3_open(DATABASE, &newer), SQLITE_OK);
    sqlite3_db_config(newer, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)NULL);
    assert_int_equal(
        sqlite3_exec(newer, "PRAGMA journal_mode = WAL; PRAGMA user_version = 2", NULL, NULL, NULL),
        SQLITE_OK);
    sqlite3_close(newer);
    Bytes log = scratch_read(DATABASE "-wal");
    expect_refusal_of_newer(DATABASE);
    expect_same_file(DATABASE "-wal", log);
}

static void limit_file_size(rlim_t size) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = size ? size : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
}

static void catches_up_once_there_is_room(void **state) {
    (void)state;
    static char picture[200000];
    memset(picture, 'p', sizeof picture - 1);
    save_something();
    Storage *storage = open_saves();
    sign_in(storage, "Zoë");
    limit_file_size(100000);
    for (int i = 0; i < 3; i++) {
        picture[0] = (char)('0' + i);
        put(storage, bricks, picture);
        answer(storage, true);
        storage_flush(storage);
    }
    limit_file_size(0);
    assert_contains(storage_problem(storage), "progress is not being saved");
    assert_string_equal(strchr(scratch_take_log(), '\n'), "\n"); /* said once */
    assert_int_equal(stored_tries(), 2);

    storage_flush(storage);
    assert_string_equal(storage_problem(storage), "");
    assert_int_equal(stored_tries(), 5);
    storage_close(storage);
    storage = open_saves();
    sign_in(storage, "Zoë");
    expect_stored(storage, bricks, picture);
    storage_close(storage);
}

static void does_not_wait_for_a_busy_database(void **state) {
    (void)state;
    Storage *storage = open_saves();
    sqlite3 *other;
    assert_int_equal(sqlite3_open(DATABASE, &other), SQLITE_OK);
    assert_int_equal(sqlite3_exec(other, "BEGIN EXCLUSIVE", NULL, NULL, NULL), SQLITE_OK);
    answer(storage, true);
    storage_commit(storage);
    assert_false(storage_is_ready(storage));
    answer(storage, true);
    storage_commit(storage);
    sqlite3_close(other);
    storage_close(storage);
    assert_int_equal(stored_tries(), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(keeps_each_childs_values_in_each_title),
        SCRATCH_TEST(knows_a_name_however_it_is_typed),
        SCRATCH_TEST(keeps_values_of_another_type_side_by_side),
        SCRATCH_TEST(leaves_no_trace_of_a_deleted_child),
        SCRATCH_TEST(agrees_with_a_model),
        SCRATCH_TEST(sets_a_damaged_database_aside_and_uses_the_backup),
        SCRATCH_TEST(uses_the_backup_for_a_database_that_is_empty_or_gone),
        SCRATCH_TEST(starts_afresh_when_the_backup_is_damaged_too),
        SCRATCH_TEST(keeps_the_backup_when_damage_comes_during_play),
        SCRATCH_TEST(leaves_a_newer_database_untouched),
        SCRATCH_TEST(leaves_a_newer_write_ahead_log_untouched),
        SCRATCH_TEST(catches_up_once_there_is_room),
        SCRATCH_TEST(does_not_wait_for_a_busy_database),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
