/* Lines that both sides kept divide the text into stretches. At most one side may have changed
 * each stretch. */
#include "sam/edit/line_merge.h"

#include <glib.h>
#include <stdbool.h>
#include <string.h>

enum { LARGEST_TABLE = 1 << 22, GONE = -1 };

typedef struct {
    GArray *starts; /* of each line, and then the end of the text */
    int count;
} Lines;

typedef struct {
    const char *start;
    size_t size;
} Stretch;

static Lines split(const char *text) {
    GArray *starts = g_array_new(false, false, sizeof text);
    for (g_array_append_val(starts, text); *text; g_array_append_val(starts, text)) {
        text += strcspn(text, "\n");
        text += *text != 0;
    }
    return (Lines){starts, (int)starts->len - 1};
}

static Stretch stretch(Lines lines, int from, int to) {
    const char *start = g_array_index(lines.starts, const char *, from);
    return (Stretch){start, (size_t)(g_array_index(lines.starts, const char *, to) - start)};
}

static bool same(Stretch a, Stretch b) {
    return a.size == b.size && memcmp(a.start, b.start, a.size) == 0;
}

static bool same_line(Lines a, int i, Lines b, int j) {
    return same(stretch(a, i, i + 1), stretch(b, j, j + 1));
}

/* By the longest common subsequence of `rows` lines of the base and `columns` of the side. */
static void match_middle(Lines base, Lines side, int first, int rows, int columns, int *places) {
    int width = columns + 1;
    if ((gint64)(rows + 1) * width > LARGEST_TABLE)
        return;
    int *longest = g_new0(int, (size_t)(rows + 1) * (size_t)width);
    for (int i = rows - 1; i >= 0; i--)
        for (int j = columns - 1, at = i * width + j; j >= 0; j--, at--)
            longest[at] = same_line(base, first + i, side, first + j)
                              ? longest[at + width + 1] + 1
                              : MAX(longest[at + width], longest[at + 1]);
    for (int i = 0, j = 0; i < rows && j < columns;) {
        if (same_line(base, first + i, side, first + j))
            places[first + i++] = first + j++;
        else if (longest[(i + 1) * width + j] >= longest[i * width + j + 1])
            i++;
        else
            j++;
    }
    g_free(longest);
}

/* Where each line of the base now is, or GONE. The end counts as a line. */
static int *match(Lines base, Lines side) {
    int *places = g_new(int, (size_t)base.count + 1);
    for (int i = 0; i < base.count; i++)
        places[i] = GONE;
    int first = 0, base_end = base.count, side_end = places[base.count] = side.count;
    for (; first < base_end && first < side_end && same_line(base, first, side, first); first++)
        places[first] = first;
    while (first < base_end && first < side_end &&
           same_line(base, base_end - 1, side, side_end - 1))
        places[--base_end] = --side_end;
    match_middle(base, side, first, base_end - first, side_end - first, places);
    return places;
}

char *line_merge(const char *base, const char *mine, const char *theirs) {
    Lines old = split(base), a = split(mine), b = split(theirs);
    int *in_a = match(old, a), *in_b = match(old, b);
    GString *merged = g_string_new("");
    bool ok = true;
    for (int i = 0, from = 0, from_a = 0, from_b = 0; ok && i <= old.count; i++) {
        if (in_a[i] == GONE || in_b[i] == GONE)
            continue;
        Stretch was = stretch(old, from, i), kept = stretch(old, i, MIN(i + 1, old.count));
        Stretch by_a = stretch(a, from_a, in_a[i]), by_b = stretch(b, from_b, in_b[i]);
        ok = same(by_a, was) || same(by_b, was) || same(by_a, by_b);
        Stretch taken = same(by_a, was) ? by_b : by_a;
        g_string_append_len(merged, taken.start, (gssize)taken.size);
        g_string_append_len(merged, kept.start, (gssize)kept.size);
        from = i + 1;
        from_a = in_a[i] + 1;
        from_b = in_b[i] + 1;
    }
    g_free(in_a);
    g_free(in_b);
    g_array_unref(old.starts);
    g_array_unref(a.starts);
    g_array_unref(b.starts);
    return g_string_free(merged, !ok);
}
