/* What the system knows about this run: the time, and the memory used. */
#pragma once

/* From some moment in the past. It never goes back, whatever happens to the date. */
double clock_seconds(void);

/* The most memory that this program has had resident, or 0 if the system does not say. */
long process_peak_memory_kb(void);
/* How much that is resident is the code of programs and libraries, or 0 if it does not say. */
long process_code_memory_kb(void);
