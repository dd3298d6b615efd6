#include "sam/sibling.h"

#include "common/folder.h"
#include "sam/process.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

char *sibling_program(const char *name, Arena *arena, Error *error) {
    const char *file = arena_format(arena, "%s%s", name, process_file_ending);
    char *path = file ? path_beside_program(arena, file) : NULL;
    bool found = path && access(path, F_OK) == 0;
    if (!found)
        error_set(error, "%s: cannot run it: %s", path ? path : name, strerror(errno));
    return found ? path : NULL;
}
