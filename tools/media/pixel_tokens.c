#include "tools/media/pixel_tokens.h"

#include <stdlib.h>

enum { ROOM = TOKEN_COUNT - TOKEN_EXACT - 1, FEWEST_USES = 2 };

/* Estimates. The first pass has no counts, so it goes by the size of each difference alone. */
enum {
    FIRST_PASS_PRICE = 2 * BIT,
    SPELLING_PRICE = 12 * BIT,
    ALPHA_PRICE = 5 * BIT,
    REMEMBER_PRICE = 8 * BIT, /* shared among a correction's uses */
    LEAST_PRICE = BIT / 2
};

/* BIT times the logarithm to base 2, in whole numbers so that every machine chooses alike. */
static int scaled_log(uint32_t value) {
    int whole = 31 - __builtin_clz(value);
    return whole * BIT + (int)(((uint64_t)value * BIT >> whole) - BIT);
}

/* Red and blue are given beside green, since the three mostly change together. */
static void spell(uint32_t correction, uint8_t bytes[SPELLING_SIZE]) {
    uint32_t digits = correction + SPELLING_BIAS, green = digits >> 5 & 31;
    uint32_t alpha = digits >> PACKED_ALPHA_SHIFT & 31;
    bytes[0] = (uint8_t)green;
    bytes[1] = (uint8_t)((((digits >> 10) - green) & 31) | (alpha & 7) << 5);
    bytes[2] = (uint8_t)(((digits - green) & 31) | (alpha >> 3) << 5);
}

static int spelling_price(uint32_t difference) {
    uint32_t digits = difference + SPELLING_BIAS;
    int red = (int)(digits >> 10 & 31), green = (int)(digits >> 5 & 31), blue = (int)(digits & 31);
    return scaled_log((uint32_t)((1 + abs(green - 16)) * (1 + abs(red - green)) *
                                 (1 + abs(blue - green)))) +
           (digits >> PACKED_ALPHA_SHIFT & 31 ? ALPHA_PRICE : 0);
}

static uint32_t choose(const TokenCoder *coder, Packed pixel, Packed prediction, int *price) {
    const uint32_t difference = (pixel - prediction) & PACKED_MASK,
                   whole = pixel | CORRECTION_IS_PIXEL;
    *price = coder->prices[token_slot(difference)];
    if (difference == 0)
        return 0;
    if (*price == 0)
        *price =
            (coder->is_priced ? SPELLING_PRICE : FIRST_PASS_PRICE) + spelling_price(difference);
    int whole_price = coder->prices[token_slot(whole)];
    if (whole_price == 0 || whole_price >= *price)
        return difference;
    *price = whole_price;
    return whole;
}

int token_price(const TokenCoder *coder, Packed pixel, Packed prediction) {
    int price;
    choose(coder, pixel, prediction, &price);
    return price;
}

void token_write(TokenCoder *coder, Packed pixel, Packed prediction) {
    int price;
    const uint32_t correction = choose(coder, pixel, prediction, &price);
    const unsigned slot = token_slot(correction);
    coder->uses[slot]++;
    if (!coder->is_priced && correction) /* let the pixel itself compete, as in a palette */
        coder->uses[token_slot(pixel | CORRECTION_IS_PIXEL)]++;
    uint8_t token = correction ? coder->slot_tokens[slot] : TOKEN_EXACT;
    if (correction && (!token || coder->remembered[token] != correction)) {
        bool remember = coder->prices[slot] && coder->remembered_count < ROOM;
        if (remember) {
            coder->slot_tokens[slot] = (uint8_t)(TOKEN_EXACT + ++coder->remembered_count);
            coder->remembered[coder->slot_tokens[slot]] = correction;
        }
        token = (remember ? TOKEN_REMEMBER : 0) |
                (correction & CORRECTION_IS_PIXEL ? TOKEN_IS_PIXEL : 0);
        uint8_t bytes[SPELLING_SIZE];
        spell(correction, bytes);
        buffer_append(&coder->spellings, bytes, sizeof bytes);
    }
    buffer_append_byte(&coder->tokens, token);
}

/* The first pass counted every pixel twice over. */
static uint32_t fewest_uses_to_remember(const TokenCoder *coder) {
    uint32_t low = FEWEST_USES, high = (uint32_t)coder->tokens.size + low;
    while (low < high) {
        uint32_t middle = (low + high) / 2, count = 0;
        for (int slot = 0; slot < TOKEN_SLOTS; slot++)
            count += coder->uses[slot] >= middle;
        if (count <= ROOM * (coder->is_priced ? 1 : 2))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

void token_coder_restart(TokenCoder *coder) {
    const uint32_t fewest = fewest_uses_to_remember(coder);
    const int total = scaled_log((uint32_t)coder->tokens.size + 1);
    for (int slot = 0; slot < TOKEN_SLOTS; slot++) {
        uint32_t uses = coder->uses[slot];
        coder->prices[slot] =
            uses < fewest
                ? 0
                : (uint8_t)int_clamp(total - scaled_log(uses) + REMEMBER_PRICE / (int)uses,
                                     LEAST_PRICE, UINT8_MAX);
    }
    memset(coder->uses, 0, sizeof coder->uses);
    memset(coder->slot_tokens, 0, sizeof coder->slot_tokens);
    coder->tokens.size = coder->spellings.size = 0;
    coder->remembered_count = 0;
    coder->is_priced = true;
}
