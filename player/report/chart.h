/* One skill over time, as SVG: the share of right answers, with a larger dot for more answers. */
#pragma once

#include "common/buffer.h"
#include "player/report/groups.h"

/* Time runs over all of `whole`, so that one child's charts can be compared. */
void chart_write(Buffer *out, RecordGroup skill, const GroupTotal *whole);

/* "9 Mar 2027" */
void chart_write_date(Buffer *out, const RecordDay *day);
/* It is 0 or 100 only when that is exact. */
int chart_percent(int64_t correct, int64_t tries);
