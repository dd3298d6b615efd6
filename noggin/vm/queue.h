/* A priority queue of things to do. Most arrive in order, and those cost nothing to sort.
 * A zeroed Queue is empty; its owner frees it with queue_free. */
#pragma once

#include "common/array.h"

typedef struct {
    uint64_t key, serial; /* the least goes first */
    uint64_t subject;
    uint32_t family;
} Entry;

typedef struct {
    ARRAY_OF(Entry) run, heap; /* those that came in order, and the rest */
    size_t first;              /* of the run */
} Queue;

bool queue_push(Queue *queue, const Entry *entry);
/* Takes the first entry, if its key is at most `last_key`. */
bool queue_pop(Queue *queue, uint64_t last_key, Entry *entry);
void queue_filter(Queue *queue, bool (*keep)(const void *context, const Entry *entry),
                  const void *context);
void queue_free(Queue *queue);

static inline size_t queue_count(const Queue *queue) {
    return queue->run.count - queue->first + queue->heap.count;
}
