/* Turns each pixel and its prediction into a token, and prices the choices. The encoder goes over a
 * picture more than once, and each pass is priced by what the pass before it used. */
#pragma once

#include "common/buffer.h"
#include "common/pixel_format.h"

enum { TOKEN_SLOT_BITS = 14, TOKEN_SLOTS = 1 << TOKEN_SLOT_BITS, BIT = 8 /* as a price */ };

/* Corrections are counted by their hash. Two that share a slot cost a little room, and no more.
 * A zeroed one is ready for the first pass. */
typedef struct {
    uint32_t uses[TOKEN_SLOTS];
    uint8_t prices[TOKEN_SLOTS]; /* 0 for one that is too rare to remember */
    uint8_t slot_tokens[TOKEN_SLOTS];
    uint32_t remembered[TOKEN_COUNT];
    int remembered_count;
    bool is_priced;
    Buffer tokens, spellings;
} TokenCoder;

static inline unsigned token_slot(uint32_t correction) {
    return correction * 0x9E3779B1u >> (32 - TOKEN_SLOT_BITS);
}

int token_price(const TokenCoder *coder, Packed pixel, Packed prediction);
void token_write(TokenCoder *coder, Packed pixel, Packed prediction);
/* Prices corrections by their use so far, and forgets what was written. */
void token_coder_restart(TokenCoder *coder);
