/* Finds blocks that the player's own code allocated and never freed. The linker sends its calls of
 * malloc and the like through here (LEAK_WRAPPERS in mk/build.mk); libraries' calls are not seen.
 */
#pragma once

#include "common/buffer.h"

/* Call before any other thread starts. */
void leaks_start_watching(void);
/* Call once they have all ended. Stops watching, and appends a line for each leak and a total. */
void leaks_report(Buffer *report);
