#include "sam/edit/survey.h"

#include "common/folder.h"
#include "sam/build/state.h"

#include <glib.h>
#include <string.h>

typedef struct {
    const SurveyRequest *request;
    Survey *survey;
} Visit;

/* The artist knows nothing of the draft's folder. */
static const char *shorten(const Visit *visit, const char *text) {
    g_autoptr(GString) shorter = g_string_new(text);
    g_autofree char *start = g_strconcat(visit->request->folder, "/", NULL);
    g_string_replace(shorter, start, "", 0);
    g_string_replace(shorter, visit->request->folder, "", 0);
    g_autofree char *valid = g_utf8_make_valid(shorter->str, -1);
    return arena_string(&visit->survey->arena, valid);
}

static void add_finding(const Visit *visit, Place place, bool is_error, const char *message) {
    ARRAY_PUSH_IN(&visit->survey->arena, &visit->survey->findings,
                  (Finding){.path = shorten(visit, place.path),
                            .line = place.line,
                            .is_error = is_error,
                            .message = shorten(visit, message)});
}

static void note_title(Survey *survey, const TitleFacts *title) {
    Arena *arena = &survey->arena;
    survey->title = (TitleFacts){.id = arena_string(arena, title->id),
                                 .name = arena_string(arena, title->name),
                                 .start = arena_string(arena, title->start),
                                 .language = arena_string(arena, title->language),
                                 .stage_width = title->stage_width,
                                 .stage_height = title->stage_height};
}

static const char *note_assets(Survey *survey, const Build *build) {
    g_autoptr(GString) all = g_string_new(survey->title.language);
    for (size_t i = 0; i < build->assets.count; i++) {
        const Asset *asset = &build->assets.items[i];
        if (!asset->cached.path)
            continue;
        SurveyAsset noted = {asset->entry.kind, arena_string(&survey->arena, asset->entry.name),
                             arena_string(&survey->arena, path_name(asset->cached.path))};
        ARRAY_PUSH_IN(&survey->arena, &survey->assets, noted);
        g_string_append_printf(all, "\n%d %s %s %s", noted.kind, noted.name, asset->entry.language,
                               noted.version);
    }
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_MD5, all->str, -1);
    return arena_string(&survey->arena, sum);
}

static void inspect(void *context, Build *build) {
    const Visit *visit = context;
    Survey *survey = visit->survey;
    note_title(survey, &build->project.settings.facts);
    survey_add_scripts(survey, build->compilation);
    for (size_t i = 0; i < build->problems.list.count; i++) {
        const Problem *problem = &build->problems.list.items[i];
        add_finding(visit, problem->place, problem->is_error, problem->message);
    }
    for (size_t i = 0; i < build->scenes.count; i++) {
        const Scene *scene = &build->scenes.items[i];
        ARRAY_PUSH_IN(
            &survey->arena, &survey->scenes,
            (SurveyScene){shorten(visit, scene->document->file->path), scene->facts.memory});
    }
    const char *version = note_assets(survey, build);
    Error error;
    if (g_strcmp0(version, visit->request->preview_version) == 0 ||
        pack_write_preview(build, visit->request->preview_path, &error))
        survey->preview_version = version;
    else
        add_finding(visit, (Place){"", 0}, true, error.message);
}

static void show_progress(void *context, size_t done, size_t total, const char *short_path) {
    const SurveyRequest *request = ((const Visit *)context)->request;
    if (request->progress)
        request->progress(request->context, done, total, short_path);
}

static int compare_errors_first(const void *a, const void *b, void *unused) {
    (void)unused;
    return ((const Finding *)b)->is_error - ((const Finding *)a)->is_error;
}

Survey *survey_make(const SurveyRequest *request) {
    Survey *survey = g_new0(Survey, 1);
    note_title(survey, &(TitleFacts){"", "", "", "en", "", "", 640, 480});
    Visit visit = {request, survey};
    BuildOptions options = {.folder = request->folder,
                            .lint = true,
                            .progress = show_progress,
                            .inspect = inspect,
                            .context = &visit};
    BuildResult result;
    Error error;
    if (!build_title(&options, &result, &error))
        add_finding(&visit, (Place){"", 0}, true, error.message);
    buffer_free(&result.report);
    buffer_free(&result.listing);
    if (survey->findings.count)
        g_qsort_with_data(survey->findings.items, (int)survey->findings.count, sizeof(Finding),
                          compare_errors_first, NULL);
    for (size_t i = 0; i < survey->findings.count; i++)
        survey->error_count += survey->findings.items[i].is_error;
    return survey;
}

void survey_free(Survey *survey) {
    arena_free(&survey->arena);
    g_free(survey);
}
