/* Reports that scripts have asked to have saved, made one at a time on another thread. */
#pragma once

#include "noggin/vm/vm.h"
#include "player/report/report.h"
#include "player/system/job.h"

typedef struct Game Game;

typedef struct {
    const ReportFormat *format;
    Ticket ticket;
    bool answers_are_committed;
} ReportRequest;

typedef struct {
    ARRAY_OF(ReportRequest) requests; /* the job is the first one's */
    Job job;
    /* The job's own. */
    const ReportFormat *format;
    const char *folder;
    Buffer path;
} ReportQueue;

/* Call just before each commit. A finished report wakes its task with its path, or with "". */
void report_queue_advance(Game *game);
void report_queue_free(ReportQueue *queue);
