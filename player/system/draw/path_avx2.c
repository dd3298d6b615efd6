/* Sixteen pixels at a time. Only these functions use AVX2, so the program runs without it. */
#include "player/system/draw/path.h"

#ifdef __x86_64__
#include <immintrin.h>

#define VECTOR_CODE __attribute__((target("avx2")))
enum { LANES = 16 };
typedef uint16_t Vector __attribute__((vector_size(2 * LANES)));

VECTOR_CODE static inline Vector vector_from_bytes(const uint8_t *bytes) {
    return (Vector)_mm256_cvtepu8_epi16(_mm_loadu_si128((const __m128i *)bytes));
}

VECTOR_CODE static inline Vector vector_from_blocks(const Colour *first, const Colour *last) {
    return (Vector)_mm256_loadu2_m128i((const __m128i *)last, (const __m128i *)first);
}

VECTOR_CODE static inline Vector vector_from_alpha_blocks(const uint8_t *first,
                                                          const uint8_t *last) {
    return (Vector)_mm256_cvtepu8_epi16(
        _mm_unpacklo_epi64(_mm_loadu_si64(first), _mm_loadu_si64(last)));
}

VECTOR_CODE static inline void vector_to_blocks(Colour *first, Colour *last, Vector vector) {
    _mm256_storeu2_m128i((__m128i *)last, (__m128i *)first, (__m256i)vector);
}

VECTOR_CODE static inline __m256i halves_of(const uint32_t *pairs, int half) {
    __m256i both = _mm256_loadu_si256((const __m256i *)pairs);
    return half ? _mm256_srli_epi32(both, 16) : _mm256_and_si256(both, _mm256_set1_epi32(0xFFFF));
}

VECTOR_CODE static inline Vector vector_from_pairs(const uint32_t *pairs, int half) {
    __m256i packed = _mm256_packs_epi32(halves_of(pairs, half), halves_of(pairs + LANES / 2, half));
    return (Vector)_mm256_permute4x64_epi64(packed, 0xD8);
}

VECTOR_CODE static inline Vector vector_reverse(Vector vector) {
    __m256i quarters = _mm256_shufflehi_epi16(_mm256_shufflelo_epi16((__m256i)vector, 0x1B), 0x1B);
    return (Vector)_mm256_permute4x64_epi64(quarters, 0x1B);
}

/* (a * b + 0x4000) >> 15, with signs. */
VECTOR_CODE static inline Vector rounded_product(Vector a, Vector b) {
    return (Vector)_mm256_mulhrs_epi16((__m256i)a, (__m256i)b);
}

/* Each channel moves by (difference * weight + 16) >> 5, which is one instruction when the two are
 * shifted up by ten bits between them. */
VECTOR_CODE static inline Vector vector_blend(Vector under, Vector over, Vector weight) {
    Vector blue = rounded_product(((over & 0x001F) - (under & 0x001F)) << 5, weight << 5);
    Vector green = rounded_product((over & 0x03E0) - (under & 0x03E0), weight << 5);
    Vector red = rounded_product((over & 0x7C00) - (under & 0x7C00), weight);
    return under + blue + (green << 5) + (red << 10);
}

#include "player/system/draw/path_vector.h"

/* A bit for each of four blocks whose every alpha is `value`. */
VECTOR_CODE static inline uint64_t blocks_of_all(const uint8_t *alpha, char value) {
    __m256i equal =
        _mm256_cmpeq_epi64(_mm256_loadu_si256((const __m256i *)alpha), _mm256_set1_epi8(value));
    return (uint64_t)_mm256_movemask_pd((__m256d)equal);
}

VECTOR_CODE static BlockKinds kinds_of(const uint8_t *alpha, int count) {
    uint64_t solid = 0, clear = 0, wanted = UINT64_MAX >> (64 - count);
    for (int i = (count - 1) / 4 * 4; i >= 0; i -= 4) {
        solid = solid << 4 | blocks_of_all(alpha + i * BLOCK_WIDTH, ALPHA_OPAQUE);
        clear = clear << 4 | blocks_of_all(alpha + i * BLOCK_WIDTH, 0);
    }
    return (BlockKinds){solid & wanted, ~clear & wanted};
}

static bool available(void) {
    return __builtin_cpu_supports("avx2");
}

const DrawPath draw_path_avx2 = {"AVX2",       available,  kinds_of,     copy_runs,
                                 blend_blocks, blend_rows, blend_samples};
#endif
