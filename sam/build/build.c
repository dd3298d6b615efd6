#include "sam/build/state.h"

#include "common/file.h"

/* Better to learn now than after minutes of converting. */
static bool check_output(const char *path, Error *error) {
    OutputFile output = {0};
    bool ok = !path || output_open(&output, path, error);
    output_abandon(&output);
    return ok;
}

static void check_settings(Build *build) {
    const TitleSettings *settings = &build->project.settings;
    if (*settings->facts.start)
        assets_check_name(build, ASSET_SCENE, settings->facts.start, settings->start);
    if (*settings->facts.intro)
        assets_check_name(build, ASSET_MOVIE, settings->facts.intro, settings->intro);
    if (*settings->facts.outro)
        assets_check_name(build, ASSET_MOVIE, settings->facts.outro, settings->outro);
}

static void check_effects(Build *build) {
    for (size_t i = 0; i < build->project.effects.count; i++) {
        const EffectDocument *document = &build->project.effects.items[i];
        for (int j = 0; j < document->effect.image_count; j++)
            assets_check_name(build, ASSET_SPRITE, document->effect.images[j], document->images);
    }
}

static bool has_errors(const Build *build) {
    return build->problems.error_count || compilation_error_count(build->compilation);
}

static bool make_title(Build *build, Error *error) {
    if (!cache_open(&build->cache, build->options->folder, &build->arena, error))
        return false;
    convert_assets(build);
    assets_name(build);
    check_settings(build);
    check_effects(build);
    if (!scripts_compile(build, error))
        return false;
    scenes_gather(build);
    for (size_t i = 0; i < build->scenes.count; i++) {
        scene_compile_maps(build, &build->scenes.items[i]);
        scene_read_values(build, &build->scenes.items[i]);
        scene_find_needs(build, &build->scenes.items[i]);
    }
    literals_check(build);
    if (!has_errors(build) && !pack_compile(build, error))
        return false;
    for (size_t i = 0; i < build->scenes.count; i++)
        build->scenes.items[i].facts.memory = scene_memory(build, &build->scenes.items[i]);
    if (build->options->lint)
        lint_title(build);
    return has_errors(build) || !build->options->output ||
           pack_write(build, build->options->output, error);
}

static bool survey_texts(Build *build, Error *error) {
    assets_name(build);
    /* A script may name a line that nobody has written yet: that is what the survey is for. */
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
        build->names_are_partial[kind] = true;
    return scripts_compile(build, error) && (has_errors(build) || texts_survey(build, error));
}

static bool report(Build *build, Error *error) {
    BuildResult *result = build->result;
    problems_sort(&build->problems);
    compilation_report(build->compilation, &result->report);
    problems_report(&build->problems, &result->report);
    result->error_count = build->problems.error_count + compilation_error_count(build->compilation);
    result->warning_count = build->problems.list.count - build->problems.error_count +
                            compilation_warning_count(build->compilation);
    result->scene_count = build->scenes.count;
    result->asset_count = build->assets.count;
    return buffer_check(&result->report, error) && buffer_check(&result->listing, error);
}

static bool run(Build *build, Error *error) {
    if (!project_read(&build->project, build->options->folder, &build->problems, error) ||
        !check_output(build->options->output, error))
        return false;
    assets_list(build);
    bool ok = (build->options->texts_only ? survey_texts : make_title)(build, error) &&
              report(build, error);
    if (ok && build->options->inspect)
        build->options->inspect(build->options->context, build);
    return ok;
}

static bool run_within_memory(Build *build, Error *error) {
    build->arena.on_failure = &build->out_of_memory;
    if (setjmp(build->out_of_memory))
        return error_no_memory(error);
    return run(build, error);
}

bool build_title(const BuildOptions *options, BuildResult *result, Error *error) {
    *result = (BuildResult){0};
    Build build = {.options = options, .result = result, .problems.arena = &build.arena};
    bool ok = run_within_memory(&build, error);
    cache_close(&build.cache);
    if (build.compilation)
        compilation_free(build.compilation);
    buffer_free(&build.scratch);
    for (size_t i = 0; i < BUILD_MOST_JOBS; i++)
        arena_free(&build.job_arenas[i]);
    arena_free(&build.arena);
    return ok;
}
