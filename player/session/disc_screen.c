#include "player/session/disc_screen.h"

#include "player/game/easing.h"
#include "player/system/canvas.h"
#include "player/system/clock.h"

#include <math.h>

enum { DISC_SIDE = 200, DRIVE_WIDTH = 340, DRIVE_HEIGHT = 190, SLOT_Y = 26, DRAWN_FOR = 480 };
enum { SKY = 0xB4E4FC, INK = 0x2C1C2E, WHITE = 0xFFFAF0 };
#define SECONDS_A_TURN 2.5
#define SECONDS_A_PICTURE (1.0 / 30)
#define SECONDS_A_LOOK 0.5

typedef struct {
    uint32_t rgb;
    double width, from_x, from_y, to_x, to_y;
} Dab;

static const Dab disc_dabs[] = {
    {WHITE, 198, 100, 100, 100, 100},   {0xFFDA24, 184, 100, 100, 100, 100},
    {0xFFF08C, 14, 40, 62, 62, 36},     {WHITE, 40, 100, 100, 100, 100},
    {SKY, 22, 100, 100, 100, 100},      {WHITE, 34, 66, 72, 66, 72},
    {INK, 24, 66, 73, 66, 73},          {WHITE, 8, 62, 68, 62, 68},
    {WHITE, 34, 134, 72, 134, 72},      {INK, 24, 134, 73, 134, 73},
    {WHITE, 8, 130, 68, 130, 68},       {0xFF7AA0, 18, 42, 112, 50, 112},
    {0xFF7AA0, 18, 150, 112, 158, 112}, {INK, 7, 72, 136, 84, 147},
    {INK, 7, 84, 147, 100, 151},        {INK, 7, 100, 151, 116, 147},
    {INK, 7, 116, 147, 128, 136},
};
static const Dab drive_back_dabs[] = {
    {0x5C9CF8, 52, 26, SLOT_Y, 314, SLOT_Y},
    {INK, 16, 60, SLOT_Y, 280, SLOT_Y},
};
static const Dab drive_front_dabs[] = {
    {0x1C74EC, 52, 26, 58, 314, 58},    {0x1C74EC, 52, 26, 164, 314, 164},
    {0x1C74EC, 52, 26, 58, 26, 164},    {0x1C74EC, 52, 314, 58, 314, 164},
    {0x1C74EC, 110, 60, 111, 280, 111}, {WHITE, 16, 170, 76, 170, 140},
    {WHITE, 16, 142, 114, 170, 142},    {WHITE, 16, 198, 114, 170, 142},
    {0x96D638, 22, 296, 150, 296, 150},
};

typedef struct {
    Canvas *canvas;
    const Cel *cel;
} Painting;

static Painting paint(int width, int height, const Dab *dabs, size_t count) {
    Error unused;
    Canvas *canvas = canvas_create(width, height, &unused);
    for (const Dab *dab = dabs; canvas && dab < dabs + count; dab++)
        canvas_stroke(canvas, (Brush){colour_from_number(dab->rgb), dab->width, false}, dab->from_x,
                      dab->from_y, dab->to_x, dab->to_y);
    return (Painting){canvas, canvas ? canvas_cel(canvas, &unused) : NULL};
}

typedef struct {
    const DiscScreen *screen;
    Compositor *compositor;
    Painting disc, drive_back, drive_front;
    Cel *words;
} Show;

/* `top` is on a stage DRAWN_FOR high. What could not be made is left out. */
static void draw_centred(const Show *show, const Cel *cel, double top) {
    if (!cel)
        return;
    double scale = (double)int_min(show->screen->width, show->screen->height) / DRAWN_FOR;
    Drawing drawing =
        drawing_plain(cel, show->screen->width / 2,
                      show->screen->height / 2 + (int)((top - DRAWN_FOR / 2.0) * scale));
    drawing.pivot_x = (float)cel_bounds(cel).width / 2;
    drawing.scale_x = drawing.scale_y = (float)scale;
    compositor_draw(show->compositor, &drawing);
}

static void present(const Show *show, double seconds) {
    Error unused;
    enum { DISC_TOP = 16, DRIVE_TOP = 216, WORDS_TOP = 420 };
    const DiscScreen *screen = show->screen;
    double way = easing_apply(EASE_SMOOTH, double_clamp(fmod(seconds, SECONDS_A_TURN) - 1, 0, 1));
    compositor_begin(show->compositor);
    compositor_fill(show->compositor, (Rect){0, 0, screen->width, screen->height},
                    colour_from_number(SKY), 255);
    draw_centred(show, show->drive_back.cel, DRIVE_TOP);
    draw_centred(show, show->disc.cel,
                 DISC_TOP + way * (DRIVE_TOP + DRIVE_HEIGHT - DISC_SIDE - DISC_TOP - 8));
    draw_centred(show, show->drive_front.cel, DRIVE_TOP);
    draw_centred(show, show->words, WORDS_TOP);
    StageFrame frame;
    if (compositor_end(show->compositor, &frame, &unused))
        window_present(screen->window, &frame);
}

static bool run(const Show *show) {
    const DiscScreen *screen = show->screen;
    double began = clock_seconds(), looked = began;
    for (;;) {
        if (show->compositor)
            present(show, clock_seconds() - began);
        Input input;
        if (window_next_input(screen->window, SECONDS_A_PICTURE, &input) &&
            input.kind == INPUT_CLOSE)
            return false;
        if (clock_seconds() - looked < SECONDS_A_LOOK)
            continue;
        if (screen->is_back(screen->context))
            return true;
        looked = clock_seconds();
    }
}

bool disc_screen_wait(const DiscScreen *screen) {
    Error unused;
    TextStyle style = {.size = 26, .wrap_width = DRAWN_FOR, .colour = INK};
    Show show = {
        .screen = screen,
        .compositor = compositor_create(screen->width, screen->height, &unused),
        .disc = paint(DISC_SIDE, DISC_SIDE, disc_dabs, COUNT_OF(disc_dabs)),
        .drive_back = paint(DRIVE_WIDTH, DRIVE_HEIGHT, drive_back_dabs, COUNT_OF(drive_back_dabs)),
        .drive_front =
            paint(DRIVE_WIDTH, DRIVE_HEIGHT, drive_front_dabs, COUNT_OF(drive_front_dabs)),
        .words = screen->font ? font_render(screen->font, screen->words, style, &unused) : NULL};
    bool is_back = run(&show);
    window_forget_stage(screen->window);
    cel_free(show.words);
    canvas_free(show.disc.canvas);
    canvas_free(show.drive_back.canvas);
    canvas_free(show.drive_front.canvas);
    if (show.compositor)
        compositor_free(show.compositor);
    return is_back;
}
