#include "player/system/clock.h"

#include <windows.h>

#include <psapi.h>

long process_peak_memory_kb(void) {
    PROCESS_MEMORY_COUNTERS counters;
    BOOL known = GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return known ? (long)(counters.PeakWorkingSetSize / 1024) : 0;
}

long process_code_memory_kb(void) {
    return 0;
}
