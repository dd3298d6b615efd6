/* The memory of a program that loads the player's libraries and does nothing, in KB. */
#include "player/system/clock.h"

#include <stdio.h>

int main(void) {
    printf("%ld\n", process_peak_memory_kb());
    return 0;
}
