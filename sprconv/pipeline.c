#include "sprconv/pipeline.h"

#include "common/sprite.h"
#include "tools/media/picture_source.h"
#include "tools/media/pixel_encoder.h"

#include <pthread.h>
#include <string.h>

enum {
    MAX_THREADS = 16,
    /* Reaching a frame means decoding from its key, so a key is due after this much change. */
    CHANGES_BETWEEN_KEYS = 1 << 18,
    FEWEST_BETWEEN_KEYS = 4,
    MOST_BETWEEN_KEYS = 64
};

typedef struct {
    const SpriteJob *job;
    const SpritePlan *plan;
    ContainerWriter *writer;
    PictureRecords *records;
    pthread_mutex_t lock; /* guards all below, and the writer and the records */
    pthread_cond_t turn;
    PictureSource source;
    Image newest;
    size_t written, changes_since_key;
    bool finished, failed;
    Error *error;
} Pipeline;

typedef struct {
    Image previous, current;
    size_t index;
    bool is_key;
    Buffer packed;
} Work;

static bool create_image(const Pipeline *pipeline, Image *image, Error *error) {
    const SpriteHeader *header = &pipeline->plan->header;
    return image_create(image, header->bounds_width, header->bounds_height, true, error);
}

static size_t count_changes(const Image *a, const Image *b) {
    size_t count = 0;
    for (int i = 0; i < a->stride * a->height; i++)
        count += (a->colour[i] != b->colour[i]) | (a->alpha[i] != b->alpha[i]);
    return count;
}

static void copy_image(Image *to, const Image *from) {
    size_t length = (size_t)from->stride * (size_t)from->height;
    memcpy(to->colour, from->colour, length * sizeof(Colour));
    memcpy(to->alpha, from->alpha, length);
}

static bool read_picture(Pipeline *pipeline, Image *image, Error *error) {
    const SpritePlan *plan = pipeline->plan;
    const Picture *picture = &pipeline->source.picture;
    MediaStep step = picture_source_next(&pipeline->source, error);
    if (step == MEDIA_FAILED)
        return false;
    if (step == MEDIA_END || picture->width != plan->header.width ||
        picture->height != plan->header.height)
        return error_set(error, "%s: it changed while it was being read", pipeline->job->source);
    picture_trim(picture, plan->header.bounds_x, plan->header.bounds_y, image);
    return true;
}

/* The loop's first frame is a key, so that wrapping costs no more than any other step. */
static bool key_is_due(const Pipeline *pipeline, const uint32_t *frames, int since_key,
                       size_t changes) {
    uint32_t loop_first = pipeline->plan->header.loop_first;
    if (frames[0] == 0 || (frames[0] <= loop_first && loop_first < frames[1]))
        return true;
    return changes > 0 && (since_key >= MOST_BETWEEN_KEYS ||
                           (since_key >= FEWEST_BETWEEN_KEYS &&
                            pipeline->changes_since_key + changes > CHANGES_BETWEEN_KEYS));
}

/* Reads on to the next picture that looks different, or sets `finished`. */
static bool take_work(Pipeline *pipeline, Work *work, Error *error) {
    PictureRecords *records = pipeline->records;
    const int since_key = records->count ? records->items[records->count - 1].since_key + 1 : 0;
    while ((size_t)pipeline->source.count + 1 < pipeline->plan->first_frames.count) {
        const uint32_t *frames = pipeline->plan->first_frames.items + pipeline->source.count;
        if (!read_picture(pipeline, &work->current, error))
            return false;
        size_t changes = count_changes(&work->current, &pipeline->newest);
        work->is_key = key_is_due(pipeline, frames, since_key, changes);
        if (changes == 0 && (!work->is_key || since_key == 1))
            continue;
        pipeline->changes_since_key = work->is_key ? 0 : pipeline->changes_since_key + changes;
        copy_image(&work->previous, &pipeline->newest);
        copy_image(&pipeline->newest, &work->current);
        work->index = records->count;
        SpritePictureRecord record = {0, frames[0], work->is_key ? 0 : since_key};
        return ARRAY_PUSH(records, record) || error_no_memory(error);
    }
    pipeline->finished = true;
    return true;
}

static bool write_work(Pipeline *pipeline, const Work *work, Error *error) {
    const SpriteJob *job = pipeline->job;
    SpritePictureRecord *record = &pipeline->records->items[work->index];
    uint64_t end = (work->index ? record[-1].end : 0) + work->packed.size;
    if (end > SPRITE_MAX_BYTES)
        return error_set(error, "%s: it is too large for a sprite: the limit is %d MB", job->source,
                         SPRITE_MAX_BYTES >> 20);
    record->end = (uint32_t)end;
    container_continue(pipeline->writer, buffer_bytes(&work->packed));
    pipeline->written++;
    pthread_cond_broadcast(&pipeline->turn);
    if (job->report)
        job->report(job->context, PLAN_SHARE + (1 - PLAN_SHARE) * record->first_frame /
                                                   pipeline->plan->header.frame_count);
    return true;
}

/* Holds the lock except while packing. */
static bool do_work(Pipeline *pipeline, Work *work, Error *error) {
    if (!take_work(pipeline, work, error))
        return false;
    if (pipeline->finished)
        return true;
    pthread_mutex_unlock(&pipeline->lock);
    work->packed.size = 0;
    bool ok =
        pixels_encode(&work->current, work->is_key ? NULL : &work->previous, &work->packed, error);
    pthread_mutex_lock(&pipeline->lock);
    while (ok && !pipeline->failed && pipeline->written < work->index)
        pthread_cond_wait(&pipeline->turn, &pipeline->lock);
    return ok && (pipeline->failed || write_work(pipeline, work, error));
}

static void *run_thread(void *context) {
    Pipeline *pipeline = context;
    Work work = {0};
    Error error;
    bool ok = create_image(pipeline, &work.previous, &error) &&
              create_image(pipeline, &work.current, &error);
    pthread_mutex_lock(&pipeline->lock);
    while (ok && !pipeline->finished && !pipeline->failed)
        ok = do_work(pipeline, &work, &error);
    if (!ok && !pipeline->failed) {
        pipeline->failed = true;
        *pipeline->error = error;
        pthread_cond_broadcast(&pipeline->turn);
    }
    pthread_mutex_unlock(&pipeline->lock);
    image_free(&work.previous);
    image_free(&work.current);
    buffer_free(&work.packed);
    return NULL;
}

static bool run_threads(Pipeline *pipeline) {
    int pictures = (int)pipeline->plan->first_frames.count - 1;
    int wanted = int_min(int_min(pipeline->job->threads, pictures), MAX_THREADS) - 1, started = 0;
    pthread_t threads[MAX_THREADS];
    while (started < wanted && pthread_create(&threads[started], NULL, run_thread, pipeline) == 0)
        started++;
    run_thread(pipeline);
    while (started > 0)
        pthread_join(threads[--started], NULL);
    return !pipeline->failed;
}

bool pipeline_run(const SpriteJob *job, const SpritePlan *plan, ContainerWriter *writer,
                  PictureRecords *records, Error *error) {
    Pipeline pipeline = {
        job,           plan, writer, records, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
        .error = error};
    bool ok =
        picture_source_open(&pipeline.source, job->source, job->options, SPRITE_MAX_SIDE, error) &&
        create_image(&pipeline, &pipeline.newest, error) && run_threads(&pipeline);
    picture_source_close(&pipeline.source);
    image_free(&pipeline.newest);
    return ok;
}
