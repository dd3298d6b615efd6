/* Eight pixels at a time, on any x86-64 processor. */
#include "player/system/draw/path.h"

#ifdef __x86_64__
#include <emmintrin.h>

#define VECTOR_CODE
enum { LANES = 8 };
typedef uint16_t Vector __attribute__((vector_size(2 * LANES)));

static inline Vector vector_from_bytes(const uint8_t *bytes) {
    return (Vector)_mm_unpacklo_epi8(_mm_loadu_si64(bytes), _mm_setzero_si128());
}

/* A vector is one block, so the first and the last are the same. */
static inline Vector vector_from_blocks(const Colour *first, const Colour *last) {
    (void)last;
    return (Vector)_mm_loadu_si128((const __m128i *)first);
}

static inline Vector vector_from_alpha_blocks(const uint8_t *first, const uint8_t *last) {
    (void)last;
    return vector_from_bytes(first);
}

static inline void vector_to_blocks(Colour *first, Colour *last, Vector vector) {
    (void)last;
    _mm_storeu_si128((__m128i *)first, (__m128i)vector);
}

static inline __m128i halves_of(const uint32_t *pairs, int half) {
    __m128i both = _mm_loadu_si128((const __m128i *)pairs);
    return half ? _mm_srli_epi32(both, 16) : _mm_and_si128(both, _mm_set1_epi32(0xFFFF));
}

static inline Vector vector_from_pairs(const uint32_t *pairs, int half) {
    return (Vector)_mm_packs_epi32(halves_of(pairs, half), halves_of(pairs + LANES / 2, half));
}

static inline Vector vector_reverse(Vector vector) {
    __m128i halves = _mm_shufflehi_epi16(_mm_shufflelo_epi16((__m128i)vector, 0x1B), 0x1B);
    return (Vector)_mm_shuffle_epi32(halves, 0x4E);
}

/* Each channel moves by (difference * weight + 16) >> 5. A move may be negative, but the sum of the
 * colour and all three is right all the same. */
static inline Vector vector_blend(Vector under, Vector over, Vector weight) {
    Vector blue = ((over & 31) - (under & 31)) * weight + 16;
    Vector green = ((over >> 5 & 31) - (under >> 5 & 31)) * weight + 16;
    Vector red = ((over >> 10) - (under >> 10)) * weight + 16;
    return under + (Vector)_mm_srai_epi16((__m128i)blue, 5) + (green & 0xFFE0) +
           ((red & 0xFFE0) << 5);
}

#include "player/system/draw/path_vector.h"

const DrawPath draw_path_sse2 = {"SSE2",       NULL,       plain_kinds_of, copy_runs,
                                 blend_blocks, blend_rows, blend_samples};
#endif
