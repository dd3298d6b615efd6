/* An empty folder for one test, and a log that a test can read. Give cmocka SCRATCH_TEST(function);
 * the test then runs inside the folder. */
#pragma once

#include "common/base.h"

int scratch_enter(void **state);
int scratch_leave(void **state);
#define SCRATCH_TEST(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

void scratch_write(const char *path, const char *text);
/* Valid until the test ends. A zero byte follows it. */
Bytes scratch_read(const char *path);

void scratch_log(const char *text);
/* All that was logged since the last call, a line for each entry. */
const char *scratch_take_log(void);
