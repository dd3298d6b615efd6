#include "player/system/window/reader.h"

#include <utf8proc.h>

bool reader_next(Reader *reader, Input *input) {
    if (reader->taken == reader->queued) {
        reader->taken = reader->queued = 0;
        return false;
    }
    *input = reader->queue[reader->taken++];
    return true;
}

static Input *emit(Reader *reader, InputKind kind) {
    Input *input = &reader->queue[reader->queued++];
    *input = (Input){
        .kind = kind, .x = (int)reader->x, .y = (int)reader->y, .by_gamepad = reader->by_gamepad};
    return input;
}

static void move_to(Reader *reader, double x, double y) {
    Point old = {(int)reader->x, (int)reader->y};
    reader->x = double_clamp(x, 0, reader->stage.width - 1);
    reader->y = double_clamp(y, 0, reader->stage.height - 1);
    if ((int)reader->x != old.x || (int)reader->y != old.y)
        emit(reader, INPUT_MOVE);
}

static void move_to_fraction(Reader *reader, double across, double down) {
    Point point = viewport_to_stage(reader->stage, reader->pixels, across, down);
    move_to(reader, point.x, point.y);
}

static void move_to_mouse(Reader *reader, int x, int y) {
    move_to_fraction(reader, (x + 0.5) / reader->points.width, (y + 0.5) / reader->points.height);
}

static void update_press(Reader *reader) {
    bool down = reader->buttons || reader->finger_count || reader->pad_presses;
    if (down != reader->down)
        emit(reader, down ? INPUT_PRESS : INPUT_RELEASE);
    reader->down = down;
}

/* It takes more to press than to keep holding, so that a trembling stick does not press twice. */
static bool is_enough(double strength, bool is_held) {
    return strength > (is_held ? 0.2 : 0.5);
}

static bool wants_action(const Reader *reader, int player, Action action) {
    const ActionKeys *keys = reader->keys ? &reader->keys->keys[player][action] : NULL;
    for (int i = 0; keys && i < keys->count; i++)
        if (reader->keys_down[keys->scancodes[i]])
            return true;
    return is_enough(pads_strength_of(&reader->pads, GAMEPAD_FOR_GAMES + action, player),
                     reader->actions_held[player][action]);
}

/* What is held is followed all the time, so that a key that was down as a game began is not new. */
static void update_actions(Reader *reader) {
    for (int player = 0; player < ACTION_PLAYERS; player++)
        for (Action action = 0; action < ACTION_COUNT; action++) {
            bool held = !reader->unfocused && wants_action(reader, player, action);
            if (held != reader->actions_held[player][action] && reader->gives_actions) {
                Input *input = emit(reader, held ? INPUT_HOLD : INPUT_LET_GO);
                input->player = player;
                input->action = action;
            }
            reader->actions_held[player][action] = held;
        }
}

static void set_focus(Reader *reader, bool focused) {
    if (focused != reader->unfocused)
        return;
    if (!focused) {
        /* Whatever is held now will be let go somewhere else. */
        reader->buttons = 0;
        reader->finger_count = 0;
        reader->pad_holds[GAMEPAD_PRESS] = reader->pad_presses = false;
        memset(reader->keys_down, 0, sizeof reader->keys_down);
        update_press(reader);
    }
    reader->unfocused = !focused;
    if (!focused)
        update_actions(reader);
    emit(reader, focused ? INPUT_FOCUS_GAINED : INPUT_FOCUS_LOST);
}

static void take_button(Reader *reader, const SDL_MouseButtonEvent *event) {
    uint32_t bit = 1u << (event->button % 32);
    if (event->state == SDL_PRESSED)
        set_focus(reader, true); /* with no window manager, nothing else would say so */
    move_to_mouse(reader, event->x, event->y);
    reader->buttons = event->state == SDL_PRESSED ? reader->buttons | bit : reader->buttons & ~bit;
    update_press(reader);
}

static void take_finger(Reader *reader, const SDL_TouchFingerEvent *event) {
    /* A trackpad's fingers are not at places in the window, and it moves the mouse anyway. */
    if (SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT)
        return;
    int index = 0;
    while (index < reader->finger_count && reader->fingers[index] != event->fingerId)
        index++;
    if (index == reader->finger_count) {
        if (event->type != SDL_FINGERDOWN || index == COUNT_OF(reader->fingers))
            return;
        set_focus(reader, true);
        reader->fingers[reader->finger_count++] = event->fingerId;
    }
    if (index == 0)
        move_to_fraction(reader, event->x, event->y);
    if (event->type == SDL_FINGERUP)
        memmove(&reader->fingers[index], &reader->fingers[index + 1],
                (size_t)(--reader->finger_count - index) * sizeof(SDL_FingerID));
    update_press(reader);
}

static void follow_key(Reader *reader, const SDL_KeyboardEvent *event) {
    if (event->repeat || (unsigned)event->keysym.scancode >= SDL_NUM_SCANCODES)
        return;
    reader->keys_down[event->keysym.scancode] =
        event->type == SDL_KEYDOWN && !(event->keysym.mod & KMOD_ALT);
    update_actions(reader);
}

static void take_key(Reader *reader, const SDL_KeyboardEvent *event) {
    follow_key(reader, event);
    const char *name = SDL_GetKeyName(event->keysym.sym);
    int held = event->keysym.mod;
    if (event->keysym.sym == SDLK_q && held & KMOD_CTRL && held & KMOD_ALT && held & KMOD_SHIFT)
        emit(reader, INPUT_CLOSE);
    else if (event->repeat)
        return;
    else if (event->keysym.sym == SDLK_RETURN && held & KMOD_ALT)
        emit(reader, INPUT_SWITCH_SCREEN);
    else if (name[0])
        SDL_strlcpy(emit(reader, INPUT_KEY)->text, name, sizeof reader->queue->text);
}

static void take_text(Reader *reader, const char *text) {
    int32_t character;
    for (ptrdiff_t length;
         *text && (length = utf8proc_iterate((const uint8_t *)text, -1, &character)) > 0;
         text += length)
        memcpy(emit(reader, INPUT_TYPED)->text, text, (size_t)length);
}

static bool pad_newly_holds(Reader *reader, GamepadAction action) {
    bool held = reader->pad_holds[action];
    reader->pad_holds[action] = is_enough(pads_strength(&reader->pads, action), held);
    return reader->pad_holds[action] && !held && !reader->gives_actions;
}

static void take_pads(Reader *reader) {
    reader->by_gamepad = true;
    if (pad_newly_holds(reader, GAMEPAD_NEXT))
        emit(reader, INPUT_STEP_NEXT);
    if (pad_newly_holds(reader, GAMEPAD_PREVIOUS))
        emit(reader, INPUT_STEP_PREVIOUS);
    reader->pad_presses |= pad_newly_holds(reader, GAMEPAD_PRESS);
    reader->pad_presses &= reader->pad_holds[GAMEPAD_PRESS];
    update_press(reader);
    update_actions(reader);
}

static void take_window_event(Reader *reader, const SDL_WindowEvent *event) {
    if (event->event == SDL_WINDOWEVENT_FOCUS_GAINED || event->event == SDL_WINDOWEVENT_FOCUS_LOST)
        set_focus(reader, event->event == SDL_WINDOWEVENT_FOCUS_GAINED);
    else if (event->event == SDL_WINDOWEVENT_CLOSE && !reader->kiosk)
        emit(reader, INPUT_CLOSE);
}

void reader_take_event(Reader *reader, const SDL_Event *event) {
    reader->by_gamepad = false;
    switch (event->type) {
    case SDL_MOUSEMOTION: move_to_mouse(reader, event->motion.x, event->motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: take_button(reader, &event->button); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP: take_finger(reader, &event->tfinger); break;
    case SDL_KEYDOWN: take_key(reader, &event->key); break;
    case SDL_KEYUP: follow_key(reader, &event->key); break;
    case SDL_TEXTINPUT: take_text(reader, event->text.text); break;
    case SDL_WINDOWEVENT: take_window_event(reader, &event->window); break;
    case SDL_QUIT: emit(reader, INPUT_CLOSE); break;
    default:
        if (pads_take_event(&reader->pads, event) && !reader->unfocused)
            take_pads(reader);
    }
}

/* Squared, so that a small push is slow enough to aim with. */
static double push_between(const Pads *pads, GamepadAction less, GamepadAction more) {
    double push = pads_strength(pads, more) - pads_strength(pads, less);
    return push < 0 ? -push * push : push * push;
}

bool reader_steer(Reader *reader, double seconds) {
    double across = push_between(&reader->pads, GAMEPAD_LEFT, GAMEPAD_RIGHT);
    double down = push_between(&reader->pads, GAMEPAD_UP, GAMEPAD_DOWN);
    if (reader->unfocused || reader->gives_actions || (across == 0 && down == 0))
        return false;
    reader->by_gamepad = true;
    double distance = seconds * reader->pads.bindings.pointer_speed * reader->stage.width;
    move_to(reader, reader->x + across * distance, reader->y + down * distance);
    return true;
}
