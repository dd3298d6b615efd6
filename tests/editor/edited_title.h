/* What the unit tests of sam/edit share: the title "t", open as the editor would have it. */
#pragma once

#include "tests/support/unit.h"

#include "common/folder.h"
#include "player/game/game.h"
#include "sam/edit/scene_edit.h"
#include "sam/edit/stage_view.h"
#include "sam/edit/survey.h"
#include "tests/support/scratch.h"
#include "tests/support/titles.h"

static Workspace *workspace;
static Draft *draft;
static SceneModel *model;

static inline void open_title(void) {
    g_autofree char *data = g_canonicalize_filename("data", NULL);
    g_autofree char *cache = g_canonicalize_filename("cache", NULL);
    g_setenv("XDG_DATA_HOME", data, true);
    g_setenv("XDG_CACHE_HOME", cache, true);
    Error error;
    workspace = workspace_open("t");
    draft = draft_open(workspace, &error);
    if (!draft)
        fail_msg("%s", error.message);
}

static inline void close_title(void) {
    g_clear_pointer(&model, scene_model_free);
    g_clear_pointer(&draft, draft_close);
    g_clear_pointer(&workspace, workspace_free);
}

static inline int leave_title(void **state) {
    close_title();
    return scratch_leave(state);
}

#define EDIT_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, leave_title)

/* Reads the scene "main" afresh, and begins a step. */
static inline SceneModel *begin_step(void) {
    g_clear_pointer(&model, scene_model_free);
    workspace_begin(workspace, "Test", NULL);
    return model = scene_model_read(workspace, draft, "scenes/main.sam");
}

static inline const SceneItem *object_named(const char *name) {
    const SceneItem *object = scene_model_find(model, ITEM_OBJECT, name);
    assert_non_null(object);
    return object;
}

static inline SceneItems only(const SceneItem *item) {
    SceneItems items = {0};
    ARRAY_PUSH_IN(&model->arena, &items, item);
    return items;
}

static inline void save_title(void) {
    Error error;
    if (!workspace_save(workspace, &error))
        fail_msg("%s", error.message);
    draft_relist(draft);
}

static inline Survey *survey_title(void) {
    assert_true(draft_update(draft, &(Error){0}));
    return survey_make(
        &(SurveyRequest){.folder = draft_path(draft), .preview_path = "preview.pak"});
}

static inline void assert_no_errors(void) {
    Survey *survey = survey_title();
    if (survey->error_count)
        fail_msg("%s:%d: %s", survey->findings.items[0].path, survey->findings.items[0].line,
                 survey->findings.items[0].message);
    survey_free(survey);
}

static inline StageView *show_scene(ViewMode mode, Point camera) {
    Error error;
    survey_free(survey_title());
    StageView *view = stage_view_open("preview.pak", &error);
    if (!view || !stage_view_show(view, model, mode, camera, &error))
        fail_msg("%s", error.message);
    return view;
}

/* Of the saved title, which must have something painted at that place. */
static inline void assert_shows_as_the_player(StageView *view, int painted_x, int painted_y) {
    title_build("t.pak");
    Error error;
    StageFrame frame;
    Game *game =
        game_open("t.pak", &(GameOptions){.print = scratch_log, .log = scratch_log}, &error);
    assert_non_null(game);
    game_draw_scene(game);
    assert_true(game_finish_drawing(game, &frame, &error));
    const Image *canvas = stage_view_draw(view, (Rect){-32, -8, 1000, 600}, &error);
    assert_int_not_equal(frame.stage->colour[painted_y * frame.stage->stride + painted_x], 0);
    for (int y = 0; y < frame.stage->height; y++)
        assert_memory_equal(frame.stage->colour + y * frame.stage->stride,
                            canvas->colour + (y + 8) * canvas->stride + 32,
                            (size_t)frame.stage->width * sizeof(Colour));
    game_close(game, &error);
}

#define assert_file(path, text) assert_string_equal(workspace_text(workspace, path), text)
#define assert_saved(path, text) assert_string_equal((const char *)scratch_read(path).data, text)
