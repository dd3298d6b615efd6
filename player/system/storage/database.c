#include "player/system/storage/database.h"

#include "common/text.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define APPLICATION_ID 0x544D424C /* "TMBL" */
#define SCHEMA_VERSION 1
#define SPELL(number) #number
#define SET_PRAGMA(name, number) "PRAGMA " name " = " SPELL(number) ";"
#define MARK_AS_OURS                                                                               \
    SET_PRAGMA("application_id", APPLICATION_ID) SET_PRAGMA("user_version", SCHEMA_VERSION)

enum { BUSY_MILLISECONDS = 2000 };

/* Another player may be making the tables at the same moment. */
static const char schema[] =
    "BEGIN IMMEDIATE;"
    "CREATE TABLE IF NOT EXISTS children (place INTEGER PRIMARY KEY, child TEXT NOT NULL UNIQUE,"
    " name TEXT NOT NULL, badge TEXT NOT NULL);"
    "CREATE TABLE IF NOT EXISTS saved (child TEXT NOT NULL, title TEXT NOT NULL,"
    " scene TEXT NOT NULL, owner TEXT NOT NULL, name TEXT NOT NULL, type TEXT NOT NULL,"
    " value BLOB NOT NULL, PRIMARY KEY (child, title, scene, owner, name, type));"
    "CREATE TABLE IF NOT EXISTS answers (child TEXT NOT NULL, title TEXT NOT NULL,"
    " scene TEXT NOT NULL, skill TEXT NOT NULL, correct INTEGER NOT NULL, time INTEGER NOT NULL);"
    "CREATE TABLE IF NOT EXISTS tallies (child TEXT NOT NULL, title TEXT NOT NULL,"
    " scene TEXT NOT NULL, skill TEXT NOT NULL, tries INTEGER NOT NULL, correct INTEGER NOT NULL,"
    " title_name TEXT NOT NULL, skill_name TEXT NOT NULL,"
    " PRIMARY KEY (child, title, scene, skill));" MARK_AS_OURS "COMMIT";

/* A commit survives a power cut, a deleted child leaves no trace, and the cache stays small. */
static const char connection_settings[] =
    "PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON; PRAGMA cache_size = -256";
static const char copy_settings[] =
    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -64";

static const char every_column[] =
    "SELECT place, child, name, badge FROM children LIMIT 0;"
    "SELECT child, title, scene, owner, name, type, value FROM saved LIMIT 0;"
    "SELECT child, title, scene, skill, correct, time FROM answers LIMIT 0;"
    "SELECT child, title, scene, skill, tries, correct, title_name, skill_name"
    " FROM tallies LIMIT 0";

static bool is_damage(int status) {
    return status == SQLITE_CORRUPT || status == SQLITE_NOTADB;
}

static DatabaseOutcome damaged(sqlite3 *database, const char *path, const char *how, Error *error) {
    /* SQLite calls it damage too when the disk fails to give a page. */
    int cause = 0;
    sqlite3_file_control(database, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
    if (cause) {
        error_set(error, "%s: cannot read it: %s", path, strerror(EIO));
        return DATABASE_UNREADABLE;
    }
    error_set(error, "%s: it is damaged (%s)", path, how);
    return DATABASE_DAMAGED;
}

static bool explain(sqlite3 *database, const char *path, Error *error) {
    int status = sqlite3_errcode(database), cause = database ? sqlite3_system_errno(database) : 0;
    if (is_damage(status)) {
        damaged(database, path, sqlite3_errmsg(database), error);
        return false;
    }
    if (status == SQLITE_NOMEM || sqlite3_extended_errcode(database) == SQLITE_IOERR_NOMEM)
        return error_set(error, "%s: out of memory", path);
    if (status == SQLITE_FULL)
        return error_set(error, "%s: the disk is full", path);
    if (status == SQLITE_READONLY)
        return error_set(error, "%s: it is read-only, or its folder is", path);
    if (status == SQLITE_BUSY)
        return error_set(error, "%s: another program is using it", path);
    bool has_cause = cause && (status == SQLITE_IOERR || status == SQLITE_CANTOPEN);
    return error_set(error, "%s: %s", path, has_cause ? strerror(cause) : sqlite3_errmsg(database));
}

static int bind_one(sqlite3_stmt *statement, int index, const Parameters *parameters) {
    const char *name = sqlite3_bind_parameter_name(statement, index);
    Bytes data = parameters->data;
    if (!name)
        return SQLITE_OK;
    if (strcmp(name, ":flag") == 0)
        return sqlite3_bind_int(statement, index, parameters->flag);
    if (strcmp(name, ":time") == 0)
        return sqlite3_bind_int64(statement, index, parameters->time);
    if (strcmp(name, ":data") == 0)
        return sqlite3_bind_blob64(statement, index, data.size ? (const void *)data.data : "",
                                   data.size, SQLITE_STATIC);
    return sqlite3_bind_text(statement, index, parameters->texts[name[1] - '1'], -1, SQLITE_STATIC);
}

static bool run_statement(sqlite3_stmt *statement, const Parameters *parameters, RowReader *reader,
                          void *context, Error *error) {
    sqlite3 *database = sqlite3_db_handle(statement);
    const char *path = sqlite3_db_filename(database, "main");
    for (int i = 1; parameters && i <= sqlite3_bind_parameter_count(statement); i++)
        if (bind_one(statement, i, parameters) != SQLITE_OK)
            return explain(database, path, error);
    int status;
    while ((status = sqlite3_step(statement)) == SQLITE_ROW)
        if (reader && !reader(context, statement, error))
            return error_prefix(error, "%s", path);
    return status == SQLITE_DONE || explain(database, path, error);
}

bool database_run(sqlite3 *database, const char *sql, const Parameters *parameters,
                  RowReader *reader, void *context, Error *error) {
    bool ok = true;
    while (ok && *sql) {
        sqlite3_stmt *statement;
        if (sqlite3_prepare_v2(database, sql, -1, &statement, &sql) != SQLITE_OK)
            return explain(database, sqlite3_db_filename(database, "main"), error);
        ok = run_statement(statement, parameters, reader, context, error);
        sqlite3_finalize(statement);
    }
    return ok;
}

bool database_commit(sqlite3 *database, Error *error) {
    if (database_run(database, "COMMIT", NULL, NULL, NULL, error))
        return true;
    /* These come once the journal has gone. Trying again would store each answer twice. */
    int status = sqlite3_extended_errcode(database);
    return status == SQLITE_IOERR_DIR_FSYNC || status == SQLITE_IOERR_UNLOCK ||
           status == SQLITE_IOERR_RDLOCK;
}

char *database_text(sqlite3_stmt *row, int column, Arena *arena) {
    Bytes text = {.data = sqlite3_column_text(row, column)};
    text.size = (size_t)sqlite3_column_bytes(row, column);
    return text.data ? arena_copy(arena, text.data, text_valid_length(text)) : NULL;
}

static bool read_number(void *number, sqlite3_stmt *row, Error *error) {
    (void)error;
    *(int *)number = sqlite3_column_int(row, 0);
    return true;
}

static bool read_verdict(void *sound, sqlite3_stmt *row, Error *error) {
    const char *verdict = (const char *)sqlite3_column_text(row, 0);
    *(int *)sound = verdict && strcmp(verdict, "ok") == 0;
    return verdict || error_no_memory(error);
}

static bool ask(sqlite3 *database, const char *sql, int *number, Error *error) {
    return database_run(database, sql, NULL, read_number, number, error);
}

static DatabaseOutcome outcome_of_failure(sqlite3 *database, const char *path, Error *error) {
    return is_damage(sqlite3_errcode(database))
               ? damaged(database, path, sqlite3_errmsg(database), error)
               : DATABASE_REFUSED;
}

/* The quick check would pass an index that has lost a row, and neither looks at columns' names. */
static DatabaseOutcome check_contents(sqlite3 *database, const char *path, int owner, int version,
                                      Error *error) {
    int sound = 0;
    bool has_columns = database_run(database, every_column, NULL, NULL, NULL, error);
    if (!has_columns && sqlite3_errcode(database) != SQLITE_ERROR)
        return outcome_of_failure(database, path, error);
    if (!has_columns || owner != APPLICATION_ID || version != SCHEMA_VERSION)
        return damaged(database, path, "it does not hold Tumblebrick's tables", error);
    /* SQLite reports a page that it could not get as damage, though the trouble may be passing. */
    for (int look = 0; look < 2 && !sound; look++)
        if (!database_run(database, "PRAGMA integrity_check(1)", NULL, read_verdict, &sound, error))
            return outcome_of_failure(database, path, error);
    return sound ? DATABASE_OPENED
                 : damaged(database, path, "its pages do not fit together", error);
}

/* The version comes first, since a newer file may have a schema that this SQLite cannot read. */
static DatabaseOutcome check(sqlite3 *database, const char *path, bool *is_empty, Error *error) {
    int owner = 0, version = 0, changes = 0;
    if (!ask(database, "PRAGMA schema_version", &changes, error) ||
        !ask(database, "PRAGMA application_id", &owner, error) ||
        !ask(database, "PRAGMA user_version", &version, error))
        return outcome_of_failure(database, path, error);
    if (version > SCHEMA_VERSION) {
        error_set(error,
                  "%s: a newer Tumblebrick made it (its version is %d, and this one reads %d)",
                  path, version, SCHEMA_VERSION);
        return DATABASE_REFUSED;
    }
    if (!database_run(database, connection_settings, NULL, NULL, NULL, error))
        return outcome_of_failure(database, path, error);
    *is_empty = changes == 0;
    return *is_empty ? DATABASE_OPENED : check_contents(database, path, owner, version, error);
}

/* Even a reader opens it for writing, if it may, to undo a write that was cut short. */
static bool connect_to(sqlite3 **database, const char *path, bool create, Error *error) {
    int flags = SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0);
    /* Some builds of SQLite take a name that starts with "file:" for a URI. */
    char *name = sqlite3_mprintf(strncmp(path, "file:", 5) == 0 ? "./%s" : "%s", path);
    *database = NULL;
    bool ok = name && sqlite3_open_v2(name, database, flags, NULL) == SQLITE_OK;
    sqlite3_free(name);
    if (!ok)
        return explain(*database, path, error);
    sqlite3_busy_timeout(*database, BUSY_MILLISECONDS);
    /* Closing would otherwise write to a newer version's file, if that has a write-ahead log. */
    sqlite3_db_config(*database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)NULL);
    return true;
}

DatabaseOutcome database_open(sqlite3 **database, const char *path, bool create, Error *error) {
    bool is_empty = false;
    DatabaseOutcome outcome = connect_to(database, path, create, error)
                                  ? check(*database, path, &is_empty, error)
                                  : DATABASE_REFUSED;
    if (is_empty && create && !database_run(*database, schema, NULL, NULL, NULL, error))
        outcome = DATABASE_REFUSED;
    if (outcome != DATABASE_OPENED || (is_empty && !create)) {
        sqlite3_close(*database);
        *database = NULL;
    }
    return outcome;
}

/* Writers wait while this reads, so it does not wait for the disk as well. */
bool database_copy(sqlite3 *database, const char *path, Error *error) {
    sqlite3 *copy;
    bool ok = connect_to(&copy, path, true, error) &&
              database_run(copy, copy_settings, NULL, NULL, NULL, error);
    if (ok) {
        sqlite3_backup *copying = sqlite3_backup_init(copy, "main", database, "main");
        bool is_done = copying && sqlite3_backup_step(copying, -1) == SQLITE_DONE;
        ok = (sqlite3_backup_finish(copying) == SQLITE_OK && is_done) || explain(copy, path, error);
    }
    sqlite3_close(copy);
    return ok;
}
