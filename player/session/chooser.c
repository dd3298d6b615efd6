#include "player/session/chooser.h"

#include "common/text.h"
#include "player/session/covers.h"
#include "player/system/window.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 640, HEIGHT = 480, MOST_TITLES = 20, STUDS = 4 };
enum { SKY = 0xB4E4FC, GRASS = 0x96D638, LIT = 0xFFDA24, GRASS_HEIGHT = 70 };

static const uint32_t brick_colours[] = {0xEE343A, 0x1C74EC, 0x28AC54, 0x9C5CD8, 0xFF8A1E};

typedef struct {
    const char *paths[MOST_TITLES];
    Pak *paks[MOST_TITLES];
    Cover covers[MOST_TITLES];
    int count, columns, rows;
    int lit; /* the one that a key or a pad would choose */
    Window *window;
    Compositor *compositor;
} Chooser;

/* The shares of the screen, in which a press counts. A short last row is centred. */
static Rect share_of(const Chooser *chooser, int index) {
    int width = WIDTH / chooser->columns, height = HEIGHT / chooser->rows;
    int row = index / chooser->columns;
    int in_row = int_min(chooser->columns, chooser->count - row * chooser->columns);
    return (Rect){(WIDTH - in_row * width) / 2 + index % chooser->columns * width, row * height,
                  width, height};
}

static Rect picture_of(const Chooser *chooser, int index) {
    Rect share = share_of(chooser, index);
    int width = int_min(share.width * 17 / 20, share.height * 4 / 5), height = width * 3 / 4;
    return (Rect){share.x + (share.width - width) / 2, share.y + (share.height - height) * 9 / 20,
                  width, height};
}

static void arrange(Chooser *chooser, const char *language) {
    chooser->columns = (int)ceil(sqrt(chooser->count));
    chooser->rows = (chooser->count + chooser->columns - 1) / chooser->columns;
    Rect size = picture_of(chooser, 0);
    for (int i = 0; i < chooser->count; i++)
        chooser->covers[i] = cover_load(chooser->paks[i], language, size.width, size.height);
}

static void fill(const Chooser *chooser, Rect area, int margin, uint32_t rgb) {
    compositor_fill(
        chooser->compositor,
        (Rect){area.x - margin, area.y - margin, area.width + 2 * margin, area.height + 2 * margin},
        colour_from_number(rgb), 255);
}

static void draw_cel(const Chooser *chooser, const Cel *cel, int middle, int top) {
    if (!cel)
        return;
    Drawing drawing = drawing_plain(cel, middle - cel_bounds(cel).width / 2, top);
    compositor_draw(chooser->compositor, &drawing);
}

/* Each picture is the face of a brick. */
static void draw_title(const Chooser *chooser, int index) {
    Rect picture = picture_of(chooser, index);
    int edge = picture.width / 26, pitch = picture.width / STUDS;
    uint32_t colour = brick_colours[index % (int)COUNT_OF(brick_colours)];
    for (int glow = index == chooser->lit ? edge * 2 / 3 : 0;; glow = 0) {
        fill(chooser, picture, edge + glow, glow ? LIT : colour);
        for (int i = 0; i < STUDS; i++)
            fill(chooser,
                 (Rect){picture.x + pitch * i + pitch / 5, picture.y - edge * 5 / 2, pitch * 3 / 5,
                        edge * 2},
                 glow, glow ? LIT : colour);
        if (!glow)
            break;
    }
    int middle = picture.x + picture.width / 2;
    draw_cel(chooser, chooser->covers[index].picture, middle, picture.y);
    draw_cel(chooser, chooser->covers[index].name, middle, picture.y + picture.height + 2 * edge);
}

static bool present(const Chooser *chooser, const Settings *settings, Error *error) {
    window_set_mode(chooser->window, window_mode_for(settings->kiosk, settings->full_screen));
    compositor_begin(chooser->compositor);
    fill(chooser, (Rect){0, 0, WIDTH, HEIGHT}, 0, SKY);
    fill(chooser, (Rect){0, HEIGHT - GRASS_HEIGHT, WIDTH, GRASS_HEIGHT}, 0, GRASS);
    for (int i = 0; i < chooser->count; i++)
        draw_title(chooser, i);
    StageFrame frame;
    if (!compositor_end(chooser->compositor, &frame, error))
        return false;
    window_present(chooser->window, &frame);
    return true;
}

static void step(Chooser *chooser, int by) {
    chooser->lit = (chooser->lit + by + chooser->count) % chooser->count;
    Rect picture = picture_of(chooser, chooser->lit);
    window_move_pointer(chooser->window, picture.x + picture.width / 2,
                        picture.y + picture.height / 2);
}

/* True when the lit title has been chosen. */
static bool take_key(Chooser *chooser, const Settings *settings, const char *key) {
    bool steps_on = settings->scanning && strcmp(key, settings->next_key) == 0;
    if (steps_on || text_has_word("Right Down Tab", key))
        step(chooser, 1);
    else if (text_has_word("Left Up", key))
        step(chooser, -1);
    else
        return strcmp(key, settings->choose_key) == 0 || text_has_word("Return Space", key);
    return false;
}

/* True when the pointer is on a title, which is then lit. */
static bool point_at(Chooser *chooser, int x, int y) {
    for (int i = 0; i < chooser->count; i++)
        if (rect_contains(share_of(chooser, i), x, y)) {
            chooser->lit = i;
            return true;
        }
    return false;
}

static bool take_input(Chooser *chooser, SettingsFile *file, const Input *input) {
    switch (input->kind) {
    case INPUT_KEY: return take_key(chooser, settings_of(file), input->text);
    case INPUT_PRESS: return point_at(chooser, input->x, input->y);
    case INPUT_MOVE: point_at(chooser, input->x, input->y); break;
    case INPUT_STEP_NEXT: step(chooser, 1); break;
    case INPUT_STEP_PREVIOUS: step(chooser, -1); break;
    case INPUT_SWITCH_SCREEN:
        settings_change(file, "full_screen", settings_of(file)->full_screen ? "off" : "on",
                        &(Error){0});
        break;
    default: break;
    }
    return false;
}

static bool show(Chooser *chooser, SettingsFile *file, const char **chosen, Error *error) {
    const Settings *settings = settings_of(file);
    arrange(chooser, settings->language);
    chooser->window = window_open("Tumblebrick", WIDTH, HEIGHT, error);
    chooser->compositor = chooser->window ? compositor_create(WIDTH, HEIGHT, error) : NULL;
    if (!chooser->compositor)
        return false;
    window_use_gamepads(chooser->window, &settings->gamepad, &(Error){0});
    step(chooser, 0);
    while (present(chooser, settings, error)) {
        Input input;
        if (!window_next_input(chooser->window, 1, &input))
            continue;
        if (input.kind == INPUT_CLOSE || take_input(chooser, file, &input)) {
            *chosen = input.kind == INPUT_CLOSE ? NULL : chooser->paths[chooser->lit];
            return true;
        }
    }
    return false;
}

static bool add_title(Chooser *chooser, const char *path, Error *error) {
    if (chooser->count == MOST_TITLES)
        return error_set(error, "%s: at most %d titles can be offered", path, MOST_TITLES);
    Pak *pak = pak_open(path, error);
    if (!pak)
        return false;
    chooser->paths[chooser->count] = path;
    chooser->paks[chooser->count++] = pak;
    return true;
}

bool chooser_run(const TitleNames *paths, SettingsFile *settings, void (*log)(const char *text),
                 const char **chosen, Error *error) {
    Chooser chooser = {0};
    for (size_t i = 0; i < paths->count; i++) {
        Error warning;
        if (!add_title(&chooser, paths->items[i], &warning)) {
            error_prefix(&warning, "warning");
            log(warning.message);
        }
    }
    *chosen = chooser.count ? chooser.paths[0] : paths->items[0];
    bool ok = chooser.count < 2 || show(&chooser, settings, chosen, error);
    window_close(chooser.window);
    if (chooser.compositor)
        compositor_free(chooser.compositor);
    for (int i = 0; i < chooser.count; i++) {
        cover_free(&chooser.covers[i]);
        pak_close(chooser.paks[i]);
    }
    return ok;
}
