#include "common/title_names.h"

#include <string.h>

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

void title_names_sort(TitleNames *names) {
    names->count = array_sort_unique(names->items, names->count, sizeof(char *), compare_names);
}

bool title_names_has(const TitleNames *names, const char *name) {
    return names->count &&
           bsearch(&name, names->items, names->count, sizeof(const char *), compare_names);
}

/* How many names come before those that start so, or with `with_those` before and among them. */
static size_t count_before(const TitleNames *names, const char *start, size_t length,
                           bool with_those) {
    size_t low = 0;
    for (size_t high = names->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        int order = strncmp(names->items[middle], start, length);
        if (order < 0 || (with_those && order == 0))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

TitleNames title_names_starting(const TitleNames *names, const char *start, size_t length) {
    size_t first = count_before(names, start, length, false);
    size_t count = count_before(names, start, length, true) - first;
    return (TitleNames){count ? names->items + first : NULL, count, 0};
}
