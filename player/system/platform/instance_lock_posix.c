#include "player/system/instance_lock.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

InstanceState instance_lock_take(InstanceLock *lock, const char *path, Error *error) {
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    *lock = (InstanceLock){file, file >= 0 && flock(file, LOCK_EX | LOCK_NB) == 0};
    if (lock->held)
        return INSTANCE_FIRST;
    int cause = errno;
    if (file >= 0)
        close(file);
    if (cause == EWOULDBLOCK)
        return INSTANCE_ALREADY_RUNNING;
    error_format(error, "%s: cannot lock it: %s", path, strerror(cause));
    return INSTANCE_FAILED;
}

void instance_lock_release(InstanceLock *lock) {
    if (lock->held)
        close((int)lock->handle);
    lock->held = false;
}
