/* The scene's objects: making, finding, ordering and destroying them. */
#pragma once

#include "common/scene_file.h"
#include "player/game/object.h"

enum { STAGE_MAX_OBJECTS = SCENE_MAX_OBJECTS, STAGE_MAX_DEPTH = 32 };

typedef struct {
    ARRAY_OF(Object *) objects; /* in the scene's order */
    ARRAY_OF(Object *) painted; /* back to front, as of the last stage_arrange */
    uint64_t next_serial;
    bool arranged, has_destroyed;
    bool watches_hover; /* some script has handled Enter or Leave */
} Stage;

/* `script` is a folded name, or NULL. */
Object *stage_add(Game *game, ObjectName name, const char *script, Error *error);
Object *stage_clone(Game *game, Object *original, Error *error);
/* It and its children are gone for scripts at once, and are freed by stage_sweep. */
void stage_destroy(Game *game, Object *object);
void stage_sweep(Game *game);
void stage_free(Stage *stage);

/* Charges the running task for a look at every object. */
void stage_spend(const Game *game, size_t work_each);

/* NULL for NOTHING and for an object that was destroyed. */
Object *stage_object(const Game *game, ObjectRef ref);
/* The first after `after`, which may be NULL, with a name in any letter case. */
Object *stage_named(const Game *game, const char *name, const Object *after);
/* Says that no object has the name, and which has one like it. Always false. */
bool stage_explain_missing(const Game *game, const char *name, Error *error);
bool stage_set_parent(Game *game, Object *object, Object *parent, Error *error);
/* Whether the object is the other, or is carried by it. */
bool object_is_within(const Object *object, const Object *other);
/* Whether either is the other or carries it. One may be NULL. */
bool objects_are_kin(const Object *object, const Object *other);

/* Brings every pose and the painting order up to date, unless they are. */
void stage_arrange(Game *game);
/* Raises an event in every object. */
void stage_raise(Game *game, EventId event, Value parameter);
