/* Eight pixels at a time, on any 64-bit ARM processor. */
#include "player/system/draw/path.h"

#ifdef __aarch64__
#include <arm_neon.h>

#define VECTOR_CODE
enum { LANES = 8 };
typedef uint16_t Vector __attribute__((vector_size(2 * LANES)));

static inline Vector vector_from_bytes(const uint8_t *bytes) {
    return (Vector)vmovl_u8(vld1_u8(bytes));
}

/* A vector is one block, so the first and the last are the same. */
static inline Vector vector_from_blocks(const Colour *first, const Colour *last) {
    (void)last;
    return (Vector)vld1q_u16(first);
}

static inline Vector vector_from_alpha_blocks(const uint8_t *first, const uint8_t *last) {
    (void)last;
    return vector_from_bytes(first);
}

static inline void vector_to_blocks(Colour *first, Colour *last, Vector vector) {
    (void)last;
    vst1q_u16(first, (uint16x8_t)vector);
}

static inline Vector vector_from_pairs(const uint32_t *pairs, int half) {
    uint16x8_t first = vreinterpretq_u16_u32(vld1q_u32(pairs));
    uint16x8_t second = vreinterpretq_u16_u32(vld1q_u32(pairs + LANES / 2));
    return (Vector)(half ? vuzp2q_u16(first, second) : vuzp1q_u16(first, second));
}

static inline Vector vector_reverse(Vector vector) {
    uint16x8_t halves = vrev64q_u16((uint16x8_t)vector);
    return (Vector)vextq_u16(halves, halves, LANES / 2);
}

/* (difference * weight + 16) >> 5, in one rounding shift. */
static inline Vector channel_move(Vector under, Vector over, Vector weight) {
    return (Vector)vrshrq_n_s16((int16x8_t)((over - under) * weight), 5);
}

/* A move may be negative, but the sum of the colour and all three is right all the same. */
static inline Vector vector_blend(Vector under, Vector over, Vector weight) {
    return under + channel_move(under & 31, over & 31, weight) +
           (channel_move(under >> 5 & 31, over >> 5 & 31, weight) << 5) +
           (channel_move(under >> 10, over >> 10, weight) << 10);
}

#include "player/system/draw/path_vector.h"

const DrawPath draw_path_neon = {"NEON",       NULL,       plain_kinds_of, copy_runs,
                                 blend_blocks, blend_rows, blend_samples};
#endif
