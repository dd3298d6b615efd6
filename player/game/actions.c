#include "player/game/actions.h"

#include "player/game/game.h"

#include <string.h>

enum { MOST_NAMES = 100 };

void actions_take_input(Game *game, const Input *input) {
    Actions *actions = &game->scene.actions;
    ActionSet bit = 1u << input->action;
    if (input->kind == INPUT_LET_GO) {
        actions->held[input->player] &= ~bit;
    } else if (actions->players) {
        actions->held[input->player] |= bit;
        actions->pressed[input->player] |= bit;
        game_restart_idle_time(game);
    }
}

void actions_let_go(Game *game) {
    memset(game->scene.actions.held, 0, sizeof game->scene.actions.held);
}

static NamedAction *find_name(const Actions *actions, const char *folded) {
    for (size_t i = 0; i < actions->names.count; i++)
        if (strcmp(actions->names.items[i].name, folded) == 0)
            return &actions->names.items[i];
    return NULL;
}

static bool read_set(const char *words, ActionSet *set, Error *error) {
    *set = 0;
    while (*(words += strspn(words, " ,"))) {
        char word[NAME_SIZE];
        size_t length = strcspn(words, " ,");
        snprintf(word, sizeof word, "%.*s", (int)length, words);
        int action = text_find_word(ACTION_WORDS, word);
        if (action < 0)
            return error_set(error, "there is no standard action '%s'. Choose from: %s", word,
                             ACTION_WORDS);
        *set |= 1u << action;
        words += length;
    }
    return true;
}

bool actions_name(Game *game, const char *name, const char *words, Error *error) {
    Actions *actions = &game->scene.actions;
    Arena *arena = &game->scene.assets.arena;
    char folded[NAME_SIZE];
    ActionSet set;
    if (!text_fold_name(name, folded))
        return error_set(error, "an action's name may have at most %d bytes", NAME_SIZE - 1);
    if (!read_set(words, &set, error))
        return false;
    NamedAction *known = find_name(actions, folded);
    if (known) {
        known->set = set;
        return true;
    }
    if (actions->names.count == MOST_NAMES)
        return error_set(error, "a scene can name at most %d actions", MOST_NAMES);
    NamedAction named = {arena_string(arena, folded), set};
    return (named.name && ARRAY_PUSH_IN(arena, &actions->names, named)) || error_no_memory(error);
}

static bool find_set(const Actions *actions, const char *name, ActionSet *set, Error *error) {
    char folded[NAME_SIZE], phrase[NAME_SIZE];
    text_fold_name(name, folded);
    const NamedAction *named = find_name(actions, folded);
    int standard = text_find_word(ACTION_WORDS, folded);
    if (named || standard >= 0) {
        *set = named ? named->set : 1u << standard;
        return true;
    }
    Suggestion suggestion = {.wanted = folded};
    for (Action action = 0; action < ACTION_COUNT; action++)
        suggestion_offer(&suggestion, action_word(action));
    for (size_t i = 0; i < actions->names.count; i++)
        suggestion_offer(&suggestion, actions->names.items[i].name);
    return error_set(error, "there is no action '%s'. Name it first with NameAction.%s", name,
                     suggestion_phrase(&suggestion, phrase));
}

bool actions_ask(const Actions *actions, const ActionSet *sets, const char *name, double player,
                 bool *answer, Error *error) {
    ActionSet wanted = 0;
    if (player != 1 && player != 2)
        return error_set(error, "a player is 1 or 2, not %.14g", player);
    if (!find_set(actions, name, &wanted, error))
        return false;
    ActionSet alone = player == 1 ? sets[0] | sets[1] : 0;
    *answer = wanted & (actions->players == 2 ? sets[(int)player - 1] : alone);
    return true;
}
