/* Editing a title that takes files from a shared folder. */
#include "tests/editor/edited_title.h"

#include "common/file.h"
#include "sam/edit/asset_edit.h"
#include "sam/edit/earlier_versions.h"
#include "sam/edit/import.h"
#include "sam/edit/recovery.h"
#include "sam/edit/rename.h"

#define SETTINGS "[title]\nid = test\nname = Test\nstart = main\n"
#define FRAME "../common/scenes/frame.sam"

static void make_title(void) {
    title_put("title.ini", SETTINGS "shares = ../common\n");
    title_put("scenes/main.sam", "[scene]\ninclude = frame\n[object own]\nsprite = dot\n");
    title_put("scenes/town.sam", "[object mayor]\n");
    title_put(FRAME, "[object home]\nscript = home\nx = 1\n");
    title_put("../common/scripts/home.nog",
              "ON Click\n    Named(\"mayor\").x = 1\n    GoScene \"town\"\nEND ON\n");
    title_put_picture("../common/props/dot.png", 8, 8);
    open_title();
    begin_step();
}

static void assert_error(const char *path, const char *message) {
    Survey *survey = survey_title();
    assert_true(survey->error_count > 0);
    bool is_found = false;
    for (size_t i = 0; i < survey->error_count; i++)
        is_found |= strcmp(survey->findings.items[i].path, path) == 0 &&
                    strstr(survey->findings.items[i].message, message);
    if (!is_found)
        fail_msg("no '%s', but '%s'", message, survey->findings.items[0].message);
    survey_free(survey);
}

static void a_shared_file_is_checked_recovered_saved_and_kept(void **state) {
    (void)state;
    make_title();
    assert_no_errors();
    item_set(model, object_named("home"), "x", "far");
    assert_error(FRAME, "far");
    item_set(model, object_named("home"), "x", "2");
    Recovery *recovery = recovery_open(draft_home(draft));
    assert_true(recovery_store(recovery, workspace, &(Error){0}));
    close_title();
    assert_saved("common/scenes/frame.sam", "[object home]\nscript = home\nx = 1\n");

    open_title();
    assert_true(recovery_restore(recovery, workspace, &(Error){0}));
    recovery_free(recovery);
    g_autoptr(GDateTime) now = g_date_time_new_utc(2030, 1, 1, 9, 0, 0);
    assert_true(earlier_versions_keep("home", workspace, now, 1000, &(Error){0}));
    save_title();
    assert_no_errors();
    assert_saved("common/scenes/frame.sam", "[object home]\nscript = home\nx = 2\n");
    assert_saved("home/earlier versions/2030-01-01 09.00.00/shared folders/common/scenes/frame.sam",
                 "[object home]\nscript = home\nx = 1\n");
}

static void the_draft_follows_an_unsaved_list_of_shares(void **state) {
    (void)state;
    assert_true(folder_create("empty", &(Error){0}));
    title_put("../other/title.ini", SETTINGS);
    make_title();
    static const char *const mistakes[][2] = {{"../nowhere", "is not a folder"},
                                              {"../t", "own folder"},
                                              {"../other", "is a title itself"},
                                              {"../common/../common", "twice"},
                                              {"/", "must be given from"}};
    for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
        g_autofree char *text = g_strconcat(SETTINGS "shares = ../common, ", mistakes[i][0], NULL);
        workspace_put_text(workspace, "title.ini", text);
        assert_error("title.ini", mistakes[i][1]);
    }
    workspace_put_text(workspace, "title.ini", SETTINGS);
    assert_error("scenes/main.sam", "frame");
    assert_null(draft_find(draft, ASSET_SPRITE, "dot"));
    workspace_put_text(workspace, "title.ini", SETTINGS "shares = ../empty, ../common\n");
    assert_no_errors();
    assert_non_null(draft_find(draft, ASSET_SPRITE, "dot"));
}

/* More of them than the title is deep lead to the root, in the draft as on the disk. */
static void a_share_of_many_dots_never_leads_the_draft_to_real_files(void **state) {
    (void)state;
    make_title();
    g_autoptr(GString) text = g_string_new(SETTINGS "shares = ");
    g_autofree char *common = g_canonicalize_filename("common", NULL);
    for (int i = 0; i < 60; i++)
        g_string_append(text, "../");
    workspace_put_text(workspace, "title.ini", g_string_append(text, common + 1)->str);
    assert_true(draft_update(draft, &(Error){0}));
    g_autofree char *frame =
        g_strconcat(text->str + strlen(SETTINGS "shares = "), "/scenes/frame.sam", NULL);
    workspace_put_text(workspace, frame, "[scene]\n");
    assert_false(draft_update(draft, &(Error){0}));
    assert_saved("common/scenes/frame.sam", "[object home]\nscript = home\nx = 1\n");
}

static void no_rename_or_deletion_reaches_a_shared_folder(void **state) {
    (void)state;
    make_title();
    Error error;
    assert_false(rename_asset(workspace, draft, ASSET_SPRITE, "dot", "x", &(Renamed){0}, &error));
    assert_contains(error.message, "The sprite 'dot' is in ../common, which other titles");
    assert_false(rename_asset(workspace, draft, ASSET_SCENE, "town", "x", &(Renamed){0}, &error));
    assert_contains(error.message, "../common/scripts/home.nog");
    assert_false(rename_item(model, object_named("home"), "x", &(Renamed){0}, &error));
    assert_contains(error.message, FRAME);
    g_autoptr(SceneModel) town = scene_model_read(workspace, draft, "scenes/town.sam");
    assert_false(rename_item(town, town->objects.items, "x", &(Renamed){0}, &error));
    assert_contains(error.message, "../common/scripts/home.nog");
    asset_delete(workspace, draft, ASSET_SPRITE, "dot");
    assert_false(workspace_is_unsaved(workspace));
    assert_true(rename_item(model, object_named("own"), "mine", &(Renamed){0}, &error));
}

static void an_import_hides_a_shared_asset_until_it_is_deleted(void **state) {
    (void)state;
    title_put_picture("../art/dot.png", 9, 9);
    make_title();
    Import import = {.source = "art/dot.png", .stage_width = 640, .stage_height = 480};
    assert_true(import_plan(&import, &(Error){0}));
    assert_string_equal(import_share_of_rival(draft, &import), "../common");
    assert_true(import_carry_out(workspace, draft, &import, &(Error){0}));
    g_free(import.name);
    assert_int_equal(draft_find(draft, ASSET_SPRITE, "dot")->source, 0);
    assert_true(asset_check_is_own(draft, ASSET_SPRITE, "dot", &(Error){0}));
    asset_delete(workspace, draft, ASSET_SPRITE, "dot");
    assert_false(workspace_is_unsaved(workspace));
    assert_string_equal(draft_find(draft, ASSET_SPRITE, "dot")->short_path,
                        "../common/props/dot.png");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDIT_TEST(a_shared_file_is_checked_recovered_saved_and_kept),
        EDIT_TEST(the_draft_follows_an_unsaved_list_of_shares),
        EDIT_TEST(a_share_of_many_dots_never_leads_the_draft_to_real_files),
        EDIT_TEST(no_rename_or_deletion_reaches_a_shared_folder),
        EDIT_TEST(an_import_hides_a_shared_asset_until_it_is_deleted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
