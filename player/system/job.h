/* Slow work, such as writing a file, on a thread of its own, so that no frame waits for it. A
 * zeroed Job is idle. From job_start to job_finish the work alone may touch what it was given. */
#pragma once

#include "common/error.h"

#include <stdatomic.h>

typedef bool JobWork(void *context, Error *error);

typedef struct {
    JobWork *work; /* NULL while idle */
    void *context;
    struct SDL_Thread *thread;
    atomic_bool done;
    bool ok;
    Error error;
} Job;

/* The job must be idle. If no thread can be had, the work is done before this returns. */
void job_start(Job *job, JobWork *work, void *context);
bool job_is_idle(const Job *job);
/* Whether job_finish would have to wait. */
bool job_is_working(const Job *job);
void job_wait(Job *job);
/* Waits for the work, gives its result, and leaves the job idle. True if it was idle already. */
bool job_finish(Job *job, Error *error);
