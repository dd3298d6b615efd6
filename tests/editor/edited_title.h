/* What the unit tests of sam/edit share: the title "t", open as the editor would have it. */
#pragma once

#include "tests/support/unit.h"

#include "common/folder.h"
#include "sam/edit/scene_edit.h"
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
    const SceneItem *object = scene_model_find(model, false, name);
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

#define assert_file(path, text) assert_string_equal(workspace_text(workspace, path), text)
#define assert_saved(path, text) assert_string_equal((const char *)scratch_read(path).data, text)
