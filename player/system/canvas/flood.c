/* A pixel at a soft edge is part the old colour and part the outline's. Flooding it whole eats the
 * outline, and leaving it makes a halo, so only the old colour's share is replaced. */
#include "player/system/canvas/sheet.h"

#include "common/array.h"

/* Marks count outward from the patch. */
enum { PATCH = 1, WIDEST_EDGE = 4, TOLERANCE = 2 * 31 };

typedef struct {
    int x, y;
} Seed;

typedef struct {
    Canvas *canvas;
    Paint old;
    Colour old_colour;
    uint8_t old_alpha;
    ARRAY_OF(Seed) seeds;
} Flood;

static int unlikeness(const Flood *flood, int at) {
    const Image *image = &flood->canvas->image;
    if (image->colour[at] == flood->old_colour && image->alpha[at] == flood->old_alpha)
        return 0;
    Paint paint = paint_at(image, at);
    int most = 0;
    for (int i = 0; i < 4; i++)
        most = int_max(most, abs(paint.parts[i] - flood->old.parts[i]));
    return most;
}

static inline bool is_open(const Flood *flood, int at) {
    return !flood->canvas->marks[at] && unlikeness(flood, at) <= TOLERANCE;
}

static bool sow_row(Flood *flood, int left, int right, int y) {
    const Image *image = &flood->canvas->image;
    bool was_open = false;
    for (int x = left; x < right && y >= 0 && y < image->height; x++) {
        bool open = is_open(flood, y * image->stride + x);
        if (open && !was_open && !ARRAY_PUSH(&flood->seeds, (Seed){x, y}))
            return false;
        was_open = open;
    }
    return true;
}

static bool mark_patch(Flood *flood, Seed start) {
    Canvas *canvas = flood->canvas;
    bool ok = ARRAY_PUSH(&flood->seeds, start);
    while (ok && flood->seeds.count) {
        Seed seed = flood->seeds.items[--flood->seeds.count];
        int row = seed.y * canvas->image.stride, left = seed.x, right = seed.x;
        while (right < canvas->image.width && is_open(flood, row + right))
            canvas->marks[row + right++] = PATCH;
        while (left < right && left > 0 && is_open(flood, row + left - 1))
            canvas->marks[row + --left] = PATCH;
        canvas->marked = rect_union(canvas->marked, (Rect){left, seed.y, right - left, 1});
        ok = sow_row(flood, left, right, seed.y - 1) && sow_row(flood, left, right, seed.y + 1);
    }
    ARRAY_FREE(&flood->seeds);
    return ok;
}

static Rect grown(const Image *image, Rect area, int by) {
    return rect_intersection(
        (Rect){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by},
        (Rect){0, 0, image->width, image->height});
}

/* In 255ths. The outline is taken to be solid, and the nearby paint that is least like the patch.
 */
static int old_share(const Flood *flood, int x, int y) {
    const Image *image = &flood->canvas->image;
    int outline = flood->old_alpha == 0 ? PAINT_FULL : 1;
    Rect near = grown(image, (Rect){x, y, 1, 1}, 2);
    for (int row = near.y; row < near.y + near.height; row++)
        for (int column = near.x; column < near.x + near.width; column++)
            outline = int_max(outline, unlikeness(flood, row * image->stride + column));
    return 255 - unlikeness(flood, y * image->stride + x) * 255 / outline;
}

/* An edge goes on while it gets less like the patch, and so stops at the middle of a line. It also
 * goes on from what is mostly the old colour, which takes it into the tip of a sharp corner. */
static bool spreads_from(const Flood *flood, int from, int to, int mark) {
    const int stride = flood->canvas->image.stride;
    return flood->canvas->marks[from] == mark &&
           (unlikeness(flood, to) > unlikeness(flood, from) ||
            old_share(flood, from % stride, from / stride) > 140);
}

static void mark_edge(const Flood *flood, int inner) {
    Canvas *canvas = flood->canvas;
    const Image *image = &canvas->image;
    Rect area = canvas->marked = grown(image, canvas->marked, 1);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x, at = y * image->stride + x; x < area.x + area.width; x++, at++)
            if (!canvas->marks[at] &&
                ((x > 0 && spreads_from(flood, at - 1, at, inner)) ||
                 (x + 1 < image->width && spreads_from(flood, at + 1, at, inner)) ||
                 (y > 0 && spreads_from(flood, at - image->stride, at, inner)) ||
                 (y + 1 < image->height && spreads_from(flood, at + image->stride, at, inner))))
                canvas->marks[at] = (uint8_t)(inner + 1);
}

/* Every share is found before any pixel changes. */
static void pour(const Flood *flood, Colour colour) {
    Canvas *canvas = flood->canvas;
    Image *image = &canvas->image;
    Rect area = canvas->marked;
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x, at = y * image->stride + x; x < area.x + area.width; x++, at++)
            if (canvas->marks[at])
                canvas->marks[at] =
                    (uint8_t)(canvas->marks[at] == PATCH ? 255 : old_share(flood, x, y));
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x, at = y * image->stride + x; x < area.x + area.width; x++, at++)
            if (canvas->marks[at] == 255) {
                image->colour[at] = colour;
                image->alpha[at] = ALPHA_OPAQUE;
            } else if (canvas->marks[at]) {
                paint_shift(image, at, flood->old, paint_of(colour, ALPHA_OPAQUE),
                            canvas->marks[at]);
            }
    canvas->changed = rect_union(canvas->changed, area);
}

bool canvas_flood(Canvas *canvas, int x, int y, Colour colour, Error *error) {
    const Image *image = &canvas->image;
    if (!rect_contains((Rect){0, 0, image->width, image->height}, x, y))
        return true;
    int at = y * image->stride + x;
    Flood flood = {.canvas = canvas,
                   .old = paint_at(image, at),
                   .old_colour = image->colour[at],
                   .old_alpha = image->alpha[at]};
    canvas_clear_marks(canvas);
    bool ok = mark_patch(&flood, (Seed){x, y});
    if (ok) {
        for (int inner = PATCH; inner < PATCH + WIDEST_EDGE; inner++)
            mark_edge(&flood, inner);
        pour(&flood, colour & 0x7FFF);
    }
    canvas_clear_marks(canvas);
    return ok || error_no_memory(error);
}
