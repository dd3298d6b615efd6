/* The stage goes straight to the window's own pixels. Starting OpenGL to stretch it would take more
 * time and memory than all the rest of the game, and would redraw what has not changed. */
#include "player/system/window.h"

#include "common/array.h"
#include "player/system/clock.h"
#include "player/system/window/reader.h"
#include "player/system/window/scaler.h"

#include <SDL.h>

struct Window {
    SDL_Window *sdl;
    Reader reader;
    WindowMode mode;
    bool cursor_hidden;
    double steered_at;
    const Image *stage; /* NULL until the first frame */
    bool needs_repair;
    Size surface_size; /* when it was last repaired */
    Scaler scaler;
    SDL_Surface *go_between; /* for a screen whose pixels are not the scaler's */
    ARRAY_OF(SDL_Rect) updates;
};

static bool start_video(Error *error) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_SetHint(SDL_HINT_ALLOW_ALT_TAB_WHILE_GRABBED, "0");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"); /* it is what stops tearing */
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    atexit(SDL_Quit); /* it asks for this, even once every subsystem has quit */
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        return error_set(error, "there is no display to open a window on (%s)", SDL_GetError());
    const char *driver = SDL_GetCurrentVideoDriver(), *wanted = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    bool unseen =
        !strcmp(driver, "offscreen") || !strcmp(driver, "dummy") || !strcmp(driver, "evdev");
    if (unseen && !(wanted && wanted[0])) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        return error_set(error, "there is no display to open a window on");
    }
    if (unseen || !strcmp(driver, "x11"))
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    return true;
}

/* As large as sits well on the screen, in steps of half the stage. */
static Size first_size(Size stage) {
    SDL_Rect screen;
    if (SDL_GetDisplayUsableBounds(0, &screen) != 0)
        return stage;
    if (screen.w < stage.width || screen.h < stage.height) {
        Rect fitted = viewport_fit(stage, (Size){screen.w, screen.h});
        return (Size){fitted.width, fitted.height};
    }
    int halves = int_min(screen.w * 17 / 10 / stage.width, screen.h * 17 / 10 / stage.height);
    halves = int_max(halves, 2);
    return (Size){stage.width * halves / 2, stage.height * halves / 2};
}

static void measure_window(Window *window) {
    Reader *reader = &window->reader;
    SDL_GetWindowSize(window->sdl, &reader->points.width, &reader->points.height);
    SDL_GetWindowSizeInPixels(window->sdl, &reader->pixels.width, &reader->pixels.height);
    window->needs_repair = true;
}

Window *window_open(const char *title, int stage_width, int stage_height, Error *error) {
    if (!start_video(error))
        return NULL;
    Window *window = calloc(1, sizeof *window);
    if (!window) {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        error_no_memory(error);
        return NULL;
    }
    window->reader.stage = (Size){stage_width, stage_height};
    window->reader.x = stage_width / 2.0;
    window->reader.y = stage_height / 2.0;
    Size size = first_size(window->reader.stage);
    window->sdl =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->sdl || !SDL_GetWindowSurface(window->sdl)) {
        error_format(error, "cannot open a window: %s", SDL_GetError());
        window_close(window);
        return NULL;
    }
    measure_window(window);
    return window;
}

void window_close(Window *window) {
    if (!window)
        return;
    pads_close(&window->reader.pads);
    scaler_free(&window->scaler);
    ARRAY_FREE(&window->updates);
    SDL_FreeSurface(window->go_between);
    if (window->sdl) {
        /* On X11, SDL ends a wait by writing to the window over a second connection. Were the
         * window gone before a busy server read that, Xlib would end the program. */
        SDL_HideWindow(window->sdl);
        SDL_Delay(10);
        SDL_DestroyWindow(window->sdl);
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(window);
}

static bool prepare_to_repair(Window *window, SDL_Surface *screen, Rect shown) {
    scaler_free(&window->scaler);
    SDL_FreeSurface(window->go_between);
    window->go_between = NULL;
    if (screen->format->format != SDL_PIXELFORMAT_RGB888) {
        window->go_between =
            SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_RGB888);
        if (!window->go_between)
            return false;
    }
    SDL_FillRect(screen, NULL, SDL_MapRGB(screen->format, 0, 0, 0));
    return scaler_create(&window->scaler, window->reader.stage, (Size){shown.width, shown.height},
                         &(Error){0});
}

static SDL_Rect show_area(Window *window, SDL_Surface *screen, Rect shown, Rect area) {
    SDL_Surface *surface = window->go_between ? window->go_between : screen;
    ptrdiff_t pitch = surface->pitch / (ptrdiff_t)sizeof(uint32_t);
    Rect done = scaler_draw(&window->scaler, window->stage, area,
                            (uint32_t *)surface->pixels + shown.y * pitch + shown.x, pitch);
    SDL_Rect update = {shown.x + done.x, shown.y + done.y, done.width, done.height}, place = update;
    if (window->go_between)
        SDL_BlitSurface(window->go_between, &update, screen, &place);
    return update;
}

/* If something fails, the window is left in need of repair, and the next frame tries again. */
static void show_areas(Window *window, const Rect *areas, size_t count) {
    SDL_Surface *screen = SDL_GetWindowSurface(window->sdl);
    if (!screen) {
        window->needs_repair = true;
        return;
    }
    Size stage = window->reader.stage, size = {screen->w, screen->h};
    Rect shown = viewport_fit(stage, size);
    /* SDL may learn of a new size before its event reaches us. */
    if (memcmp(&size, &window->surface_size, sizeof size) != 0 ||
        !ARRAY_RESERVE(&window->updates, count))
        window->needs_repair = true;
    if (!window->needs_repair) {
        for (size_t i = 0; i < count; i++)
            window->updates.items[i] = show_area(window, screen, shown, areas[i]);
        window->needs_repair =
            SDL_UpdateWindowSurfaceRects(window->sdl, window->updates.items, (int)count) != 0;
    } else if (prepare_to_repair(window, screen, shown)) {
        window->surface_size = size;
        show_area(window, screen, shown, (Rect){0, 0, stage.width, stage.height});
        window->needs_repair = SDL_UpdateWindowSurface(window->sdl) != 0;
    }
}

void window_present(Window *window, const StageFrame *frame) {
    window->stage = frame->stage;
    if (frame->changed_count || window->needs_repair)
        show_areas(window, frame->changed, frame->changed_count);
}

void window_forget_stage(Window *window) {
    window->stage = NULL;
    window->needs_repair = true;
}

static void take_event(Window *window, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT && (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
                                           event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED))
        measure_window(window);
    reader_take_event(&window->reader, event);
}

static void wait_for_event(Window *window, double seconds) {
    /* With a gamepad plugged in SDL waits by looking every millisecond, too often for a pause. */
    bool doze = window->reader.unfocused && window->reader.pads.open && SDL_NumJoysticks() > 0;
    int milliseconds = (int)SDL_ceil(double_clamp(seconds, 0, doze ? 0.05 : 60) * 1000);
    if (doze)
        SDL_Delay((uint32_t)milliseconds);
    else
        SDL_WaitEventTimeout(NULL, milliseconds);
}

bool window_next_input(Window *window, double seconds, Input *input) {
    const double steering_step = 0.004, longest_step = 0.05;
    Reader *reader = &window->reader;
    double deadline = clock_seconds() + seconds;
    while (!reader_next(reader, input)) {
        SDL_Event event;
        if (SDL_PollEvent(&event)) {
            take_event(window, &event);
            continue;
        }
        /* Here too, since a paused game presents nothing. */
        if (window->needs_repair && window->stage)
            show_areas(window, NULL, 0);
        double now = clock_seconds(), elapsed = now - window->steered_at;
        bool due = elapsed >= steering_step;
        bool steering = reader_steer(reader, due ? SDL_min(elapsed, longest_step) : 0);
        if (due || !steering)
            window->steered_at = now;
        if (reader_next(reader, input))
            break;
        if (!(now < deadline))
            return false;
        wait_for_event(window, steering ? SDL_min(deadline - now, steering_step) : deadline - now);
    }
    return true;
}

bool window_use_gamepads(Window *window, const GamepadBindings *bindings, Error *error) {
    return pads_open(&window->reader.pads, bindings, error);
}

void window_use_actions(Window *window, bool on, const KeyBindings *keys) {
    window->reader.gives_actions = on;
    window->reader.keys = keys;
}

void window_move_pointer(Window *window, int x, int y) {
    window->reader.x = int_clamp(x, 0, window->reader.stage.width - 1);
    window->reader.y = int_clamp(y, 0, window->reader.stage.height - 1);
}

void window_show_cursor(Window *window, bool shown) {
    if (shown == window->cursor_hidden)
        SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
    window->cursor_hidden = !shown;
}

void window_set_mode(Window *window, WindowMode mode) {
    if (mode == window->mode)
        return;
    window->mode = mode;
    window->reader.kiosk = mode == WINDOW_KIOSK;
    SDL_SetWindowFullscreen(window->sdl, mode == WINDOW_FRAMED ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_SetWindowKeyboardGrab(window->sdl, (SDL_bool)window->reader.kiosk);
    SDL_SetWindowMouseGrab(window->sdl, (SDL_bool)window->reader.kiosk);
    measure_window(window);
}

/* SDL does not wrap a dialog's text, so each "place: " of the message ends a line. */
void window_show_error(const char *message) {
    char lines[sizeof(Error)];
    SDL_strlcpy(lines, message, sizeof lines);
    for (char *at = lines; (at = SDL_strstr(at, ": "));)
        *++at = '\n';
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Tumblebrick", lines, NULL);
}
