#include "player/system/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __APPLE__
#include <sys/resource.h>

long process_peak_memory_kb(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_maxrss / 1024 : 0; /* it is in bytes */
}
#else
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
