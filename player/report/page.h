/* The report for a parent or a teacher: one HTML file that needs no other, and runs no script. */
#pragma once

#include "common/buffer.h"
#include "player/system/records.h"

void page_write(Buffer *out, const RecordDays *days);
