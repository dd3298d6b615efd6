#include "player/game/builtins/builtins.h"

CallOutcome builtin_clone(Game *game, Call *call) {
    Object *original = stage_object(game, call->arguments[0].object);
    if (!original)
        return call_outcome(error_set(call->fault, "Clone was given NOTHING"));
    const Object *clone = stage_clone(game, original, call->fault);
    return clone ? call_return(call, value_object(clone->ref)) : CALL_FAULT;
}

CallOutcome builtin_spawn(Game *game, Call *call) {
    const char *name = call->arguments[0].string;
    const SpriteAsset *sprite = *name ? assets_find_sprite(game, name, call->fault) : NULL;
    if (*name && !sprite)
        return CALL_FAULT;
    name = sprite ? sprite->name : "";
    Object *object = stage_add(game, (ObjectName){name, name}, NULL, call->fault);
    if (!object)
        return CALL_FAULT;
    animation_set_sprite(game, object, sprite);
    object->x = within_reach(call->arguments[1].number);
    object->y = within_reach(call->arguments[2].number);
    return call_return(call, value_object(object->ref));
}

CallOutcome builtin_destroy(Game *game, Call *call) {
    Object *object = stage_object(game, call->arguments[0].object);
    if (object)
        stage_destroy(game, object);
    return CALL_DONE;
}

CallOutcome builtin_named(Game *game, Call *call) {
    const Object *object = stage_named(game, call->arguments[0].string, NULL);
    return call_return(call, value_object(object ? object->ref : 0));
}

CallOutcome builtin_go_scene(Game *game, Call *call) {
    const PakEntry *scene =
        assets_find_entry(game, ASSET_SCENE, call->arguments[0].string, call->fault);
    if (!scene)
        return CALL_FAULT;
    game->next_scene = scene;
    game->next_transition = (TransitionKind)call_choice(call, 1, TRANSITION_CHOICES);
    return CALL_DONE;
}

CallOutcome builtin_scene_name(Game *game, Call *call) {
    return call_return(call, value_string(game->scene.name));
}

CallOutcome builtin_previous_scene(Game *game, Call *call) {
    return call_return(call, value_string(game->previous_scene));
}

CallOutcome builtin_pointer_x(Game *game, Call *call) {
    return call_return(call, value_number(game->scene.pointer.x + game->scene.camera.left));
}

CallOutcome builtin_pointer_y(Game *game, Call *call) {
    return call_return(call, value_number(game->scene.pointer.y + game->scene.camera.top));
}

CallOutcome builtin_pointer_down(Game *game, Call *call) {
    return call_return(call, value_boolean(game->scene.pointer.down));
}

CallOutcome builtin_take_press(Game *game, Call *call) {
    pointer_pass_press(game, call_receiver(game, call));
    return CALL_DONE;
}

CallOutcome builtin_wait_for_click(Game *game, Call *call) {
    return pointer_wait_for_click(game, call->arguments[0], call->ticket, call->fault);
}
