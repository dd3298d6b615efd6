#include "player/system/draw/path.h"

/* A new processor is one row here, and one small file that includes path_vector.h. */
static const DrawPath *const paths[] = {
    &draw_path_plain,
#ifdef __x86_64__
    &draw_path_sse2,
    &draw_path_avx2,
#elif defined(__aarch64__)
    &draw_path_neon,
#endif
};

const DrawPath *draw_path_at(int index) {
    if (index < 0 || (size_t)index >= COUNT_OF(paths))
        return NULL;
    return !paths[index]->available || paths[index]->available() ? paths[index] : NULL;
}

const DrawPath *draw_path_fastest(void) {
    int index = COUNT_OF(paths) - 1;
    while (!draw_path_at(index))
        index--;
    return paths[index];
}
