#include "player/game/builtins/builtins.h"

#include <string.h>

/* Each change becomes a row on the disk. */
static void spend_on_change(const Game *game) {
    enum { WORK_A_ROW = 20000 };
    vm_spend(game->vm, WORK_A_ROW);
}

static const Child *find_child(const Game *game, Call *call) {
    const char *name = call->arguments[0].string;
    const Child *child = storage_find_child(game->saves.storage, name);
    if (!child)
        error_set(call->fault, "there is no child called '%s'", name);
    return child;
}

CallOutcome builtin_child_name(Game *game, Call *call) {
    return call_return(call, value_string(saves_child_name(game)));
}

CallOutcome builtin_children(Game *game, Call *call) {
    Saves *saves = &game->saves;
    bool ok = true;
    for (size_t i = 0; ok && i < storage_child_count(saves->storage); i++)
        ok = call_add_to_list(game, value_string(storage_child(saves->storage, i)->name));
    return call_return_list(game, call, ok);
}

CallOutcome builtin_find_child(Game *game, Call *call) {
    const Child *child = storage_find_child(game->saves.storage, call->arguments[0].string);
    return call_return(call, value_string(child ? child->name : ""));
}

/* The name is whatever a child has typed, so a useless one is no fault of the script's. */
CallOutcome builtin_add_child(Game *game, Call *call) {
    const char *name = call->arguments[0].string;
    if (!child_name_check(name, &(Error){0}))
        return call_return(call, value_string(""));
    spend_on_change(game);
    const Child *child = storage_add_child(
        game->saves.storage, name, call->count > 1 ? call->arguments[1].string : "", call->fault);
    return child ? call_return(call, value_string(child->name)) : CALL_FAULT;
}

CallOutcome builtin_child_badge(Game *game, Call *call) {
    const Child *child = find_child(game, call);
    return child ? call_return(call, value_string(child->badge)) : CALL_FAULT;
}

CallOutcome builtin_sign_in(Game *game, Call *call) {
    const Child *child = find_child(game, call);
    return call_outcome(child && saves_change_child(game, child, call->fault));
}

CallOutcome builtin_delete_child(Game *game, Call *call) {
    Saves *saves = &game->saves;
    const Child *child = storage_find_child(saves->storage, call->arguments[0].string);
    if (!child)
        return CALL_DONE;
    const Child *next = saves->arriving ? saves->arriving : storage_signed_in(saves->storage);
    return call_outcome(
        storage_delete_child(saves->storage, child, call->fault) &&
        (child != next ||
         saves_change_child(game, storage_find_child(saves->storage, ""), call->fault)));
}

CallOutcome builtin_record(Game *game, Call *call) {
    const char *skill = call->arguments[0].string;
    char id[2 * NAME_SIZE];
    if (strlen(skill) >= NAME_SIZE)
        return call_outcome(
            error_set(call->fault, "a skill's name can be at most %d bytes long", NAME_SIZE - 1));
    snprintf(id, sizeof id, "skill.%s", skill);
    const char *skill_name = texts_find(&game->texts, id, NULL);
    Answer answer = {game->scene.name, skill, skill_name ? skill_name : "",
                     call->arguments[1].boolean};
    spend_on_change(game);
    game_trace(game, "record %s %s", skill, answer.correct ? "TRUE" : "FALSE");
    return call_outcome(storage_record(game->saves.storage, &answer, call->fault));
}

static bool is_listed(const Game *game, const char *text) {
    for (size_t i = 0; i < game->scene.result.count; i++)
        if (strcmp(game->scene.result.items[i].string, text) == 0)
            return true;
    return false;
}

CallOutcome builtin_child_skills(Game *game, Call *call) {
    const Child *child = find_child(game, call);
    if (!child)
        return CALL_FAULT;
    bool ok = true;
    for (size_t i = 0; ok && i < child->tallies.count; i++) {
        const char *skill = child->tallies.items[i].skill;
        ok = is_listed(game, skill) || call_add_to_list(game, value_string(skill));
    }
    return call_return_list(game, call, ok);
}

static CallOutcome count_answers(Game *game, Call *call, bool only_correct) {
    const Child *child = find_child(game, call);
    if (!child)
        return CALL_FAULT;
    const char *skill = call->count > 1 ? call->arguments[1].string : "";
    char scene[NAME_SIZE];
    bool is_name = text_fold_name(call->count > 2 ? call->arguments[2].string : "", scene);
    double sum = 0;
    for (size_t i = 0; is_name && i < child->tallies.count; i++) {
        const Tally *tally = &child->tallies.items[i];
        if ((!*skill || strcmp(skill, tally->skill) == 0) &&
            (!*scene || strcmp(scene, tally->scene) == 0))
            sum += (double)(only_correct ? tally->correct : tally->tries);
    }
    return call_return(call, value_number(sum));
}

CallOutcome builtin_child_tries(Game *game, Call *call) {
    return count_answers(game, call, false);
}

CallOutcome builtin_child_correct(Game *game, Call *call) {
    return count_answers(game, call, true);
}

CallOutcome builtin_save_report(Game *game, Call *call) {
    ReportRequest request = {
        .format = report_format_find(call->count ? call->arguments[0].string : "html", call->fault),
        .ticket = call->ticket};
    if (!request.format)
        return CALL_FAULT;
    game->saves.due = game->time;
    return ARRAY_PUSH(&game->saves.reports.requests, request)
               ? CALL_SLEEP
               : call_outcome(error_no_memory(call->fault));
}

CallOutcome builtin_save_problem(Game *game, Call *call) {
    const char *problem = storage_problem(game->saves.storage);
    return call_return(call, value_string(*problem ? problem : game->saves.problem.message));
}

/* Scores are kept as the variables of a library that no script can be named. */
static bool find_score(Game *game, const Child *child, const char *table, char *folded,
                       StorageKey *key, double *score) {
    *key = (StorageKey){"", "/scores", folded, "SCORE"};
    *score = 0;
    Bytes stored;
    if (!text_fold_name(table, folded))
        return false;
    if (child && storage_get_of(game->saves.storage, child, key, &stored) == STORED_FOUND &&
        stored.size == sizeof *score)
        memcpy(score, stored.data, sizeof *score);
    return true;
}

static CallOutcome refuse_table(Call *call) {
    return call_outcome(
        error_set(call->fault, "a table's name can be at most %d bytes long", NAME_SIZE - 1));
}

CallOutcome builtin_keep_score(Game *game, Call *call) {
    char folded[NAME_SIZE];
    StorageKey key;
    double best, score = call->arguments[1].number;
    if (!find_score(game, storage_signed_in(game->saves.storage), call->arguments[0].string, folded,
                    &key, &best))
        return refuse_table(call);
    if (score <= best)
        return CALL_DONE;
    spend_on_change(game);
    return call_outcome(storage_put(game->saves.storage, &key,
                                    (Bytes){(const uint8_t *)&score, sizeof score}, call->fault));
}

CallOutcome builtin_child_score(Game *game, Call *call) {
    char folded[NAME_SIZE];
    StorageKey key;
    double best;
    const Child *child = find_child(game, call);
    if (!child)
        return CALL_FAULT;
    return find_score(game, child, call->arguments[1].string, folded, &key, &best)
               ? call_return(call, value_number(best))
               : refuse_table(call);
}
