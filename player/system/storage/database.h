/* The SQLite file of docs/formats/saves.md: opening and checking it, and running statements.
 * One thread at a time may use a connection. Every error message begins with the file's path. */
#pragma once

#include "common/arena.h"
#include "common/error.h"

#include <sqlite3.h>

#define DATABASE_NAME "records.db"

typedef enum {
    DATABASE_OPENED,
    DATABASE_DAMAGED,
    DATABASE_UNREADABLE, /* the disk failed to give part of it, which may pass */
    DATABASE_REFUSED
} DatabaseOutcome;

/* Reads the whole file, to check it. With `create`, one that is missing or empty gets its tables;
 * without, one that is empty opens as NULL. Close it with sqlite3_close. */
DatabaseOutcome database_open(sqlite3 **database, const char *path, bool create, Error *error);

/* Writes it as a new file, which is not flushed to the disk. */
bool database_copy(sqlite3 *database, const char *path, Error *error);

/* A statement knows the texts as ?1 to ?6, and then the rest as :flag, :time and :data. */
typedef struct {
    const char *texts[6];
    bool flag;
    int64_t time;
    Bytes data;
} Parameters;

typedef bool RowReader(void *context, sqlite3_stmt *row, Error *error);

/* Runs each statement of `sql`. `parameters` and `reader` may be NULL. */
bool database_run(sqlite3 *database, const char *sql, const Parameters *parameters,
                  RowReader *reader, void *context, Error *error);

/* Ends the transaction. On failure none of it is stored. */
bool database_commit(sqlite3 *database, Error *error);

/* Always UTF-8, whatever another program has put there. NULL when memory runs out. */
char *database_text(sqlite3_stmt *row, int column, Arena *arena);
