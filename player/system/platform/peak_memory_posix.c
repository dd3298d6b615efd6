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

long process_code_memory_kb(void) {
    return 0;
}
#else
static long status_number(const char *label) {
    FILE *status = fopen("/proc/self/status", "r");
    if (!status)
        return 0;
    long number = 0;
    for (char line[256]; !number && fgets(line, sizeof line, status);)
        if (strncmp(line, label, strlen(label)) == 0)
            number = strtol(line + strlen(label), NULL, 10);
    fclose(status);
    return number;
}

/* getrusage would count the peak of the program that started this one, which survives exec. */
long process_peak_memory_kb(void) {
    return status_number("VmHWM:");
}

/* The player maps no other files. */
long process_code_memory_kb(void) {
    return status_number("RssFile:");
}
#endif
