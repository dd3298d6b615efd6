#include "player/system/clock.h"

#include <SDL_timer.h>

double clock_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>

long process_peak_memory_kb(void) {
    PROCESS_MEMORY_COUNTERS counters;
    BOOL known = GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return known ? (long)(counters.PeakWorkingSetSize / 1024) : 0;
}
#else
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* getrusage would count the peak of the program that started this one, which survives exec. */
long process_peak_memory_kb(void) {
    static const char label[] = "VmHWM:";
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return 0;
    long peak = 0;
    for (char line[256]; !peak && fgets(line, sizeof line, status);)
        if (strncmp(line, label, strlen(label)) == 0)
            peak = strtol(line + strlen(label), NULL, 10);
    fclose(status);
    return peak;
}
#endif
