#include "player/system/clock.h"

#include <SDL_timer.h>

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}
