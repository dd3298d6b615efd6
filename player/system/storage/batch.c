#include "player/system/storage/batch.h"

static const char *const statements[] = {
    /* child, name, badge */
    [CHANGE_CHILD] = "INSERT INTO children (child, name, badge) VALUES (?1, ?2, ?3)"
                     " ON CONFLICT (child) DO UPDATE SET badge = ?3",
    /* child */
    [CHANGE_DELETE_CHILD] = "DELETE FROM children WHERE child = ?1;"
                            "DELETE FROM saved WHERE child = ?1;"
                            "DELETE FROM answers WHERE child = ?1;"
                            "DELETE FROM tallies WHERE child = ?1",
    /* child, title, scene, owner, name, type */
    [CHANGE_VALUE] = "INSERT OR REPLACE INTO saved VALUES (?1, ?2, ?3, ?4, ?5, ?6, :data)",
    /* child, title, scene, skill, title's name, skill's name */
    [CHANGE_ANSWER] = "INSERT INTO answers VALUES (?1, ?2, ?3, ?4, :flag, :time);"
                      "INSERT INTO tallies (child, title, scene, skill, title_name, skill_name,"
                      " tries, correct) VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, :flag)"
                      " ON CONFLICT DO UPDATE SET tries = tries + 1, correct = correct + :flag,"
                      " title_name = ?5, skill_name = ?6",
};

static bool copy_parameters(Parameters *parameters, Arena *arena) {
    for (size_t i = 0; i < COUNT_OF(parameters->texts) && parameters->texts[i]; i++) {
        parameters->texts[i] = arena_string(arena, parameters->texts[i]);
        if (!parameters->texts[i])
            return false;
    }
    Bytes *data = &parameters->data;
    if (data->size)
        data->data = arena_copy(arena, data->data, data->size);
    return data->data || !data->size;
}

bool batch_add(Batch *batch, ChangeKind kind, Parameters parameters, Error *error) {
    return (copy_parameters(&parameters, &batch->arena) &&
            ARRAY_PUSH(&batch->changes, (Change){kind, parameters})) ||
           error_no_memory(error);
}

bool batch_has(const Batch *batch, ChangeKind kind) {
    for (size_t i = 0; i < batch->changes.count; i++)
        if (batch->changes.items[i].kind == kind)
            return true;
    return false;
}

bool batch_write(const Batch *batch, sqlite3 *database, Error *error) {
    bool ok = database_run(database, "BEGIN IMMEDIATE", NULL, NULL, NULL, error);
    for (size_t i = 0; ok && i < batch->changes.count; i++) {
        const Change *change = &batch->changes.items[i];
        ok = database_run(database, statements[change->kind], &change->parameters, NULL, NULL,
                          error);
    }
    ok = ok && database_commit(database, error);
    if (!sqlite3_get_autocommit(database))
        sqlite3_exec(database, "ROLLBACK", NULL, NULL, NULL);
    return ok;
}

void batch_free(Batch *batch) {
    ARRAY_FREE(&batch->changes);
    arena_free(&batch->arena);
}
