#include "player/system/job.h"

#include <SDL_thread.h>

static int run(void *context) {
    Job *job = context;
    job->ok = job->work(job->context, &job->error);
    job->done = true;
    return 0;
}

void job_start(Job *job, JobWork *work, void *context) {
    job->work = work;
    job->context = context;
    job->done = false;
    job->thread = SDL_CreateThread(run, "job", job);
    if (!job->thread)
        run(job);
}

bool job_is_idle(const Job *job) {
    return !job->work;
}

bool job_is_working(const Job *job) {
    return job->work && !job->done;
}

void job_wait(Job *job) {
    SDL_WaitThread(job->thread, NULL);
    job->thread = NULL;
}

bool job_finish(Job *job, Error *error) {
    if (!job->work)
        return true;
    job_wait(job);
    job->work = NULL;
    if (!job->ok)
        *error = job->error;
    return job->ok;
}
