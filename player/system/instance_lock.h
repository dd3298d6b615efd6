/* Lets only one copy of a game run: a child who clicks its icon five times gets one window. The
 * system lets go of the lock however the program ends, so a crash leaves nothing to clean up. */
#pragma once

#include "common/error.h"

typedef struct {
    intptr_t handle;
    bool held;
} InstanceLock;

typedef enum { INSTANCE_FIRST, INSTANCE_ALREADY_RUNNING, INSTANCE_FAILED } InstanceState;

/* Never waits. The file is made if need be, in a folder that exists, and stays there. */
InstanceState instance_lock_take(InstanceLock *lock, const char *path, Error *error);
/* Does nothing to a lock that is zeroed or not held. */
void instance_lock_release(InstanceLock *lock);
