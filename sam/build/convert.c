/* Converts assets on several threads. */
#include "sam/build/state.h"

#include <libavutil/cpu.h>

typedef struct {
    Asset *asset;
    bool failed;
    const char *message; /* why, unless memory ran out */
} Task;

typedef struct {
    Build *build;
    ARRAY_OF(Task) tasks;
    atomic_size_t taken;
    pthread_mutex_t lock; /* over what follows, and the build's result */
    size_t done;
} Queue;

typedef struct {
    Queue *queue;
    Arena *arena;
    pthread_t thread;
} Job;

static void run_task(Queue *queue, Task *task, Arena *arena) {
    Build *build = queue->build;
    const BuildOptions *options = build->options;
    Asset *asset = task->asset;
    bool was_converted = false;
    Error error;
    task->failed =
        !cache_fetch(&build->cache, asset->file, arena, &asset->cached, &was_converted, &error);
    if (task->failed)
        task->message = arena_string(arena, error.message);

    pthread_mutex_lock(&queue->lock);
    queue->done++;
    build->result->converted_count += was_converted;
    if (was_converted && options->progress)
        options->progress(options->context, queue->done, queue->tasks.count,
                          asset->file->short_path);
    pthread_mutex_unlock(&queue->lock);
}

static void *run_job(void *context) {
    const Job *job = context;
    Queue *queue = job->queue;
    for (size_t index; (index = atomic_fetch_add(&queue->taken, 1)) < queue->tasks.count;)
        run_task(queue, &queue->tasks.items[index], job->arena);
    return NULL;
}

static void run_queue(Queue *queue) {
    Build *build = queue->build;
    int count =
        int_clamp(build->options->jobs ? build->options->jobs : av_cpu_count(), 1, BUILD_MOST_JOBS);
    Job jobs[BUILD_MOST_JOBS];
    for (int i = 0; i < count; i++)
        jobs[i] = (Job){.queue = queue, .arena = &build->job_arenas[i]};
    /* This thread is the first job, so the work gets done even if no other can start. */
    int started = 1;
    while (started < count &&
           pthread_create(&jobs[started].thread, NULL, run_job, &jobs[started]) == 0)
        started++;
    run_job(&(Job){.queue = queue, .arena = &build->job_arenas[0]});
    for (int i = 1; i < started; i++)
        pthread_join(jobs[i].thread, NULL);
}

void convert_assets(Build *build) {
    Queue queue = {.build = build, .lock = PTHREAD_MUTEX_INITIALIZER};
    /* From the end, so that movies and songs, which take longest, do not start last. */
    for (size_t i = build->assets.count; i-- > 0;) {
        Asset *asset = &build->assets.items[i];
        if (asset->file && converter_exists(asset->file) && !asset->cached.path)
            ARRAY_PUSH_IN(&build->arena, &queue.tasks, (Task){.asset = asset});
    }
    run_queue(&queue);
    for (size_t i = 0; i < queue.tasks.count; i++) {
        const Task *task = &queue.tasks.items[i];
        if (task->failed)
            problems_add(&build->problems, task->asset->file->path,
                         task->message ? task->message : OUT_OF_MEMORY);
    }
}
