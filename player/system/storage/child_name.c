#include "player/system/storage/child_name.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

static bool is_space(utf8proc_int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    return category == UTF8PROC_CATEGORY_CC ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

/* Works in place, and returns how many code points are left. */
static size_t tidy_spaces(utf8proc_uint8_t *text) {
    utf8proc_uint8_t *end = text;
    size_t count = 0;
    bool space_is_due = false;
    for (const utf8proc_uint8_t *at = text; *at;) {
        utf8proc_int32_t point;
        at += utf8proc_iterate(at, -1, &point);
        if (is_space(point)) {
            space_is_due = count > 0;
            continue;
        }
        if (space_is_due)
            *end++ = ' ';
        end += utf8proc_encode_char(point, end);
        count += 1 + space_is_due;
        space_is_due = false;
    }
    *end = 0;
    return count;
}

static bool too_long(Error *error) {
    return error_set(error, "a child's name can have at most %d characters", CHILD_NAME_LONGEST);
}

static bool transform(const char *text, utf8proc_option_t options, char *result, size_t size,
                      size_t *count, Error *error) {
    utf8proc_uint8_t *mapped;
    utf8proc_ssize_t status =
        utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped,
                     UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE | options);
    if (status == UTF8PROC_ERROR_NOMEM)
        return error_no_memory(error);
    if (status < 0)
        return error_set(error, "a child's name must be UTF-8 text");
    *count = tidy_spaces(mapped);
    bool fits = (size_t)snprintf(result, size, "%s", (const char *)mapped) < size;
    free(mapped);
    return fits || too_long(error);
}

bool child_name_read(ChildName *name, const char *typed, Error *error) {
    size_t shown, compared;
    if (strlen(typed) >= sizeof name->key)
        return too_long(error);
    if (!transform(typed, 0, name->shown, sizeof name->shown, &shown, error) ||
        !transform(name->shown, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE, name->key,
                   sizeof name->key, &compared, error))
        return false;
    if (shown > CHILD_NAME_LONGEST)
        return too_long(error);
    return compared > 0 || error_set(error, "a child's name cannot be empty");
}

bool child_name_check(const char *name, Error *error) {
    ChildName read;
    return child_name_read(&read, name, error);
}
