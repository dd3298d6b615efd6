#include "player/system/sound/device.h"

#include "player/system/sound/pacer.h"

#include <SDL.h>
#include <stdlib.h>

enum { BUFFER_FRAMES = 512, LOOK_EVERY = MIX_RATE };

struct Device {
    SDL_AudioDeviceID id; /* 0 while there are no speakers */
    Pacer pacer;
    int64_t next_look;
    int speakers_tried; /* what SDL counted when opening last failed, which may be -1 */
};

static void fill(void *context, Uint8 *data, int size) {
    Device *device = context;
    pacer_pull(&device->pacer, (Stereo *)data, size / (int)sizeof(Stereo));
}

static void connect_speakers(Device *device) {
    SDL_AudioSpec given, wanted = {.freq = MIX_RATE,
                                   .format = AUDIO_F32SYS,
                                   .channels = 2,
                                   .samples = BUFFER_FRAMES,
                                   .callback = fill,
                                   .userdata = device};
    device->id =
        SDL_OpenAudioDevice(NULL, 0, &wanted, &given,
                            SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_SAMPLES_CHANGE);
    if (!device->id) {
        device->speakers_tried = SDL_GetNumAudioDevices(0);
        given = wanted;
    }
    pacer_start(&device->pacer, device->pacer.mixer, given.freq, given.samples);
    if (device->id)
        SDL_PauseAudioDevice(device->id, 0);
}

Device *device_open(Mixer *mixer) {
    Device *device = calloc(1, sizeof *device);
    if (!device || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        free(device);
        return NULL;
    }
    device->pacer.mixer = mixer;
    connect_speakers(device);
    return device;
}

void device_close(Device *device) {
    if (!device)
        return;
    if (device->id)
        SDL_CloseAudioDevice(device->id);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    free(device);
}

void device_lock(Device *device) {
    if (device && device->id)
        SDL_LockAudioDevice(device->id);
}

void device_unlock(Device *device) {
    if (device && device->id)
        SDL_UnlockAudioDevice(device->id);
}

/* Opening can take a while, so it is tried again only when something has been plugged or pulled. */
static void look_for_speakers(Device *device) {
    bool was_pulled = device->id && SDL_GetAudioDeviceStatus(device->id) == SDL_AUDIO_STOPPED;
    if (was_pulled)
        SDL_CloseAudioDevice(device->id);
    if (was_pulled || (!device->id && SDL_GetNumAudioDevices(0) != device->speakers_tried))
        connect_speakers(device);
}

void device_follow(Device *device, int64_t game_time) {
    if (game_time >= device->next_look) {
        look_for_speakers(device);
        device->next_look = game_time + LOOK_EVERY;
    }
    /* With no speakers the pacer keeps jumping, so a song is in the right place when they come. */
    device_lock(device);
    pacer_follow(&device->pacer, game_time);
    device_unlock(device);
}

void device_pause(Device *device, bool paused) {
    device_lock(device);
    pacer_pause(&device->pacer, paused);
    device_unlock(device);
}
