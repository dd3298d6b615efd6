#include "player/system/window/pads.h"

#include <SDL.h>

bool pads_open(Pads *pads, const GamepadBindings *bindings, Error *error) {
    if (!pads->open && SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        return error_set(error, "cannot use gamepads: %s", SDL_GetError());
    pads->open = true;
    pads->bindings = *bindings;
    for (int i = 0; i < MAX_PADS; i++)
        memset(pads->pads[i].values, 0, sizeof pads->pads[i].values);
    return true;
}

static void unplug(Pad *pad) {
    if (pad->controller)
        SDL_GameControllerClose(pad->controller);
    if (pad->joystick)
        SDL_JoystickClose(pad->joystick);
    *pad = (Pad){0};
}

void pads_close(Pads *pads) {
    for (int i = 0; i < MAX_PADS; i++)
        unplug(&pads->pads[i]);
    if (pads->open)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    pads->open = false;
}

static Pad *find_pad(Pads *pads, SDL_JoystickID id) {
    for (Pad *pad = pads->pads; pad < pads->pads + MAX_PADS; pad++)
        if (pad->joystick && SDL_JoystickInstanceID(pad->joystick) == id)
            return pad;
    return NULL;
}

static void plug_in(Pads *pads, int device) {
    if (find_pad(pads, SDL_JoystickGetDeviceInstanceID(device)))
        return;
    for (Pad *pad = pads->pads; pad < pads->pads + MAX_PADS; pad++)
        if (!pad->joystick) {
            pad->joystick = SDL_JoystickOpen(device);
            pad->controller = pad->joystick ? SDL_GameControllerOpen(device) : NULL;
            return;
        }
}

/* `value` is -1 to 1 for an axis, 0 or 1 for a button, and the bits of its directions for a hat. */
static void move_control(Pads *pads, SDL_JoystickID id, ControlKind kind, int number, float value) {
    Pad *pad = find_pad(pads, id);
    /* A known pad reports each change twice: by name and by number. */
    if (!pad ||
        (pad->controller != NULL) != (kind == CONTROL_PAD_BUTTON || kind == CONTROL_PAD_AXIS))
        return;
    for (int action = 0; action < GAMEPAD_ACTION_COUNT; action++)
        for (int i = 0; i < pads->bindings.counts[action]; i++) {
            Control control = pads->bindings.controls[action][i];
            if (control.kind == kind && kind == CONTROL_HAT)
                pad->values[action][i] = ((int)value & control.number) != 0;
            else if (control.kind == kind && control.number == number)
                pad->values[action][i] = value * (float)control.sign;
        }
}

bool pads_take_event(Pads *pads, const SDL_Event *event) {
    const float full = SDL_JOYSTICK_AXIS_MAX;
    switch (event->type) {
    case SDL_JOYDEVICEADDED: plug_in(pads, event->jdevice.which); break;
    case SDL_JOYDEVICEREMOVED:
        if (find_pad(pads, event->jdevice.which))
            unplug(find_pad(pads, event->jdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        move_control(pads, event->cbutton.which, CONTROL_PAD_BUTTON, event->cbutton.button,
                     event->cbutton.state);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_control(pads, event->caxis.which, CONTROL_PAD_AXIS, event->caxis.axis,
                     event->caxis.value / full);
        break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        move_control(pads, event->jbutton.which, CONTROL_BUTTON, event->jbutton.button,
                     event->jbutton.state);
        break;
    case SDL_JOYAXISMOTION:
        move_control(pads, event->jaxis.which, CONTROL_AXIS, event->jaxis.axis,
                     event->jaxis.value / full);
        break;
    case SDL_JOYHATMOTION:
        move_control(pads, event->jhat.which, CONTROL_HAT, 0, event->jhat.value);
        break;
    default: return false;
    }
    return true;
}

double pads_strength(const Pads *pads, GamepadAction action) {
    return SDL_max(pads_strength_of(pads, action, 0), pads_strength_of(pads, action, 1));
}

double pads_strength_of(const Pads *pads, GamepadAction action, int player) {
    /* A worn stick does not rest at its middle. */
    const double dead_zone = 0.25;
    double most = 0;
    for (int pad = player; pad < MAX_PADS; pad += ACTION_PLAYERS)
        for (int i = 0; i < pads->bindings.counts[action]; i++)
            most = SDL_max(most, pads->pads[pad].values[action][i]);
    return double_clamp((most - dead_zone) / (1 - dead_zone), 0, 1);
}
