/* The speakers, through SDL. The device's thread pulls on a mixer that the caller owns, and may
 * touch only between device_lock and device_unlock. Speakers may come and go. */
#pragma once

#include "player/system/sound/mixer.h"

typedef struct Device Device;

/* NULL on a machine that has no sound at all. */
Device *device_open(Mixer *mixer);
void device_close(Device *device);

/* These do nothing to NULL. */
void device_lock(Device *device);
void device_unlock(Device *device);

/* Call once a frame, with the time of the commands that were just given. */
void device_follow(Device *device, int64_t game_time);
void device_pause(Device *device, bool paused);
