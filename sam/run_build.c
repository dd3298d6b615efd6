/* What the commands that build a title share. */
#include "sam/commands.h"

#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

static void show_progress(void *context, size_t done, size_t total, const char *short_path) {
    (void)context;
    fprintf(stderr, CLEAR_LINE "[%zu/%zu] %.60s", done, total, short_path);
}

CliOption jobs_option(double *jobs) {
    return (CliOption){.name = "jobs",
                       .letter = 'j',
                       .value = "N",
                       .help = "convert N files at once (default: one a processor)",
                       .number = jobs,
                       .low = 1,
                       .high = BUILD_MOST_JOBS,
                       .whole = true};
}

const char *plural_ending(size_t count) {
    return count == 1 ? "" : "s";
}

int run_build(const char *program, BuildOptions options, BuildResult *result) {
    Buffer report = {0};
    int status = run_build_keeping_report(program, options, result, &report);
    buffer_free(&report);
    return status;
}

int run_build_keeping_report(const char *program, BuildOptions options, BuildResult *result,
                             Buffer *report) {
    if (isatty(STDERR_FILENO))
        options.progress = show_progress;
    Error error;
    bool ok = build_title(&options, result, &error);
    if (options.progress && result->converted_count)
        fputs(CLEAR_LINE, stderr);
    fputs(buffer_text(&result->report), stderr);
    fputs(buffer_text(&result->listing), stdout);
    buffer_append_text(report, buffer_text(&result->report));
    if (!ok)
        buffer_format(report, "%s: error: %s\n", program, error.message);
    buffer_free(&result->report);
    buffer_free(&result->listing);
    if (!ok)
        return cli_fail(program, &error);
    if (result->error_count == 0)
        return EXIT_DONE;
    fprintf(stderr, "%s: %zu error%s%s\n", program, result->error_count,
            plural_ending(result->error_count), options.output ? ", so nothing was written" : "");
    return EXIT_BAD_INPUT;
}
