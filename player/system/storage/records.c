#include "player/system/records.h"

#include "common/folder.h"
#include "player/system/save_folder.h"
#include "player/system/storage/database.h"

static const char query[] =
    "SELECT coalesce(name, child), title, title_name, skill, skill_name, scene, date,"
    " CAST(julianday(date) AS INTEGER), days.tries, days.correct"
    " FROM (SELECT child, title, skill, scene,"
    "  coalesce(date(time, 'unixepoch', 'localtime'), '1970-01-01') AS date,"
    "  count(*) AS tries, sum(correct) AS correct FROM answers GROUP BY 1, 2, 3, 4, 5) AS days"
    " JOIN tallies USING (child, title, scene, skill) LEFT JOIN children USING (child)"
    " ORDER BY child = '', child, title, skill, scene, date";

typedef struct {
    Arena *arena;
    RecordDays *days;
} Reading;

static bool read_day(void *context, sqlite3_stmt *row, Error *error) {
    Reading *reading = context;
    RecordDay day;
    const char **texts[] = {&day.child,      &day.title, &day.title_name, &day.skill,
                            &day.skill_name, &day.scene, &day.date};
    int column = 0;
    for (; column < (int)COUNT_OF(texts); column++) {
        *texts[column] = database_text(row, column, reading->arena);
        if (!*texts[column])
            return error_no_memory(error);
    }
    day.day = sqlite3_column_int(row, column);
    day.tries = sqlite3_column_int64(row, column + 1);
    day.correct = sqlite3_column_int64(row, column + 2);
    return ARRAY_PUSH_IN(reading->arena, reading->days, day) || error_no_memory(error);
}

bool records_read(const char *folder, Arena *arena, RecordDays *days, Error *error) {
    *days = (RecordDays){0};
    if (!folder_exists(folder))
        return error_set(error, "%s: there is no such folder", folder);
    const char *path = path_join(arena, folder, DATABASE_NAME);
    if (!path)
        return error_no_memory(error);
    sqlite3 *database = NULL;
    if (save_folder_may_have(path) &&
        database_open(&database, path, false, error) != DATABASE_OPENED)
        return false;
    bool ok =
        !database || database_run(database, query, NULL, read_day, &(Reading){arena, days}, error);
    sqlite3_close(database);
    return ok;
}
