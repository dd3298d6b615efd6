/* The memory of a program that loads the player's libraries and does nothing, in KB: in all,
 * and the code alone. */
#include "player/system/clock.h"

#include <stdio.h>

int main(void) {
    printf("%ld %ld\n", process_peak_memory_kb(), process_code_memory_kb());
    return 0;
}
