#include "noggin/vm/queue.h"

#include <string.h>

static bool is_before(const Entry *a, const Entry *b) {
    return a->key != b->key ? a->key < b->key : a->serial < b->serial;
}

static void sift_up(Entry *heap, size_t at, Entry entry) {
    for (; at > 0 && is_before(&entry, &heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static bool make_room_in_run(Queue *queue) {
    if (queue->first <= queue->run.count / 2)
        return ARRAY_RESERVE(&queue->run, queue->run.count + 1);
    queue->run.count -= queue->first;
    memmove(queue->run.items, queue->run.items + queue->first, queue->run.count * sizeof(Entry));
    queue->first = 0;
    return true;
}

bool queue_push(Queue *queue, const Entry *entry) {
    if (queue->first == queue->run.count)
        queue->first = queue->run.count = 0;
    if (queue->run.count == 0 || !is_before(entry, &queue->run.items[queue->run.count - 1])) {
        if (queue->run.count == queue->run.capacity && !make_room_in_run(queue))
            return false;
        queue->run.items[queue->run.count++] = *entry;
        return true;
    }
    if (!ARRAY_RESERVE(&queue->heap, queue->heap.count + 1))
        return false;
    sift_up(queue->heap.items, queue->heap.count++, *entry);
    return true;
}

/* Sinks the hole to the bottom, where the last entry most likely belongs. */
static void remove_top(Queue *queue) {
    Entry *heap = queue->heap.items;
    size_t count = --queue->heap.count, at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count && is_before(&heap[child + 1], &heap[child]);
        heap[at] = heap[child];
        at = child;
    }
    sift_up(heap, at, heap[count]);
}

bool queue_pop(Queue *queue, uint64_t last_key, Entry *entry) {
    const Entry *next = queue->first < queue->run.count ? &queue->run.items[queue->first] : NULL;
    bool from_heap = queue->heap.count && (!next || is_before(queue->heap.items, next));
    if (from_heap)
        next = queue->heap.items;
    if (!next || next->key > last_key)
        return false;
    *entry = *next;
    if (from_heap)
        remove_top(queue);
    else
        queue->first++;
    return true;
}

void queue_filter(Queue *queue, bool (*keep)(const void *context, const Entry *entry),
                  const void *context) {
    size_t kept = 0;
    for (size_t i = queue->first; i < queue->run.count; i++)
        if (keep(context, &queue->run.items[i]))
            queue->run.items[kept++] = queue->run.items[i];
    queue->first = 0;
    queue->run.count = kept;

    kept = 0;
    for (size_t i = 0; i < queue->heap.count; i++)
        if (keep(context, &queue->heap.items[i]))
            sift_up(queue->heap.items, kept++, queue->heap.items[i]);
    queue->heap.count = kept;
}

void queue_free(Queue *queue) {
    ARRAY_FREE(&queue->run);
    ARRAY_FREE(&queue->heap);
    queue->first = 0;
}
