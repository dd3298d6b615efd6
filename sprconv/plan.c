#include "sprconv/plan.h"

#include "common/sprite.h"
#include "sprconv/clock.h"
#include "tools/media/picture_source.h"

#include <math.h>

typedef struct {
    PictureSource source;
    ARRAY_OF(double) starts;
    Rect bounds;
} Survey;

static bool refuse_length(const SpriteJob *job, Error *error) {
    return error_set(error, "%s: it is too long: the limit is %d frames", job->source,
                     SPRITE_MAX_FRAMES);
}

static bool read_source(Survey *survey, const SpriteJob *job, Error *error) {
    PictureSource *source = &survey->source;
    MediaStep step;
    while ((step = picture_source_next(source, error)) == MEDIA_FRAME) {
        if (int_max(source->count, source->cell_count) > SPRITE_MAX_FRAMES)
            return refuse_length(job, error);
        if (!ARRAY_PUSH(&survey->starts, source->time.start))
            return error_no_memory(error);
        survey->bounds = rect_union(survey->bounds, picture_bounds(&source->picture));
        if (job->report)
            job->report(job->context, PLAN_SHARE * picture_source_progress(source));
    }
    return step == MEDIA_END;
}

static bool set_clock(SpritePlan *plan, const Survey *survey, const SpriteJob *job, Error *error) {
    const PictureSource *source = &survey->source;
    const size_t count = survey->starts.count;
    double rate = source->is_timed ? clock_choose_rate(survey->starts.items, count, source->time)
                                   : DEFAULT_RATE;
    double frame = -1;
    for (size_t i = 0; i <= count; i++) {
        double time = i < count ? survey->starts.items[i] : source->time.end;
        frame = fmax(frame + 1, source->is_timed ? round(time * rate) : 0);
        if (frame > SPRITE_MAX_FRAMES)
            return refuse_length(job, error);
        if (!ARRAY_PUSH(&plan->first_frames, (uint32_t)frame))
            return error_no_memory(error);
    }
    plan->header.frame_count = (uint32_t)frame;
    plan->header.fps = job->options->fps > 0 ? job->options->fps : rate;
    return true;
}

static bool set_loop(SpriteHeader *header, const SpriteJob *job, Error *error) {
    const PictureOptions *options = job->options;
    const int frames = (int)header->frame_count;
    if (options->loop_last > frames)
        return error_set(error, "%s: the loop ends on frame %d, but the last frame is %d",
                         job->source, options->loop_last, frames);
    header->loop_first = options->loop_last ? options->loop_first - 1 : 0;
    header->loop_last = (options->loop_last ? options->loop_last : frames) - 1;
    return true;
}

static bool check_markers(const SpriteHeader *header, const SpriteJob *job, Error *error) {
    for (size_t i = 0; i < job->options->markers.count; i++) {
        const MarkerOption *marker = &job->options->markers.items[i];
        if (marker->frame > (int)header->frame_count)
            return error_set(error, "%s: the marker '%s' is on frame %d, but the last frame is %d",
                             job->source, marker->name, marker->frame, (int)header->frame_count);
    }
    return true;
}

bool plan_make(SpritePlan *plan, const SpriteJob *job, Error *error) {
    Survey survey = {0};
    bool ok =
        picture_source_open(&survey.source, job->source, job->options, SPRITE_MAX_SIDE, error) &&
        read_source(&survey, job, error);
    Rect bounds = rect_is_empty(survey.bounds) ? (Rect){0, 0, 1, 1} : survey.bounds;
    *plan = (SpritePlan){.header = {.width = survey.source.picture.width,
                                    .height = survey.source.picture.height,
                                    .bounds_x = bounds.x,
                                    .bounds_y = bounds.y,
                                    .bounds_width = bounds.width,
                                    .bounds_height = bounds.height}};
    ok = ok && set_clock(plan, &survey, job, error) && set_loop(&plan->header, job, error) &&
         check_markers(&plan->header, job, error);
    picture_source_close(&survey.source);
    ARRAY_FREE(&survey.starts);
    return ok;
}

void plan_free(SpritePlan *plan) {
    ARRAY_FREE(&plan->first_frames);
}
