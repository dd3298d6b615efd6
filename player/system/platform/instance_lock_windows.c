#include "player/system/instance_lock.h"

#include <windows.h>

InstanceState instance_lock_take(InstanceLock *lock, const char *path, Error *error) {
    HANDLE file =
        CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL);
    *lock = (InstanceLock){(intptr_t)file, file != INVALID_HANDLE_VALUE};
    if (lock->held)
        return INSTANCE_FIRST;
    if (GetLastError() == ERROR_SHARING_VIOLATION)
        return INSTANCE_ALREADY_RUNNING;
    error_format(error, "%s: cannot lock it (Windows error %lu)", path, GetLastError());
    return INSTANCE_FAILED;
}

void instance_lock_release(InstanceLock *lock) {
    if (lock->held)
        CloseHandle((HANDLE)lock->handle);
    lock->held = false;
}
