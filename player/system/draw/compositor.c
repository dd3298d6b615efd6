#include "player/system/compositor.h"

#include "common/array.h"
#include "player/system/draw/grid.h"
#include "player/system/draw/paint.h"

/* A drawing, or with no cel a fill, whose colour is then in `tint`. */
typedef struct {
    Drawing drawing;
    Rect area; /* the part that is on the stage */
} Layer;

struct Compositor {
    Image stage;
    Painter painter;
    Grid grid;
    ARRAY_OF(Layer) layers;
    ARRAY_OF(Rect) changed;
    bool out_of_memory;
};

Compositor *compositor_create(int width, int height, Error *error) {
    if (width < 1 || height < 1 || width > CEL_MAX_SIDE || height > CEL_MAX_SIDE) {
        error_format(error, "a stage cannot be %d by %d pixels", width, height);
        return NULL;
    }
    Compositor *compositor = calloc(1, sizeof *compositor);
    if (!compositor || !image_create(&compositor->stage, width, height, false, error) ||
        !grid_create(&compositor->grid, width, height, error) ||
        !ARRAY_RESERVE(&compositor->changed,
                       (size_t)compositor->grid.columns * (size_t)compositor->grid.rows)) {
        compositor_free(compositor);
        error_no_memory(error);
        return NULL;
    }
    compositor->painter = (Painter){&compositor->stage, draw_path_fastest()};
    compositor_begin(compositor);
    return compositor;
}

void compositor_free(Compositor *compositor) {
    if (!compositor)
        return;
    image_free(&compositor->stage);
    grid_free(&compositor->grid);
    ARRAY_FREE(&compositor->layers);
    ARRAY_FREE(&compositor->changed);
    free(compositor);
}

void compositor_begin(Compositor *compositor) {
    compositor->layers.count = 0;
    compositor->out_of_memory = false;
    compositor_fill(compositor, compositor->grid.stage, 0, 255);
}

static void add_layer(Compositor *compositor, const Drawing *drawing, Rect area) {
    if (!rect_is_empty(area) && drawing->opacity > 0 &&
        !ARRAY_PUSH(&compositor->layers, (Layer){*drawing, area}))
        compositor->out_of_memory = true;
}

void compositor_draw(Compositor *compositor, const Drawing *drawing) {
    add_layer(compositor, drawing,
              rect_intersection(drawing_bounds(drawing), compositor->grid.stage));
}

/* In 64 bits, as the far edge of a rectangle from a script may not fit in an int. */
static int length_on_stage(int start, int length, int stage_length) {
    int64_t end = (int64_t)start + length, first = int_max(start, 0);
    end = end < stage_length ? end : stage_length;
    return end > first ? (int)(end - first) : 0;
}

void compositor_fill(Compositor *compositor, Rect area, Colour colour, uint8_t opacity) {
    add_layer(compositor, &(Drawing){.tint = colour & 0x7FFFu, .opacity = opacity},
              (Rect){int_max(area.x, 0), int_max(area.y, 0),
                     length_on_stage(area.x, area.width, compositor->stage.width),
                     length_on_stage(area.y, area.height, compositor->stage.height)});
}

static uint64_t hash_add_pair(uint64_t hash, int a, int b) {
    return hash_add(hash, (uint64_t)(uint32_t)a << 32 | (uint32_t)b);
}

static uint64_t hash_add_point(uint64_t hash, CelPoint point) {
    return hash_add(hash_add(hash, (uint64_t)point.x), (uint64_t)point.y);
}

/* Everything but the cel's pixels. A move too small to change a pixel does not change it. */
static uint64_t hash_of_look(const Drawing *drawing, const Placement *placement) {
    Rect bounds = placement->bounds;
    uint64_t hash = hash_add_pair(0, (int)drawing->tint,
                                  drawing->opacity | drawing->light << 8 |
                                      placement->mirror_x << 16 | placement->mirror_y << 17);
    hash = hash_add_pair(hash_add_pair(hash, bounds.x, bounds.y), bounds.width, bounds.height);
    if (placement->sharp)
        return hash;
    hash = hash_add_point(hash, placement->origin);
    return hash_add_point(hash_add_point(hash, placement->right), placement->down);
}

static Placement placement_of_layer(const Layer *layer) {
    return layer->drawing.cel ? placement_of(&layer->drawing)
                              : (Placement){.bounds = layer->area, .sharp = true};
}

static void add_to_grid(Grid *grid, const Layer *layer, uint32_t number) {
    const Cel *cel = layer->drawing.cel;
    Placement placement = placement_of_layer(layer);
    uint64_t look = hash_of_look(&layer->drawing, &placement);
    bool solid = placement.sharp && layer->drawing.opacity == 255 && !(cel && cel->image.alpha);
    Rect area = layer->area;
    if (!cel || !cel->tile_identities || !placement.sharp) {
        uint64_t identity = cel ? cel_area_identity(cel, cel_bounds(cel)) : 0;
        grid_add(grid, area, number, hash_add(look, identity), solid);
        return;
    }
    /* A cel that changes a part at a time is added a cell at a time. */
    for (int y = area.y / GRID_CELL * GRID_CELL; y < area.y + area.height; y += GRID_CELL)
        for (int x = area.x / GRID_CELL * GRID_CELL; x < area.x + area.width; x += GRID_CELL) {
            Rect part = rect_intersection(area, (Rect){x, y, GRID_CELL, GRID_CELL});
            uint64_t identity = cel_area_identity(cel, placement_source(&placement, part));
            grid_add(grid, part, number, hash_add(look, identity), solid);
        }
}

typedef struct {
    const Painter *painter;
    const Layer *layer;
} LayerJob;

static void paint_part(void *context, Rect part) {
    const LayerJob *job = context;
    const Drawing *drawing = &job->layer->drawing;
    if (drawing->cel) {
        Placement placement = placement_of(drawing);
        paint_drawing(job->painter, drawing, &placement, part);
    } else {
        paint_fill(job->painter, (Colour)drawing->tint, drawing->opacity, part);
    }
}

static void note_change(void *context, Rect part) {
    Compositor *compositor = context;
    compositor->changed.items[compositor->changed.count++] = part;
}

bool compositor_end(Compositor *compositor, StageFrame *frame, Error *error) {
    if (compositor->out_of_memory)
        return error_no_memory(error);
    Grid *grid = &compositor->grid;
    const Layer *layers = compositor->layers.items;
    for (uint32_t i = 0; i < compositor->layers.count; i++)
        add_to_grid(grid, &layers[i], i);
    compositor->changed.count = 0;
    if (grid_compare(grid)) {
        for (uint32_t i = 0; i < compositor->layers.count; i++)
            grid_visit(grid, layers[i].area, i, paint_part,
                       &(LayerJob){&compositor->painter, &layers[i]});
        grid_visit(grid, grid->stage, GRID_TOP_LAYER, note_change, compositor);
    }
    *frame = (StageFrame){&compositor->stage, compositor->changed.items, compositor->changed.count};
    return true;
}
