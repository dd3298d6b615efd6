#include "player/system/draw/paint.h"

#include "player/system/draw/smooth.h"

#include <string.h>

static uint16_t in_256ths(unsigned byte) {
    return (uint16_t)(byte + (byte >> 7));
}

static Shade shade_of(uint32_t tint, uint8_t light, uint8_t opacity) {
    Shade shade = {.lift = (uint16_t)(31 * in_256ths(light) + 128),
                   .opacity = in_256ths(opacity),
                   .recolours = light || tint != TINT_NONE};
    for (int channel = 0; channel < 3; channel++)
        shade.gains[channel] =
            (uint16_t)(in_256ths(tint >> (8 * channel) & 255) * (256 - in_256ths(light)) >> 8);
    return shade;
}

static RowsJob rows_over(const Image *target, Rect area) {
    return (RowsJob){.target = target->colour + area.y * target->stride + area.x,
                     .target_stride = target->stride,
                     .width = area.width,
                     .height = area.height};
}

static void paint_rows(const DrawPath *path, const RowsJob *job) {
    if (job->alpha || job->backward || job->shade) {
        path->blend_rows(job);
        return;
    }
    for (int y = 0; y < job->height; y++)
        memcpy(job->target + y * job->target_stride, job->colour + y * job->source_stride,
               (size_t)job->width * sizeof(Colour));
}

static void paint_sharply(const Painter *painter, const Image *image, const Placement *placement,
                          const Shade *shade, Rect area) {
    if (rect_is_empty(area))
        return;
    Rect corner = placement_source(placement, (Rect){area.x, area.y, 1, 1});
    int source = corner.y * image->stride + corner.x;
    RowsJob job = rows_over(painter->target, area);
    job.colour = image->colour + source;
    job.alpha = image->alpha ? image->alpha + source : NULL;
    job.source_stride = placement->mirror_y ? -image->stride : image->stride;
    job.backward = placement->mirror_x;
    job.shade = shade;
    paint_rows(painter->path, &job);
}

/* Edges of blocks, in a cel's own pixels. */
typedef struct {
    int left, right;
} Columns;

static void copy_between(const DrawPath *path, const BlockJob *job, const SolidRun *runs,
                         size_t count, Columns columns) {
    for (const SolidRun *run = runs; run < runs + count; run++) {
        int skip = int_max(columns.left - run->first.x, 0);
        int length = int_min((int)run->length, columns.right - run->first.x) - skip;
        SolidRun part = {{run->first.index + (uint32_t)skip, 0, run->first.y}, (uint32_t)length};
        if (length > BLOCK_WIDTH)
            path->copy_runs(job, &part, 1);
        else if (length > 0)
            path->blend_blocks(job, &part.first, 1);
    }
}

/* The blocks are picked without a branch, as no processor could predict it. */
static void blend_between(const DrawPath *path, const BlockJob *job, const Block *blocks,
                          size_t count, Columns columns) {
    Block picked[128];
    for (size_t start = 0; start < count; start += COUNT_OF(picked)) {
        size_t kept = 0, end = start + COUNT_OF(picked) < count ? start + COUNT_OF(picked) : count;
        for (size_t i = start; i < end; i++) {
            picked[kept] = blocks[i];
            kept +=
                (unsigned)(blocks[i].x - columns.left) < (unsigned)(columns.right - columns.left);
        }
        path->blend_blocks(job, picked, kept);
    }
}

/* Whole blocks come from the cel's lists; the columns that the area cuts are blended as rows. */
static void paint_blocks(const Painter *painter, const Cel *cel, const Placement *placement,
                         Rect area) {
    /* Few enough rows that copying leaves them in the nearest cache for blending. */
    enum { BAND = 16 };
    const Image *image = &cel->image, *target = painter->target;
    Rect source = placement_source(placement, area), bounds = placement->bounds;
    int end = source.x + source.width, bottom = source.y + source.height;
    int left = (source.x + BLOCK_WIDTH - 1) / BLOCK_WIDTH * BLOCK_WIDTH;
    int right = end == image->width ? image->stride : end / BLOCK_WIDTH * BLOCK_WIDTH;
    BlockJob job = {target->colour, (ptrdiff_t)bounds.y * target->stride + bounds.x,
                    target->stride - image->stride, image->colour, image->alpha};
    for (int y = source.y; y < bottom; y += BAND) {
        CelRow first = cel->rows.items[y], after = cel->rows.items[int_min(y + BAND, bottom)];
        const SolidRun *runs = cel->runs.items + first.run;
        const Block *blocks = cel->blocks.items + first.block;
        if (source.width == image->width) {
            painter->path->copy_runs(&job, runs, after.run - first.run);
            painter->path->blend_blocks(&job, blocks, after.block - first.block);
        } else {
            copy_between(painter->path, &job, runs, after.run - first.run, (Columns){left, right});
            blend_between(painter->path, &job, blocks, after.block - first.block,
                          (Columns){left, right});
        }
    }
    paint_sharply(painter, image, placement, NULL,
                  (Rect){area.x, area.y, left - source.x, area.height});
    paint_sharply(painter, image, placement, NULL,
                  (Rect){bounds.x + right, area.y, end - right, area.height});
}

void paint_drawing(const Painter *painter, const Drawing *drawing, const Placement *placement,
                   Rect area) {
    const Image *image = &drawing->cel->image;
    if (!placement->sharp || drawing->opacity < 255 || drawing->light ||
        drawing->tint != TINT_NONE) {
        Shade shade = shade_of(drawing->tint, drawing->light, drawing->opacity);
        if (placement->sharp)
            paint_sharply(painter, image, placement, &shade, area);
        else
            smooth_paint(painter, image, placement, &shade, area);
    } else if (drawing->cel->sorted && area.width > CEL_NARROW && !placement->mirror_x &&
               !placement->mirror_y) {
        paint_blocks(painter, drawing->cel, placement, area);
    } else {
        paint_sharply(painter, image, placement, NULL, area);
    }
}

void paint_fill(const Painter *painter, Colour colour, uint8_t opacity, Rect area) {
    Colour row[256];
    const int most = COUNT_OF(row);
    for (int i = 0; i < most; i++)
        row[i] = colour;
    Shade shade = shade_of(TINT_NONE, 0, opacity);
    for (int x = 0; x < area.width; x += most) {
        RowsJob job =
            rows_over(painter->target,
                      (Rect){area.x + x, area.y, int_min(most, area.width - x), area.height});
        job.colour = row;
        job.shade = opacity < 255 ? &shade : NULL;
        paint_rows(painter->path, &job);
    }
}
