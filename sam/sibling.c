#include "sam/sibling.h"

#include "common/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char *sibling_program(const char *name, Arena *arena, Error *error) {
    char *own = realpath("/proc/self/exe", NULL);
    const char *folder = own ? path_folder(arena, own) : NULL;
    char *path = folder ? path_join(arena, folder, name) : NULL;
    bool found = path && access(path, X_OK) == 0;
    if (!found)
        error_set(error, "%s: cannot run it: %s", path ? path : name, strerror(errno));
    free(own);
    return found ? path : NULL;
}
