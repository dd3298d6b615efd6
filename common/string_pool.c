#include "common/string_pool.h"

#include "common/text.h"

#include <string.h>

uint32_t string_pool_add(Buffer *pool, const char *text) {
    uint32_t offset = (uint32_t)pool->size;
    buffer_append(pool, text, strlen(text) + 1);
    return offset;
}

bool string_pool_open(Bytes *pool, const Container *container, Error *error) {
    const void *data;
    if (!container_array(container, TAG_STRINGS, 1, &data, &pool->size, error))
        return false;
    pool->data = data;
    for (size_t at = 0; at < pool->size; at++) {
        at += text_valid_length((Bytes){pool->data + at, pool->size - at});
        if (at == pool->size || pool->data[at] != 0)
            return error_set(error, "its names and texts are damaged");
    }
    return true;
}

const char *string_pool_at(Bytes pool, uint32_t offset) {
    bool starts = offset < pool.size && (offset == 0 || pool.data[offset - 1] == 0);
    return starts ? (const char *)pool.data + offset : NULL;
}
