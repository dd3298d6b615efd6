#include "sam/project/problems.h"

#include "common/folder.h"

#include <ctype.h>
#include <string.h>

PRINTF_LIKE(4, 0)
static void add(Problems *problems, Place place, bool is_error, const char *format,
                va_list arguments) {
    Problem problem = {place, is_error, arena_vformat(problems->arena, format, arguments)};
    ARRAY_PUSH_IN(problems->arena, &problems->list, problem);
    problems->error_count += is_error;
}

void problems_error(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, place, true, format, arguments);
    va_end(arguments);
}

void problems_warning(Problems *problems, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(problems, place, false, format, arguments);
    va_end(arguments);
}

void problems_add(Problems *problems, const char *path, const char *message) {
    Place place = {path, 0};
    size_t known = strlen(path);
    if (strncmp(message, path, known) != 0)
        known = (size_t)(path_name(path) - path);
    char *rest = known && strncmp(message, path, known) == 0 ? strchr(message + known, ':') : NULL;
    if (rest) {
        place.path = arena_copy(problems->arena, message, (size_t)(rest++ - message));
        if (isdigit((unsigned char)*rest))
            place.line = (int)strtol(rest, &rest, 10);
        message = rest + strspn(rest, ": ");
    }
    problems_error(problems, place, "%s", message);
}

static int compare_problems(const void *first, const void *second) {
    const Problem *a = first, *b = second;
    int order = strcmp(a->place.path, b->place.path);
    order = order ? order : a->place.line - b->place.line;
    return order ? order : strcmp(a->message, b->message);
}

void problems_sort(Problems *problems) {
    problems->list.count = array_sort_unique(problems->list.items, problems->list.count,
                                             sizeof(Problem), compare_problems);
    problems->error_count = 0;
    for (size_t i = 0; i < problems->list.count; i++)
        problems->error_count += problems->list.items[i].is_error;
}

void problems_report(const Problems *problems, Buffer *report) {
    for (size_t i = 0; i < problems->list.count; i++) {
        const Problem *problem = &problems->list.items[i];
        buffer_append_text(report, problem->place.path);
        if (problem->place.line)
            buffer_format(report, ":%d", problem->place.line);
        buffer_format(report, ": %s: %s\n", problem->is_error ? "error" : "warning",
                      problem->message);
    }
}
