/* The heap and its collector, which marks and sweeps in small steps, paid for by allocation.
 *
 * A cycle keeps whatever could be reached when it began, and whatever is made while it runs. It
 * begins only in collect_poll, so C code may hold new cells while it allocates more. In return,
 * whoever takes a reference out of a cell shades it, whoever moves references about in one scans it
 * first, and a task is scanned before it runs. */
#pragma once

#include "noggin/vm/machine.h"

/* AddressSanitizer is told which small cells are free, as it knows for malloc's. */
#ifdef __SANITIZE_ADDRESS__
void __asan_poison_memory_region(const volatile void *start, size_t size);
void __asan_unpoison_memory_region(const volatile void *start, size_t size);
#define HEAP_FORBID(start, size) __asan_poison_memory_region(start, size)
#define HEAP_ALLOW(start, size) __asan_unpoison_memory_region(start, size)
#else
#define HEAP_FORBID(start, size) ((void)0)
#define HEAP_ALLOW(start, size) ((void)0)
#endif

/* heap.c */

void heap_init(Heap *heap);
void heap_free(Heap *heap);
void *heap_alloc_slowly(Vm *vm, size_t size, CellKind kind);
/* A large block, at another size and perhaps another address. */
Block *heap_resize(Vm *vm, Block *block, size_t size);
/* Counts memory that is not a cell, such as a stack, towards the limit. */
bool heap_claim(Vm *vm, size_t size);
void heap_begin_sweep(Heap *heap);
/* True when all has been swept. */
bool heap_sweep(Heap *heap, size_t steps);

/* A cell of at least 16 bytes in which only the header is set, or NULL if none is at hand. */
static inline void *heap_alloc_quickly(Heap *heap, size_t size, CellKind kind) {
    size_t class = (size + CELL_GRAIN - 1) / CELL_GRAIN;
    if (UNLIKELY(size > LARGEST_SMALL_CELL || !heap->free[class]))
        return NULL;
    FreeCell *cell = heap->free[class];
    HEAP_ALLOW(cell, size);
    heap->free[class] = cell->next;
    cell->cell = (Cell){.kind = kind, .mark = heap->black};
    return cell;
}

static inline void *heap_alloc(Vm *vm, size_t size, CellKind kind) {
    void *cell = heap_alloc_quickly(&vm->heap, size, kind);
    return LIKELY(cell) ? cell : heap_alloc_slowly(vm, size, kind);
}

/* collect.c */

void collect_shade_white(Heap *heap, Cell *cell);
/* Shades everything that a cell refers to, unless that has been done. */
void collect_scan(Vm *vm, Cell *cell);
/* For a list whose items from `index` on have just moved up by one. */
void collect_note_insertion(Vm *vm, const List *list, uint32_t index);
void collect_scan_task(Vm *vm, Task *task);
/* Does the share of a running cycle that so many new bytes pay for. */
void collect_step(Vm *vm, size_t bytes);
/* Begins a cycle if one is due. False when the live cells are past the limit. The running task's
 * registers must have been written back to it. */
bool collect_poll(Vm *vm);

static inline void collect_shade(Heap *heap, Cell *cell) {
    if (cell && (cell->mark & heap->white))
        collect_shade_white(heap, cell);
}

static inline void heap_store(Heap *heap, Slot *slot, Slot value) {
    if (UNLIKELY(heap->white))
        collect_shade(heap, slot->cell);
    *slot = value;
}
