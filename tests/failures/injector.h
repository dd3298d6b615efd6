/* Makes one allocation, read or write fail. It stands in for the C library (mk/endure.mk), and so
 * reaches our own code, SQLite, and SDL's allocations. Jobs get no thread, so that every run makes
 * its calls in the same order, and nothing waits for the disk. */
#pragma once

#include "common/base.h"

typedef enum { FAIL_ALLOCATION, FAIL_READ, FAIL_WRITE, FAILURE_KINDS } FailureKind;

typedef struct {
    FailureKind kind;
    long turn;  /* which call of that kind fails, from 1; 0 for none */
    bool lasts; /* and every later one */
} Failure;

typedef struct {
    long calls[FAILURE_KINDS];
    long files_left_open;
} InjectorCounts;

/* Between these two, calls are counted and may fail. */
void injector_start(Failure failure);
InjectorCounts injector_stop(void);

/* Prints the stack of the last run's first failure to standard error, for addr2line. */
void injector_print_place(void);
