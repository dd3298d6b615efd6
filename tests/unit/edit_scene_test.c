/* What an artist does to scenes and assets, and what the canvas then shows. */
#include "tests/editor/edited_title.h"

#include "sam/edit/asset_edit.h"
#include "sam/edit/asset_preview.h"
#include "sam/edit/import.h"
#include "sam/edit/rename.h"

static void start_with(const char *scene) {
    title_put_settings();
    title_put("scenes/main.sam", scene);
    title_put_picture("props/dot.png", 20, 10);
    open_title();
    begin_step();
}

static void assert_order(const char *expected) {
    g_autoptr(GString) names = g_string_new("");
    for (size_t i = 0; i < begin_step()->painted.count; i++)
        g_string_append(names, model->painted.items[i]->name);
    assert_string_equal(names->str, expected);
}

static void moving_is_a_two_line_diff(void **state) {
    (void)state;
    start_with("; pond\n[object a]\ny = 2   ; down\n; across\nx = 1\n\n[object b]\nx = 1\n");
    item_move(model, object_named("A"), 10, 20);
    save_title();
    assert_saved("t/scenes/main.sam",
                 "; pond\n[object a]\ny = 22  ; down\n; across\nx = 11\n\n[object b]\nx = 1\n");
}

static void reordering_uses_z_only_when_it_must(void **state) {
    (void)state;
    title_put("scenes/part.sam", "[object s]\n");
    start_with("[scene]\ninclude = part\n\n[object a]\n\n[object b]\n\n[object c]\nz = 5\n");
    scene_reorder(model, object_named("a"), object_named("b"), true);
    assert_order("sbac");
    assert_null(item_text(model, object_named("a"), "z"));
    scene_reorder(model, object_named("b"), object_named("c"), true);
    assert_order("sacb");
    scene_reorder(model, object_named("c"), object_named("s"), false);
    assert_order("csab");
    assert_file("scenes/part.sam", "[object s]\n");
}

static void a_copy_has_its_own_children_and_path(void **state) {
    (void)state;
    const char *scene = "[object cart]\npath = way\n\n[object wheel]\nparent = cart\nx = "
                        "5\n\n[path way]\n0 = 0, 0\n1 = 9, 9\n";
    title_put("scenes/outer.sam", "[scene]\ninclude = main\n[object cart2]\n");
    start_with(scene);
    g_autofree char *text = scene_copy(model, only(object_named("cart")));
    assert_int_equal(scene_paste(model, text).count, 2);
    begin_step();
    assert_string_equal(item_text(model, object_named("wheel2"), "parent"), "cart3");
    assert_string_equal(item_text(model, object_named("wheel2"), "x"), "5");
    assert_string_equal(item_path(model, object_named("cart3"))->name, "way2");
    assert_true(item_path(model, object_named("cart3"))->path.keys[0].x == 16);
    assert_no_errors();
    scene_delete(model, only(object_named("cart3")));
    begin_step();
    scene_delete(model, only(&model->paths.items[1]));
    assert_file("scenes/main.sam", scene);
    assert_int_equal(scene_paste(begin_step(), "not a scene\n[scene]\nx = 1").count, 0);
    assert_file("scenes/main.sam", scene);
}

static void path_keys_stay_in_order(void **state) {
    (void)state;
    start_with("[path p]\n0 = 0, 0 ; home\ncurved = no\n2 = 10, 0, out\n");
    Error error;
    assert_false(path_remove_key(model, model->paths.items, 1, &error));
    assert_true(path_add_key(model, model->paths.items, 0, 5, -5, &error));
    begin_step();
    assert_false(path_set_key(model, model->paths.items, 1, (PathKey){.seconds = 2}, &error));
    assert_file("scenes/main.sam",
                "[path p]\n0 = 0, 0 ; home\n1 = 5, -5\ncurved = no\n2 = 10, 0, out\n");
    assert_true(path_remove_key(model, model->paths.items, 0, &error));
    assert_file("scenes/main.sam", "[path p]\n0 = 5, -5\ncurved = no\n1 = 10, 0, out\n");
}

static void renaming_an_object_follows_its_uses(void **state) {
    (void)state;
    title_put(
        "scripts/s.nog",
        "PROPERTY all AS LIST OF OBJECT\nPROPERTY word = \"\"\nPrint Named(\"Duck\").x ' duck\n");
    title_put("scenes/outer.sam", "[scene]\ninclude = main\n[object hat]\nparent = DUCK\n");
    start_with(
        "[object duck]\n[object b]\nscript = s\nscript.all = b,  duck ; two\nscript.word = duck\n");
    Error error;
    Renamed renamed;
    assert_false(rename_item(model, object_named("duck"), "hat", &renamed, &error));
    assert_contains(error.message, "outer.sam");
    assert_false(rename_item(model, object_named("duck"), "a, b", &renamed, &error));
    assert_false(workspace_is_unsaved(workspace));
    assert_true(rename_item(model, object_named("duck"), "Drake", &renamed, &error));
    assert_int_equal(renamed.changed, 3);
    assert_file("scenes/main.sam", "[object Drake]\n[object b]\nscript = s\nscript.all = b,  Drake "
                                   "; two\nscript.word = duck\n");
    assert_contains(workspace_text(workspace, "scripts/s.nog"), "Named(\"Drake\").x ' duck");
    assert_no_errors();
}

static Renamed rename_to(AssetKind kind, const char *old_name, const char *name) {
    Error error;
    Renamed renamed;
    if (!rename_asset(workspace, draft, kind, old_name, name, &renamed, &error))
        fail_msg("%s", error.message);
    assert_no_errors();
    return renamed;
}

static void renaming_an_asset_tells_it_from_its_namesakes(void **state) {
    (void)state;
    title_put_picture("backgrounds/main.png", 16, 16);
    title_put_picture("props/es/dot.png", 4, 4);
    title_put("props/dot.ini", "key = none\n");
    title_put_sound("sounds/dot.wav");
    title_put(
        "scripts/big-door.nog",
        "\xEF\xBB\xBFPROPERTY leads = \"main\"\r\nPROPERTY twin AS BigDoor\r\nGoScene leads\r\n");
    title_put("scripts/s.nog",
              "ME.sprite = \"Dot\"\nSound \"dot\"\nDIM either = \"dot\"\nPrint either\n");
    start_with("[scene]\nbackground = main\nuses = dot\n[object a]\nsprite = dot\nscript = "
               "big-door\nscript.leads = main\n");
    assert_int_equal(rename_to(ASSET_SPRITE, "dot", "spot").doubtful, 1);
    assert_file("scripts/s.nog",
                "ME.sprite = \"spot\"\nSound \"dot\"\nDIM either = \"dot\"\nPrint either\n");
    assert_file("props/spot.ini", "key = none\n");
    assert_true(workspace_get(workspace, "props/es/spot.png") &&
                !workspace_get(workspace, "props/dot.png"));
    rename_to(ASSET_SCRIPT, "big-door", "small gate");
    rename_to(ASSET_SCENE, "main", "yard");
    assert_file("scenes/yard.sam", "[scene]\nbackground = main\nuses = dot, spot\n[object "
                                   "a]\nsprite = spot\nscript = small gate\nscript.leads = yard\n");
    assert_file(
        "scripts/small gate.nog",
        "\xEF\xBB\xBFPROPERTY leads = \"yard\"\r\nPROPERTY twin AS SmallGate\r\nGoScene leads\r\n");
    assert_contains(workspace_text(workspace, "title.ini"), "yard");
}

static void expect_import(Import import, const char *path) {
    Error error;
    import.stage_width = import.stage_height = 64;
    import.language = "en";
    if (!import_plan(&import, &error) || !import_carry_out(workspace, draft, &import, &error))
        fail_msg("%s", error.message);
    assert_non_null(workspace_get(workspace, path));
    g_free(import.name);
}

static void expect_refusal(const char *source, const char *why) {
    Error error;
    Import import = {.source = source};
    assert_false(import_plan(&import, &error) &&
                 import_carry_out(workspace, draft, &import, &error));
    assert_contains(error.message, why);
    assert_false(workspace_is_unsaved(workspace));
    g_free(import.name);
}

static void files_are_imported_as_what_they_are(void **state) {
    (void)state;
    title_put_picture("Backgrounds/old.png", 8, 8);
    title_put_picture("../in/Sky, blue.PNG", 64, 64);
    title_put_picture("../in/wave.png", 8, 8);
    title_put("../in/wave.ini", "fps = 3\n");
    title_put_picture("../in/flag/001.png", 8, 8);
    title_put_sound("../in/moo.wav");
    title_put("../in/notes/art.psd", "8BPS");
    title_put("../in/broken.avi", "RIFF");
    start_with("[object a]\nsprite = dot\n");
    expect_refusal("in/notes/art.psd", "type of file");
    expect_refusal("in/notes", "no pictures");
    expect_refusal("in/broken.avi", "broken.avi");
    expect_refusal("in/gone.tga", "gone.tga");
    expect_import((Import){.source = "in/Sky, blue.PNG"}, "Backgrounds/Sky- blue.PNG");
    expect_import((Import){.source = "in/wave.png"}, "props/wave.ini");
    expect_import((Import){.source = "in/flag"}, "props/flag/001.png");
    expect_import((Import){.source = "in/moo.wav"}, "sounds/moo.wav");
    expect_import((Import){.source = "in/moo.wav", .kind = ASSET_LINE}, "dialogs/en/moo.wav");
    expect_import((Import){.source = "in/wave.png", .into_sprite = "dot"}, "props/dot/wave.png");
    assert_non_null(draft_find(draft, ASSET_ANIMATION, "dot/idle"));
    assert_int_equal(
        import_animations_replaced(draft, &(Import){.kind = ASSET_SPRITE, .name = "Dot"}), 2);
    sprite_set_key(workspace, draft, "dot", true);
    assert_true(sprite_has_key(workspace, draft, "dot"));
    assert_no_errors();
    sprite_set_key(workspace, draft, "dot", false);
    assert_file("props/dot/wave.ini", "fps = 3\n");
    assert_null(workspace_get(workspace, "props/dot/idle.ini"));
    asset_delete(workspace, draft, ASSET_SPRITE, "dot");
    save_title();
    assert_false(folder_exists("t/props/dot"));
}

static void the_canvas_has_the_players_own_pixels(void **state) {
    (void)state;
    title_put_picture("backgrounds/wide.png", 900, 300);
    start_with("[scene]\nbackground = wide\n[object a]\nsprite = dot\nx = 100\ny = 310\nangle = "
               "30\nscale = 3\ntint = #F80\n"
               "[object b]\nparent = a\ntext = Hi\nz = -1\nalpha = 0.5\n[object c]\nsprite = "
               "dot\nvisible = no\ny = 400\n");
    StageView *view = show_scene(VIEW_CHILD, (Point){0, 0});
    assert_shows_as_the_player(view, 100, 310);
    stage_view_close(view);
}

static void a_title_full_of_mistakes_still_shows(void **state) {
    (void)state;
    title_put("scripts/s.nog", "PROPERTY speed = 1.5 ' How fast\nPrint \"é\" & nosuch\n");
    title_put("props/bad.png", "not a picture");
    title_put_sound("sounds/moo.wav");
    start_with(
        "[scene]\nbackground = gone\n[object a]\nsprite = dot\nx = 1,5\ny = 50\nparallax = 0\n"
        "[object b]\nsprite = bad\nparent = b\n[object spot]\nx = 200\ny = 50\nwidth = 99\nheight "
        "= 99\n");
    Survey *survey = survey_title();
    const Finding *first = survey->findings.items;
    assert_true(survey->error_count >= 4 && survey->scenes.items[0].memory > 0);
    assert_string_equal(first->path, "scripts/s.nog");
    assert_true(first->line == 2 && first->column == 13 && first->length == 6);
    assert_string_equal(survey->properties.items[0].first_value, "1.5");
    assert_contains(survey->properties.items[0].doc, "How fast");
    survey_free(survey);

    StageView *view = show_scene(VIEW_EDITING, (Point){200, 0});
    assert_int_equal(stage_view_pick(view, (Point){205, 52}), 0);
    assert_int_equal(stage_view_pick(view, (Point){230, 52}), 2);
    assert_int_equal(stage_view_pick(view, (Point){400, 52}), -1);
    assert_true(stage_view_from_world(view, 0, (Point){205, 0}).x == 5);
    stage_view_close(view);

    Error error;
    Pak *pak = pak_open("preview.pak", &error);
    Flipbook *flipbook =
        flipbook_open(pak, pak_find(pak, ASSET_ANIMATION, "dot/idle", "en"), &error);
    assert_int_equal(picture_bounds(flipbook_frame(flipbook, 0, &error)).width, 20);
    flipbook_close(flipbook);
    Audition *audition =
        audition_start(pak, pak_find(pak, ASSET_SOUND, "moo", "en"), "heard.wav", &error);
    for (int frame = 1; audition_advance(audition, frame / 60.0);)
        frame++;
    audition_stop(audition);
    Bytes heard = scratch_read("heard.wav");
    size_t sounding = 0;
    for (size_t i = 100; i < heard.size; i++)
        sounding += heard.data[i] != 0;
    assert_true(sounding > 100);
    pak_close(pak);
}

static void a_broken_heading_keeps_its_lines_from_the_object_above(void **state) {
    (void)state;
    start_with("[object a]\r\nx = 1\r\n\r\nobject b]\r\ny = 7\r\n\r\n[object c]\r\n Object d\r\ny "
               "= 8\r\n");
    item_move(model, object_named("a"), 0, 5);
    scene_delete(model, only(object_named("c")));
    assert_file(
        "scenes/main.sam",
        "[object a]\r\nx = 1\r\ny = 5\r\n\r\nobject b]\r\ny = 7\r\n\r\n Object d\r\ny = 8\r\n");
}

static void no_use_of_a_name_goes_unmentioned(void **state) {
    (void)state;
    title_put_sound("sounds/moo.wav");
    title_put("scripts/cow.nog", "ON Click\n    Sound \"moo\"\nEND ON\n");
    title_put("scripts/half.nog", "' \"moo\"\nON Click\n    IF THEN Sound \"Moo\" (\nEND ON\n");
    start_with("[scene]\n");
    workspace_put_text(workspace, "scenes/other.sam", "[scene]\nuses = moo\n");
    unsigned revision = workspace_revision(workspace);
    g_autoptr(GPtrArray) users = asset_users(draft, ASSET_SOUND, "moo");
    assert_int_equal(users->len, 2);
    assert_string_equal(users->pdata[0], "scenes/other.sam");
    assert_string_equal(users->pdata[1], "scripts/cow.nog");
    assert_int_equal(workspace_revision(workspace), revision);
    Renamed renamed;
    Error error;
    assert_true(rename_asset(workspace, draft, ASSET_SOUND, "moo", "low", &renamed, &error));
    assert_int_equal(renamed.changed, 2);
    assert_int_equal(renamed.doubtful, 1);

    title_put("scripts/latin.nog", "' caf\xE9\nSound \"low\"\n");
    draft_relist(draft);
    assert_false(rename_asset(workspace, draft, ASSET_SOUND, "low", "moo", &renamed, &error));
    assert_contains(error.message, "latin.nog");
}

static void numbered_pictures_become_one_animation(void **state) {
    (void)state;
    char *frames[] = {"in/run_0010.png", "in/run_0009.png", NULL};
    title_put_picture("../in/run_0009.png", 8, 8);
    title_put_picture("../in/run_0010.png", 8, 8);
    title_put_picture("props/dice/face1.png", 8, 8);
    title_put_picture("props/dice/face2.png", 8, 8);
    title_put("props/dice.ini", "fps = 3\n");
    start_with("[object a]\nsprite = run\n");
    assert_true(import_are_frames(frames));
    assert_false(import_are_frames(frames + 1));
    assert_false(import_are_frames((char *[]){"face1.png", "face2.png", NULL}));
    assert_false(import_are_frames((char *[]){"run001.png", "hop002.png", NULL}));
    assert_false(import_are_frames((char *[]){"take001.wav", "take002.wav", NULL}));
    expect_import((Import){.source = frames[0], .frames = frames}, "props/run/run_0009.png");
    expect_import((Import){.source = frames[0], .frames = frames, .into_sprite = "run"},
                  "props/run/run/run_0010.png");
    expect_import((Import){.source = frames[0], .frames = frames, .into_sprite = "dot"},
                  "props/dot/run/run_0010.png");
    expect_import((Import){.source = frames[0], .into_sprite = "dice"},
                  "props/dice/idle/face2.png");
    assert_file("props/dice/idle.ini", "fps = 3\n");
    assert_non_null(draft_find(draft, ASSET_ANIMATION, "dice/face2"));
    assert_null(draft_find(draft, ASSET_ANIMATION, "run/run_0009"));
    assert_non_null(draft_find(draft, ASSET_ANIMATION, "run/idle"));
    assert_non_null(draft_find(draft, ASSET_ANIMATION, "run/run"));
    assert_no_errors();

    Picture poster = {0};
    assert_true(movie_poster(frames[0], &poster, &(Error){0}));
    assert_int_equal(poster.width, 8);
    assert_false(movie_poster("t/title.ini", &poster, &(Error){0}));
    picture_free(&poster);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDIT_TEST(moving_is_a_two_line_diff),
        EDIT_TEST(reordering_uses_z_only_when_it_must),
        EDIT_TEST(a_copy_has_its_own_children_and_path),
        EDIT_TEST(path_keys_stay_in_order),
        EDIT_TEST(renaming_an_object_follows_its_uses),
        EDIT_TEST(renaming_an_asset_tells_it_from_its_namesakes),
        EDIT_TEST(files_are_imported_as_what_they_are),
        EDIT_TEST(the_canvas_has_the_players_own_pixels),
        EDIT_TEST(a_broken_heading_keeps_its_lines_from_the_object_above),
        EDIT_TEST(no_use_of_a_name_goes_unmentioned),
        EDIT_TEST(numbered_pictures_become_one_animation),
        EDIT_TEST(a_title_full_of_mistakes_still_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
