/* The children's records, written out for a program, a spreadsheet or a person. */
#pragma once

#include "common/buffer.h"
#include "player/system/records.h"

typedef struct {
    const char *name; /* and its files' extension */
    void (*write)(Buffer *out, const RecordDays *days);
    const char *file_opening; /* what comes first in a file that is to be double-clicked */
} ReportFormat;

/* By its name, in any letter case. */
const ReportFormat *report_format_find(const char *name, Error *error);
/* Reads a save folder's records, and appends the report. Any thread may. */
bool report_write(Buffer *out, const ReportFormat *format, const char *folder, Error *error);

/* `tumblebrick report`. It is part of the main, and so it prints. */
int report_command(int argc, char **argv);
