#include "common/cli.h"
#include "player/report/report.h"
#include "player/system/save_folder.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define PROGRAM "tumblebrick report"

static bool print_report(const ReportFormat *format, const char *folder, Error *error) {
    Buffer report = {0};
    bool ok = report_write(&report, format, folder, error);
    if (ok && (fwrite(report.data, 1, report.size, stdout) != report.size || fflush(stdout) != 0))
        ok = error_set(error, "cannot write the report: %s", strerror(errno));
    buffer_free(&report);
    return ok;
}

int report_command(int argc, char **argv) {
    const char *folder = NULL, *format_name = "html";
    const CliOption options[] = {
        {"save-dir", 0, "D", "the folder of the records, if not the usual one", .text = &folder},
        {"format", 0, "F", "html (a page with charts; the default), csv or json",
         .text = &format_name},
    };
    Cli cli = {.program = PROGRAM,
               .usage = "Usage: " PROGRAM " [options]\n"
                        "Writes the children's records to standard output.\n",
               .options = options,
               .option_count = COUNT_OF(options)};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    Error error;
    const ReportFormat *format = report_format_find(format_name, &error);
    if (!format)
        return cli_usage_error(PROGRAM, "%s", error.message);

    Arena arena = {0};
    if (!folder)
        folder = save_folder_default(&arena, &error);
    bool ok = folder && print_report(format, folder, &error);
    arena_free(&arena);
    return ok ? EXIT_DONE : cli_fail(PROGRAM, &error);
}
