/* Undo, saving, other programs' changes and crashes. */
#include "tests/editor/edited_title.h"

#include "common/file.h"
#include "common/random.h"
#include "common/text.h"
#include "sam/edit/asset_edit.h"
#include "sam/edit/earlier_versions.h"
#include "sam/edit/import.h"
#include "sam/edit/plain_text.h"
#include "sam/edit/recovery.h"
#include "sam/edit/rename.h"

#include <sys/stat.h>
#include <unistd.h>

#define SCENE                                                                                      \
    BYTE_ORDER_MARK "; kept\r\n[scene]\r\ninclude = part\r\n\r\n[object a]\r\nsprite = dot\r\nx "  \
                    "= 1 ; kept too\r\n"

static void make_title(void) {
    title_put_settings();
    title_put("scenes/main.sam", SCENE);
    title_put("scenes/part.sam", "[object shared]\nz = 2\n");
    title_put_picture("props/dot.png", 8, 8);
    open_title();
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Every file that a folder holds, and its contents. */
static void describe_folder(const char *folder, size_t root, GPtrArray *lines) {
    Arena arena = {0};
    FolderEntries entries;
    assert_true(folder_list(folder, &arena, &entries, &(Error){0}));
    for (size_t i = 0; i < entries.count; i++) {
        const char *path = entries.items[i].path;
        g_autoptr(GBytes) contents = contents_read(path, &(Error){0});
        g_autofree char *sum =
            contents ? g_compute_checksum_for_bytes(G_CHECKSUM_MD5, contents) : NULL;
        if (entries.items[i].is_folder)
            describe_folder(path, root, lines);
        else
            g_ptr_array_add(lines, g_strjoin(" ", path + root, sum, NULL));
    }
    arena_free(&arena);
}

static char *describe(const char *folder) {
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    assert_true(draft_update(draft, &(Error){0}));
    describe_folder(folder, strlen(folder), lines);
    g_ptr_array_sort(lines, compare_names);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void assert_holds(const char *folder, const char *expected) {
    g_autofree char *actual = describe(folder);
    assert_string_equal(actual, expected);
}

static void edit_path_at_random(Random *random, double number) {
    const SceneItem *path = &model->paths.items[random_next(random) % model->paths.count];
    size_t key = random_next(random) % path->path.key_count;
    Error error;
    switch (random_next(random) % 4) {
    case 0: path_add_key(model, path, key, number, 5, &error); break;
    case 1: path_remove_key(model, path, key, &error); break;
    case 2: item_move(model, path, number, 0.5); break;
    default: scene_delete(model, only(path)); break;
    }
}

static void edit_at_random(Random *random, int round) {
    begin_step();
    size_t count = model->objects.count;
    const SceneItem *object = count ? &model->objects.items[random_next(random) % count] : NULL;
    const SceneItem *other = count ? &model->objects.items[random_next(random) % count] : NULL;
    const char *name = arena_format(&model->arena, "Né %d", round);
    const char *sprite =
        arena_string(&model->arena, draft_title(draft)->names[ASSET_SPRITE].items[0]);
    double number = (double)(random_next(random) % 200) - 100;
    Error error;
    Renamed renamed;
    Import import = {.source = "new.png", .stage_width = 640, .stage_height = 480};
    g_autofree char *copy = object ? scene_copy(model, only(object)) : NULL;
    switch (object ? random_next(random) % 11 : 0) {
    case 0:
        scene_add_item(model, ITEM_OBJECT, "a",
                       arena_format(&model->arena, "sprite = %s\n", sprite));
        break;
    case 1: item_move(model, object, number, -number); break;
    case 2: scene_delete(model, only(object)); break;
    case 3: scene_paste(model, copy); break;
    case 4: scene_reorder(model, object, other, number > 0); break;
    case 5: assert_true(rename_item(model, object, name, &renamed, &error)); break;
    case 6:
        assert_true(rename_asset(workspace, draft, ASSET_SPRITE, sprite, name, &renamed, &error));
        break;
    case 7:
        if (object != other && !item_is_carried_by(model, other, only(object)))
            item_set(model, object, "parent", other->name);
        break;
    case 8:
        item_set(model, object, "path",
                 scene_add_path(model, "way", (PathKey){0}, (PathKey){.x = 9}));
        break;
    case 9:
        if (model->paths.count)
            edit_path_at_random(random, number);
        break;
    default:
        assert_true(import_plan(&import, &error));
        import_keep_both(draft, &import);
        assert_true(import_carry_out(workspace, draft, &import, &error));
        g_free(import.name);
    }
}

/* Whatever is done, and wherever it is saved, undo and redo pass through the very same bytes. */
static void undo_and_redo_retrace_any_work(void **state) {
    (void)state;
    make_title();
    title_put_picture("../new.png", 4, 4);
    Random random = {7};
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(states, describe("t"));
    unsigned at = 0;
    for (int round = 0; round < 400; round++) {
        uint64_t roll = random_next(&random) % 40;
        unsigned revision = workspace_revision(workspace);
        if (roll < 6) {
            at -= workspace_undo(workspace) != NULL;
        } else if (roll < 10) {
            at += workspace_redo(workspace) != NULL;
        } else if (roll == 10) {
            save_title();
            assert_holds("t", states->pdata[at]);
            assert_no_errors();
        } else {
            edit_at_random(&random, round);
        }
        if (roll > 10 && revision != workspace_revision(workspace)) {
            g_ptr_array_set_size(states, (int)++at);
            g_ptr_array_add(states, describe(draft_path(draft)));
        }
        assert_holds(draft_path(draft), states->pdata[at]);
    }
    assert_true(at > 100);
    const char *scene = workspace_text(workspace, "scenes/main.sam");
    assert_true(g_str_has_prefix(scene, BYTE_ORDER_MARK "; kept\r\n"));
    assert_false(g_regex_match_simple("[^\r]\n", scene, G_REGEX_RAW, 0));
    while (workspace_undo(workspace))
        assert_holds(draft_path(draft), states->pdata[--at]);
    save_title();
    assert_holds("t", states->pdata[0]);
}

static void a_drag_or_a_word_is_one_step(void **state) {
    (void)state;
    make_title();
    begin_step();
    for (int x = 3; x >= 0; x--) {
        workspace_rewind(workspace);
        item_move(model, object_named("a"), x, 0);
    }
    assert_null(workspace_undo_label(workspace));
    for (const char *const *text = (const char *[]){"P", "Pr", "Print", NULL}; *text; text++) {
        workspace_begin(workspace, "Typing", "word");
        workspace_put_text(workspace, "scripts/a.nog", *text);
    }
    assert_string_equal(workspace_undo(workspace), "scripts/a.nog");
    assert_false(workspace_is_unsaved(workspace));
}

static void another_programs_change_is_taken_in_or_asked_about(void **state) {
    (void)state;
    make_title();
    begin_step();
    item_move(model, object_named("a"), 1, 0);
    title_put("scenes/main.sam", "[object theirs]\n");
    title_put("scenes/part.sam", "[object theirs-too]\n");
    g_autoptr(GPtrArray) conflicts = workspace_notice_disk(workspace);
    assert_int_equal(conflicts->len, 1);
    assert_string_equal(conflicts->pdata[0], "scenes/main.sam");
    assert_contains(workspace_text(workspace, "scenes/main.sam"), "x = 2");
    assert_file("scenes/part.sam", "[object theirs-too]\n");
    begin_step();
    workspace_revert(workspace, "scenes/main.sam");
    assert_false(workspace_is_unsaved(workspace));
    workspace_undo(workspace);
    assert_contains(workspace_text(workspace, "scenes/main.sam"), "x = 2");
}

static void a_failed_save_removes_nothing(void **state) {
    (void)state;
    make_title();
    begin_step();
    assert_true(
        rename_asset(workspace, draft, ASSET_SPRITE, "dot", "spot", &(Renamed){0}, &(Error){0}));
    Error error;
    assert_true(folder_create("t/props/spot.png", &error));
    assert_false(workspace_save(workspace, &error));
    assert_contains(error.message, "spot.png");
    assert_true(file_stamp("t/props/dot.png") && workspace_is_unsaved(workspace));
    rmdir("t/props/spot.png");
    save_title();
    assert_true(!file_stamp("t/props/dot.png") && file_stamp("t/props/spot.png"));
}

static void saving_keeps_links_permissions_and_files_that_are_not_text(void **state) {
    (void)state;
    title_put("scenes/wide.sam", "\xFF\xFE[");
    scratch_write("library.nog", "old");
    assert_true(folder_create("t/scripts", &(Error){0}));
    assert_int_equal(
        symlink("../../library.nog", "t/scripts/library.nog") + chmod("library.nog", 0640), 0);
    make_title();
    workspace_put_text(workspace, "scripts/library.nog", "new");
    workspace_put_text(workspace, "scenes/wide.sam", "[object a]\n");
    save_title();
    struct stat status;
    assert_int_equal(stat("library.nog", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_saved("library.nog", "new");
    assert_saved("t/scenes/wide.sam", "\xFF\xFE[");
}

static void unsaved_work_outlives_a_crash(void **state) {
    (void)state;
    make_title();
    g_autofree char *saved = describe("t");
    Error error;
    assert_null(draft_open(workspace, &error));
    assert_contains(error.message, "already open");
    Recovery *recovery = recovery_open(draft_home(draft));
    begin_step();
    assert_true(
        rename_asset(workspace, draft, ASSET_SPRITE, "dot", "Zoë 2", &(Renamed){0}, &error));
    assert_true(recovery_store(recovery, workspace, &error));
    begin_step();
    item_move(model, object_named("a"), 5, 5);
    assert_true(recovery_store(recovery, workspace, &error));
    g_autofree char *unsaved = describe(draft_path(draft));
    close_title();

    open_title();
    assert_true(recovery_exists(recovery) && recovery_restore(recovery, workspace, &error));
    assert_holds(draft_path(draft), unsaved);
    assert_holds("t", saved);
    g_autofree char *sum =
        g_compute_checksum_for_bytes(G_CHECKSUM_SHA1, workspace_get(workspace, "props/Zoë 2.png"));
    workspace_undo(workspace);
    assert_holds(draft_path(draft), saved);

    g_autofree char *copy = g_build_filename(draft_home(draft), "unsaved", sum, NULL);
    scratch_write(copy, "damaged");
    assert_false(recovery_restore(recovery, workspace, &error));
    assert_non_null(workspace_get(workspace, "props/dot.png"));
    save_title();
    assert_true(recovery_store(recovery, workspace, &error) && !recovery_exists(recovery));
    recovery_free(recovery);
}

static void assert_conflicts(unsigned count) {
    g_autoptr(GPtrArray) conflicts = workspace_notice_disk(workspace);
    assert_int_equal(conflicts->len, count);
}

static void changes_to_different_lines_are_both_kept(void **state) {
    (void)state;
    make_title();
    workspace_put_text(workspace, "scenes/part.sam", "[object shared]\nz = 3\n");
    title_put("scenes/part.sam", "; theirs\n[object shared]\nz = 2\n");
    assert_conflicts(0);
    save_title();
    assert_saved("t/scenes/part.sam", "; theirs\n[object shared]\nz = 3\n");
}

static void a_save_that_would_replace_unseen_work_writes_nothing(void **state) {
    (void)state;
    make_title();
    workspace_put_text(workspace, "scenes/a.sam", "[scene]\n");
    workspace_put_text(workspace, "scenes/part.sam", "[object mine]\n");
    title_put("scenes/part.sam", "[object theirs]\n");
    Error error;
    assert_false(workspace_save(workspace, &error));
    assert_contains(error.message, "another program");
    assert_saved("t/scenes/part.sam", "[object theirs]\n");
    assert_false(file_stamp("t/scenes/a.sam"));
    assert_int_equal(chmod("t/scenes/part.sam", 0444) + chmod("t/scenes/main.sam", 0444), 0);
    g_autoptr(GPtrArray) locked = workspace_read_only(workspace);
    assert_int_equal(locked->len, 1);
    assert_string_equal(locked->pdata[0], "scenes/part.sam");
}

static void work_waits_for_a_folder_that_has_gone(void **state) {
    (void)state;
    make_title();
    workspace_put_text(workspace, "scenes/part.sam", "[object mine]\n");
    assert_int_equal(rename("t", "away"), 0);
    assert_conflicts(0);
    Error error;
    assert_false(workspace_save(workspace, &error) || folder_exists("t"));
    assert_contains(error.message, "folder is gone");
    assert_int_equal(rename("away", "t"), 0);
    save_title();
    assert_saved("t/scenes/part.sam", "[object mine]\n");
}

static void recovery_notices_what_changed_after_the_crash(void **state) {
    (void)state;
    make_title();
    Recovery *recovery = recovery_open(draft_home(draft));
    begin_step();
    item_move(model, object_named("a"), 1, 0);
    workspace_put_text(workspace, "scenes/new.sam", "[scene]\n");
    asset_delete(workspace, draft, ASSET_SPRITE, "dot");
    assert_true(recovery_store(recovery, workspace, &(Error){0}));
    close_title();
    g_autoptr(GString) theirs = g_string_new(SCENE);
    g_string_replace(theirs, "; kept\r", "; theirs\r", 1);
    title_put("scenes/main.sam", theirs->str);
    title_put("scenes/new.sam", "[scene]\n"); /* as a save that was cut short leaves it */
    title_put_picture("props/dot.png", 9, 9);

    open_title();
    assert_true(recovery_restore(recovery, workspace, &(Error){0}));
    g_autoptr(GPtrArray) conflicts = workspace_notice_disk(workspace);
    assert_int_equal(conflicts->len, 1);
    assert_string_equal(conflicts->pdata[0], "props/dot.png");
    g_string_replace(theirs, "x = 1", "x = 2", 1);
    assert_file("scenes/main.sam", theirs->str);
    recovery_free(recovery);
}

static void save_on(int month, int day, uint64_t most_bytes) {
    g_autoptr(GDateTime) now = g_date_time_new_utc(2030, month, day, 9, 0, 0);
    assert_true(earlier_versions_keep("home", workspace, now, most_bytes, &(Error){0}));
    save_title();
}

static void what_a_save_replaces_is_kept_for_a_month(void **state) {
    (void)state;
    make_title();
    workspace_put_text(workspace, "scenes/part.sam", "[scene]\n");
    assert_true(
        rename_asset(workspace, draft, ASSET_SPRITE, "dot", "spot", &(Renamed){0}, &(Error){0}));
    save_on(1, 1, UINT64_MAX);
    asset_delete(workspace, draft, ASSET_SCENE, "part");
    save_on(1, 1, UINT64_MAX);
    save_on(1, 31, UINT64_MAX);
    assert_saved("home/earlier versions/2030-01-01 09.00.00/scenes/part.sam",
                 "[object shared]\nz = 2\n");
    assert_saved("home/earlier versions/2030-01-01 09.00.00 (2)/scenes/part.sam", "[scene]\n");
    assert_false(folder_exists("home/earlier versions/2030-01-01 09.00.00/props"));
    save_on(2, 1, UINT64_MAX);
    assert_false(folder_exists("home/earlier versions/2030-01-01 09.00.00"));
}

static void the_oldest_versions_go_when_all_are_too_large(void **state) {
    (void)state;
    make_title();
    const size_t sizes[] = {40, 40, 40, 300, 1};
    for (int day = 1; day <= (int)COUNT_OF(sizes); day++) {
        g_autofree char *text = g_strnfill(sizes[day - 1], (char)('a' + day));
        workspace_put_text(workspace, "notes.txt", text);
        save_on(1, day, 100);
        assert_int_equal(folder_exists("home/earlier versions/2030-01-02 09.00.00"),
                         day == 2 || day == 3);
    }
    save_on(1, 6, 100); /* which replaces nothing */
    assert_false(folder_exists("home/earlier versions/2030-01-04 09.00.00"));
    assert_int_equal(scratch_read("home/earlier versions/2030-01-05 09.00.00/notes.txt").size, 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDIT_TEST(undo_and_redo_retrace_any_work),
        EDIT_TEST(a_drag_or_a_word_is_one_step),
        EDIT_TEST(another_programs_change_is_taken_in_or_asked_about),
        EDIT_TEST(a_failed_save_removes_nothing),
        EDIT_TEST(saving_keeps_links_permissions_and_files_that_are_not_text),
        EDIT_TEST(unsaved_work_outlives_a_crash),
        EDIT_TEST(changes_to_different_lines_are_both_kept),
        EDIT_TEST(a_save_that_would_replace_unseen_work_writes_nothing),
        EDIT_TEST(work_waits_for_a_folder_that_has_gone),
        EDIT_TEST(recovery_notices_what_changed_after_the_crash),
        EDIT_TEST(what_a_save_replaces_is_kept_for_a_month),
        EDIT_TEST(the_oldest_versions_go_when_all_are_too_large),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
