/* Usage: draw_bench ANIMATION
 * Draws an animation's frames with our compositor's loops and with each peer, then times whole
 * frames of busy stages. Everyone gets the same pixels, decoded and cropped beforehand. */
#include "common/cli.h"
#include "common/random.h"
#include "player/system/clock.h"
#include "player/system/draw/paint.h"
#include "tools/media/picture_source.h"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <pixman.h>

enum { WIDTH = 640, HEIGHT = 480, MOST_FRAMES = 64, PLACES = 16, ROUNDS = 20, BACKDROP = 0x3AEC };

static void require(bool condition, const char *complaint) {
    if (condition)
        return;
    fprintf(stderr, "draw_bench: %s\n", complaint);
    exit(EXIT_BAD_INPUT);
}

typedef struct {
    Cel *cels[MOST_FRAMES];
    int count, width, height;
} Frames;

static Frames read_frames(const char *path) {
    Error error;
    PictureOptions options = {0};
    Frames frames = {0};
    Rect bounds = {0};
    /* Once to find the part that any frame touches, as sprconv does, and once to take it. */
    for (int pass = 0; pass < 2; pass++) {
        PictureSource source;
        require(picture_source_open(&source, path, &options, HEIGHT - PLACES, &error),
                error.message);
        MediaStep step = MEDIA_END;
        while (source.count < MOST_FRAMES &&
               (step = picture_source_next(&source, &error)) == MEDIA_FRAME) {
            if (pass == 0) {
                bounds = rect_union(bounds, picture_bounds(&source.picture));
                continue;
            }
            Cel *cel = frames.cels[frames.count++] =
                cel_create(bounds.width, bounds.height, true, &error);
            require(cel, error.message);
            picture_trim(&source.picture, bounds.x, bounds.y, cel_image(cel));
            require(cel_commit(cel, &error), error.message);
        }
        require(step != MEDIA_FAILED, error.message);
        picture_source_close(&source);
    }
    require(frames.count > 0, "there are no frames");
    frames.width = bounds.width;
    frames.height = bounds.height;
    return frames;
}

typedef struct {
    int x, y, length;
} Run;

typedef struct Drawer Drawer;
struct Drawer {
    char name[40];
    void (*draw)(Drawer *drawer, int frame, int x, int y);
    bool is_peer, blends;
    const Frames *frames;
    SDL_Surface *screen; /* everyone's stage, in their own format */
    const DrawPath *path;
    SDL_Surface *surfaces[MOST_FRAMES];
    pixman_image_t *pixman_screen, *pixman_frames[MOST_FRAMES];
    ARRAY_OF(Run) runs[MOST_FRAMES];
    double in_turn, repeated; /* seconds a frame */
};

static void draw_ours(Drawer *drawer, int frame, int x, int y) {
    Image stage = {WIDTH, HEIGHT, WIDTH, drawer->screen->pixels, NULL};
    Drawing drawing = drawing_plain(drawer->frames->cels[frame], x, y);
    Placement placement = placement_of(&drawing);
    paint_drawing(&(Painter){&stage, drawer->path}, &drawing, &placement,
                  rect_intersection(placement.bounds, (Rect){0, 0, WIDTH, HEIGHT}));
}

static void draw_sdl(Drawer *drawer, int frame, int x, int y) {
    SDL_BlitSurface(drawer->surfaces[frame], NULL, drawer->screen, &(SDL_Rect){x, y, 0, 0});
}

static void draw_pixman(Drawer *drawer, int frame, int x, int y) {
    pixman_image_composite32(PIXMAN_OP_OVER, drawer->pixman_frames[frame], NULL,
                             drawer->pixman_screen, 0, 0, 0, 0, x, y, drawer->frames->width,
                             drawer->frames->height);
}

static void draw_memcpy(Drawer *drawer, int frame, int x, int y) {
    const Image *image = cel_image(drawer->frames->cels[frame]);
    Colour *corner = (Colour *)drawer->screen->pixels + y * WIDTH + x;
    const Run *run = drawer->runs[frame].items, *end = run + drawer->runs[frame].count;
    for (; run < end; run++)
        memcpy(corner + run->y * WIDTH + run->x, image->colour + run->y * image->stride + run->x,
               (size_t)run->length * sizeof(Colour));
}

static SDL_Surface *new_surface(int width, int height, uint32_t format) {
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, format);
    require(surface, SDL_GetError());
    return surface;
}

static SDL_Surface *surface_of(const Image *image) {
    SDL_Surface *surface = new_surface(image->width, image->height, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            int at = y * image->stride + x;
            Pixel pixel = pixel_from_colour(image->colour[at], image->alpha[at]);
            const uint8_t *rgba = pixel.channel;
            ((uint32_t *)surface->pixels)[y * image->width + x] =
                (uint32_t)rgba[ALPHA] << 24 | rgba[RED] << 16 | rgba[GREEN] << 8 | rgba[BLUE];
        }
    return surface;
}

typedef struct {
    Drawer items[12];
    int count;
    Frames frames;
} Drawers;

typedef struct {
    const char *name;
    uint32_t sdl;
    pixman_format_code_t pixman;
} Format;

static const Format formats[] = {{"555", SDL_PIXELFORMAT_RGB555, PIXMAN_x1r5g5b5},
                                 {"565", SDL_PIXELFORMAT_RGB565, PIXMAN_r5g6b5},
                                 {"32 bits", SDL_PIXELFORMAT_RGB888, PIXMAN_x8r8g8b8}};

static Drawer *add_drawer(Drawers *all, const char *name, const char *variant, uint32_t format,
                          void (*draw)(Drawer *, int, int, int)) {
    Drawer *drawer = &all->items[all->count++];
    /* The spare row is the slack that our stage has after its last. */
    *drawer = (Drawer){.draw = draw,
                       .is_peer = draw == draw_sdl || draw == draw_pixman,
                       .blends = draw != draw_memcpy,
                       .frames = &all->frames,
                       .screen = new_surface(WIDTH, HEIGHT + 1, format),
                       .in_turn = 1,
                       .repeated = 1};
    snprintf(drawer->name, sizeof drawer->name, "%s, %s", name, variant);
    return drawer;
}

/* SDL encodes a surface when it first draws it. Returns the seconds that took, for each frame. */
static double encode_for_sdl(Drawer *drawer) {
    double seconds = 0;
    for (int i = 0; i < drawer->frames->count; i++) {
        SDL_FreeSurface(drawer->surfaces[i]);
        SDL_Surface *surface = drawer->surfaces[i] = surface_of(cel_image(drawer->frames->cels[i]));
        SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_BLEND);
        SDL_SetSurfaceRLE(surface, 1);
        double start = clock_seconds();
        SDL_BlitSurface(surface, &(SDL_Rect){0, 0, 1, 1}, drawer->screen, NULL);
        seconds += clock_seconds() - start;
        require(surface->flags & SDL_RLEACCEL, "SDL did not turn RLE on");
    }
    return seconds / drawer->frames->count;
}

static pixman_image_t *pixman_view(SDL_Surface *surface, pixman_format_code_t format) {
    pixman_image_t *image =
        pixman_image_create_bits(format, surface->w, surface->h, surface->pixels, surface->pitch);
    require(image, "pixman cannot make an image");
    return image;
}

static void prepare_pixman(Drawer *drawer, pixman_format_code_t format) {
    drawer->pixman_screen = pixman_view(drawer->screen, format);
    for (int i = 0; i < drawer->frames->count; i++) {
        SDL_Surface *surface = surface_of(cel_image(drawer->frames->cels[i]));
        SDL_PremultiplyAlpha(surface->w, surface->h, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                             surface->pitch, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                             surface->pitch);
        drawer->pixman_frames[i] = pixman_view(surface, PIXMAN_a8r8g8b8);
    }
}

static void prepare_memcpy(Drawer *drawer) {
    for (int i = 0; i < drawer->frames->count; i++) {
        const Image *image = cel_image(drawer->frames->cels[i]);
        for (int y = 0; y < image->height; y++)
            for (int x = 0; x < image->width; x++) {
                int first = x;
                while (x < image->width && image->alpha[y * image->stride + x])
                    x++;
                if (x > first)
                    require(ARRAY_PUSH(&drawer->runs[i], (Run){first, y, x - first}),
                            "out of memory");
            }
    }
}

static void add_drawers(Drawers *all) {
    int paths = 0;
    while (draw_path_at(paths))
        paths++;
    while (paths--)
        add_drawer(all, "ours", draw_path_at(paths)->name, SDL_PIXELFORMAT_RGB555, draw_ours)
            ->path = draw_path_at(paths);
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++)
        encode_for_sdl(add_drawer(all, "SDL with RLE", format->name, format->sdl, draw_sdl));
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++)
        prepare_pixman(add_drawer(all, "pixman", format->name, format->sdl, draw_pixman),
                       format->pixman);
    prepare_memcpy(add_drawer(all, "memcpy", "no blending", SDL_PIXELFORMAT_RGB555, draw_memcpy));
}

static SDL_Surface *picture_by(Drawer *drawer, int frame) {
    Pixel backdrop = pixel_from_colour(BACKDROP, 0);
    const uint8_t *rgb = backdrop.channel;
    SDL_FillRect(drawer->screen, NULL,
                 SDL_MapRGB(drawer->screen->format, rgb[RED], rgb[GREEN], rgb[BLUE]));
    drawer->draw(drawer, frame, frame % PLACES, 0);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(drawer->screen, SDL_PIXELFORMAT_RGB555, 0);
    require(picture, SDL_GetError());
    return picture;
}

/* The most that any channel of any pixel differs from ours, in levels of 32. */
static int difference_between(Drawer *drawer, Drawer *ours) {
    int most = 0;
    for (int frame = 0; frame < drawer->frames->count; frame++) {
        SDL_Surface *one = picture_by(drawer, frame), *other = picture_by(ours, frame);
        const Colour *a = one->pixels, *b = other->pixels;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            for (int shift = 0; a[i] != b[i] && shift < 15; shift += 5)
                most = int_max(most, abs((a[i] >> shift & 31) - (b[i] >> shift & 31)));
        SDL_FreeSurface(one);
        SDL_FreeSurface(other);
    }
    return most;
}

/* Every frame at every alignment: with the frame changing each time, or with the place. */
static double time_drawing(Drawer *drawer, bool in_turn) {
    int count = drawer->frames->count;
    double start = clock_seconds();
    for (int i = 0; i < count * PLACES; i++) {
        int place = in_turn ? i / count : i % PLACES;
        drawer->draw(drawer, in_turn ? i % count : i / PLACES, place * 7 % PLACES + 32, place);
    }
    return (clock_seconds() - start) / (count * PLACES);
}

static void compare_drawing(Drawers *all) {
    Drawer *end = all->items + all->count;
    double peer_in_turn = 1, peer_repeated = 1;
    for (int round = 0; round < ROUNDS; round++)
        for (Drawer *drawer = all->items; drawer < end; drawer++) {
            time_drawing(drawer, true); /* to bring its frames back into the cache */
            drawer->in_turn = fmin(drawer->in_turn, time_drawing(drawer, true));
            drawer->repeated = fmin(drawer->repeated, time_drawing(drawer, false));
            peer_in_turn = fmin(peer_in_turn, drawer->is_peer ? drawer->in_turn : 1);
            peer_repeated = fmin(peer_repeated, drawer->is_peer ? drawer->repeated : 1);
        }
    printf("%-24s %21s %21s  %s\n", "Speed over the best peer", "frames in turn",
           "a frame repeated", "differs by");
    for (Drawer *drawer = all->items; drawer < end; drawer++) {
        int difference = difference_between(drawer, all->items);
        printf("%-24s %10.2f us %6.2fx %10.2f us %6.2fx  %d/31\n", drawer->name,
               drawer->in_turn * 1e6, peer_in_turn / drawer->in_turn, drawer->repeated * 1e6,
               peer_repeated / drawer->repeated, difference);
        require(!drawer->blends || difference <= (drawer->is_peer ? 2 : 0),
                "that is another picture");
    }
}

static void compare_preparing(Drawers *all) {
    double ours = 1, sdl = 1;
    for (int round = 0; round < ROUNDS / 2; round++) {
        double start = clock_seconds();
        for (int i = 0; i < all->frames.count; i++)
            cel_commit(all->frames.cels[i], &(Error){0});
        ours = fmin(ours, (clock_seconds() - start) / all->frames.count);
        for (int i = 0; i < all->count; i++)
            sdl = all->items[i].draw == draw_sdl ? fmin(sdl, encode_for_sdl(&all->items[i])) : sdl;
    }
    printf("Preparing a frame: cel_commit %.2f us, SDL's RLE encoding %.2f us: %.1fx\n", ours * 1e6,
           sdl * 1e6, sdl / ours);
}

typedef struct {
    const char *name;
    int count, side; /* a side of 0 is the animation itself */
    bool moves, turns;
} Crowd;

static void draw_crowd(Compositor *compositor, Crowd crowd, const Cel *cel, int tick) {
    Random random = {1};
    for (int i = 0; i < crowd.count; i++) {
        int x = random_between(&random, 0, WIDTH - cel->image.width - PLACES);
        int y = random_between(&random, 0, HEIGHT - cel->image.height);
        Drawing drawing = drawing_plain(cel, x + (crowd.moves ? (tick + i) % PLACES : 0), y);
        if (crowd.turns) {
            drawing.x += drawing.pivot_x = (float)crowd.side / 2;
            drawing.y += drawing.pivot_y = (float)crowd.side / 2;
            drawing.scale_x = drawing.scale_y = 1 + (float)((tick + i) % 10) / 50;
            drawing.angle = (float)((tick + i) % 30 - 15);
        }
        compositor_draw(compositor, &drawing);
    }
}

static Cel *new_ball(int side) {
    Cel *cel = cel_create(side, side, true, &(Error){0});
    require(cel, "out of memory");
    Image *image = cel_image(cel);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            double inside = side / 2.0 - hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0);
            image->colour[y * image->stride + x] = colour_from_rgb(255, (unsigned)x, (unsigned)y);
            image->alpha[y * image->stride + x] =
                (uint8_t)(double_clamp(inside, 0, 1) * ALPHA_OPAQUE);
        }
    cel_commit(cel, &(Error){0});
    return cel;
}

/* All that the game asks of the compositor in a frame, over a background of strips. */
static double time_crowd(Crowd crowd, const Frames *frames) {
    enum { TICKS = 30, STRIP = 64 };
    Error error;
    Compositor *compositor = compositor_create(WIDTH, HEIGHT, &error);
    Cel *ball = new_ball(crowd.side), *strips[WIDTH / STRIP];
    for (size_t i = 0; i < COUNT_OF(strips); i++) {
        require(compositor && (strips[i] = cel_create(STRIP, HEIGHT, false, &error)),
                error.message);
        memset(cel_image(strips[i])->colour, 0x3A, sizeof(Colour) * STRIP * HEIGHT);
        cel_commit(strips[i], &error);
    }
    double best = 1;
    for (int round = 0; round < ROUNDS / 2; round++) {
        double start = clock_seconds();
        for (int tick = 0; tick < TICKS; tick++) {
            compositor_begin(compositor);
            for (int i = 0; i < WIDTH / STRIP; i++) {
                Drawing strip = drawing_plain(strips[i], i * STRIP, 0);
                compositor_draw(compositor, &strip);
            }
            draw_crowd(compositor, crowd, crowd.side ? ball : frames->cels[tick % frames->count],
                       tick);
            require(compositor_end(compositor, &(StageFrame){0}, &error), error.message);
        }
        best = fmin(best, (clock_seconds() - start) / TICKS);
    }
    for (size_t i = 0; i < COUNT_OF(strips); i++)
        cel_free(strips[i]);
    cel_free(ball);
    compositor_free(compositor);
    return best;
}

int main(int argc, char **argv) {
    static const Crowd crowds[] = {
        {"nothing changes", 12, 150, false, false},
        {"the animation plays", 1, 0, false, false},
        {"12 balls of 150 pixels scale and turn", 12, 150, false, true},
        {"1,000 balls of 16 pixels move", 1000, 16, true, false},
        {"10,000 balls of 16 pixels move", 10000, 16, true, false},
    };
    if (argc != 2)
        return cli_usage_error("draw_bench", "name one animation");
    Drawers all = {.frames = read_frames(argv[1])};
    printf("Drawing %s: %d frames, cropped to %dx%d\n", argv[1], all.frames.count, all.frames.width,
           all.frames.height);
    add_drawers(&all);
    compare_drawing(&all);
    compare_preparing(&all);
    printf("A whole frame of the compositor, when\n");
    for (size_t i = 0; i < COUNT_OF(crowds); i++)
        printf("  %-40s %8.3f ms\n", crowds[i].name, time_crowd(crowds[i], &all.frames) * 1e3);
    return EXIT_DONE;
}
