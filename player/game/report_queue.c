#include "common/file.h"
#include "player/game/game.h"

#include <string.h>

static bool save_report(void *context, Error *error) {
    ReportQueue *queue = context;
    if (!queue->folder)
        return error_set(error, "this run has no folder for saves");
    queue->path.size = 0;
    buffer_format(&queue->path, "%s/report.%s", queue->folder, queue->format->name);
    Buffer report = {0};
    buffer_append_text(&report, queue->format->file_opening);
    bool ok = buffer_check(&queue->path, error) &&
              report_write(&report, queue->format, queue->folder, error) &&
              file_write(buffer_text(&queue->path), buffer_bytes(&report), error);
    buffer_free(&report);
    return ok;
}

static void finish_first(Game *game, ReportQueue *queue) {
    Error *problem = &game->saves.problem;
    problem->message[0] = 0;
    bool ok = job_finish(&queue->job, problem);
    if (!ok) {
        error_prefix(problem, "the report was not saved");
        game->options.log(problem->message);
    }
    ReportRequest *requests = queue->requests.items;
    vm_wake(game->vm, requests[0].ticket, value_string(ok ? buffer_text(&queue->path) : ""));
    memmove(requests, requests + 1, --queue->requests.count * sizeof *requests);
}

void report_queue_advance(Game *game) {
    ReportQueue *queue = &game->saves.reports;
    if (!queue->requests.count || job_is_working(&queue->job))
        return;
    ReportRequest *first = &queue->requests.items[0];
    if (!job_is_idle(&queue->job)) {
        finish_first(game, queue);
    } else if (first->answers_are_committed) {
        queue->format = first->format;
        queue->folder = game->saves.folder;
        job_start(&queue->job, save_report, queue);
    } else {
        first->answers_are_committed = true;
    }
}

void report_queue_free(ReportQueue *queue) {
    job_wait(&queue->job);
    ARRAY_FREE(&queue->requests);
    buffer_free(&queue->path);
}
