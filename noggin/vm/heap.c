/* Small cells come from pages of one size each, and large ones from malloc. */
#include "noggin/vm/heap.h"

enum { PAGE_BYTES = 8192, FIRST_THRESHOLD = 1 << 19, LEAST_SPARE_PAGES = 16 };

struct Page {
    Page *next, *next_roomy;
    FreeCell *free;
    uint32_t cell_size;
    uint32_t used; /* its share of Heap.used */
    uint8_t cells[];
};

enum { PAGE_ROOM = PAGE_BYTES - sizeof(Page) };

struct LargeCell {
    size_t size, index;
    Cell cell;
};

void heap_init(Heap *heap) {
    *heap = (Heap){.black = MARK_SHADE_A,
                   .threshold = FIRST_THRESHOLD,
                   .ceiling = MAX_HEAP_BYTES,
                   .limit = MAX_HEAP_BYTES};
}

static void free_pages(Page *page) {
    for (Page *next; page; page = next) {
        next = page->next;
        free(page);
    }
}

void heap_free(Heap *heap) {
    free_pages(heap->pages);
    free_pages(heap->unswept);
    free_pages(heap->spare);
    for (size_t i = 0; i < heap->large.count; i++)
        free(heap->large.items[i]);
    ARRAY_FREE(&heap->large);
    ARRAY_FREE(&heap->grey);
}

static void *fail_no_memory(Vm *vm) {
    error_format(&vm->fault, "the scripts have run out of memory");
    return NULL;
}

bool heap_claim(Vm *vm, size_t size) {
    Heap *heap = &vm->heap;
    bool fits = heap->used + size <= 2 * heap->limit;
    if (fits)
        heap->used += size;
    heap->wants_poll |=
        heap->used > heap->ceiling || (heap->phase == HEAP_RESTING && heap->used > heap->threshold);
    vm_charge(vm, size / CELL_GRAIN);
    return fits || fail_no_memory(vm);
}

static FreeCell *release_cell(uint8_t *at, size_t size, FreeCell *next) {
    FreeCell *cell = (FreeCell *)at;
    cell->cell.mark = MARK_FREE;
    cell->next = next;
    HEAP_FORBID(cell + 1, size - sizeof *cell);
    (void)size;
    return cell;
}

static Page *new_page(Heap *heap, uint32_t cell_size) {
    Page *page = heap->spare;
    if (page) {
        heap->spare = page->next;
        heap->spare_count--;
    } else if (!(page = malloc(PAGE_BYTES))) {
        return NULL;
    } else {
        *page = (Page){0};
    }
    /* A spare page of the right size is still one whole free list. */
    if (page->cell_size != cell_size) {
        HEAP_ALLOW(page, PAGE_BYTES);
        *page = (Page){.cell_size = cell_size};
        for (size_t i = PAGE_ROOM / cell_size; i-- > 0;)
            page->free = release_cell(page->cells + i * cell_size, cell_size, page->free);
    }
    page->next = heap->pages;
    page->next_roomy = NULL;
    return heap->pages = page;
}

static void *alloc_small(Vm *vm, size_t size, CellKind kind) {
    Heap *heap = &vm->heap;
    size_t class = (size + CELL_GRAIN - 1) / CELL_GRAIN;
    collect_step(vm, PAGE_BYTES);
    if (!heap->roomy[class] && !(heap->roomy[class] = new_page(heap, class * CELL_GRAIN)))
        return fail_no_memory(vm);
    Page *page = heap->roomy[class];
    if (!heap_claim(vm, PAGE_ROOM - page->used))
        return NULL;
    page->used = PAGE_ROOM;
    heap->roomy[class] = page->next_roomy;
    heap->free[class] = page->free;
    return heap_alloc_quickly(heap, size, kind);
}

/* Allocates, or with `old` reallocates. */
static LargeCell *alloc_large(Vm *vm, LargeCell *old, size_t size) {
    Heap *heap = &vm->heap;
    size_t growth = size - (old ? old->size : 0);
    collect_step(vm, growth);
    if (!heap_claim(vm, growth))
        return NULL;
    LargeCell *large = ARRAY_RESERVE(&heap->large, heap->large.count + 1)
                           ? realloc(old, offsetof(LargeCell, cell) + size)
                           : NULL;
    if (!large) {
        heap->used -= growth;
        return fail_no_memory(vm);
    }
    if (growth == size)
        large->index = heap->large.count++;
    large->size = size;
    return heap->large.items[large->index] = large;
}

void *heap_alloc_slowly(Vm *vm, size_t size, CellKind kind) {
    if (size <= LARGEST_SMALL_CELL)
        return alloc_small(vm, size, kind);
    LargeCell *large = alloc_large(vm, NULL, size);
    if (!large)
        return NULL;
    large->cell = (Cell){.kind = kind, .mark = vm->heap.black, .is_large = true};
    return &large->cell;
}

Block *heap_resize(Vm *vm, Block *block, size_t size) {
    LargeCell *large =
        alloc_large(vm, (LargeCell *)((char *)block - offsetof(LargeCell, cell)), size);
    return large ? (Block *)&large->cell : NULL;
}

void heap_begin_sweep(Heap *heap) {
    memset(heap->free, 0, sizeof heap->free);
    memset(heap->roomy, 0, sizeof heap->roomy);
    heap->unswept = heap->pages;
    heap->pages = NULL;
    heap->large_left = heap->large.count;
}

static bool survives(const Heap *heap, Cell *cell) {
    if (UNLIKELY(heap->keeps_all) && cell->mark != MARK_FREE)
        cell->mark = heap->black;
    return cell->mark == heap->black;
}

static void give_back(Heap *heap, size_t size) {
    heap->used -= size;
    heap->swept += size;
}

static void retire_page(Heap *heap, Page *page) {
    if (heap->spare_count > LEAST_SPARE_PAGES + heap->threshold / PAGE_BYTES) {
        free(page);
        return;
    }
    page->next = heap->spare;
    heap->spare = page;
    heap->spare_count++;
}

static void sweep_page(Heap *heap, Page *page) {
    uint32_t size = page->cell_size, live = 0;
    FreeCell *free_cells = NULL;
    for (size_t i = PAGE_ROOM / size; i-- > 0;) {
        uint8_t *at = page->cells + i * size;
        if (survives(heap, (Cell *)at))
            live += size;
        else
            free_cells = release_cell(at, size, free_cells);
    }
    give_back(heap, page->used - live);
    page->used = live;
    page->free = free_cells;
    if (live == 0) {
        retire_page(heap, page);
        return;
    }
    page->next = heap->pages;
    heap->pages = page;
    if (free_cells) {
        page->next_roomy = heap->roomy[size / CELL_GRAIN];
        heap->roomy[size / CELL_GRAIN] = page;
    }
}

/* Returns the steps that it took. */
static size_t sweep_large(Heap *heap, size_t index) {
    LargeCell *large = heap->large.items[index];
    if (survives(heap, &large->cell))
        return 1;
    size_t size = large->size;
    give_back(heap, size);
    heap->large.items[index] = heap->large.items[--heap->large.count];
    heap->large.items[index]->index = index;
    free(large);
    return 8 + size / 1024;
}

bool heap_sweep(Heap *heap, size_t steps) {
    size_t done = 0;
    while (heap->large_left && done < steps)
        done += sweep_large(heap, --heap->large_left);
    for (; heap->unswept && done < steps; done += PAGE_BYTES / 64) {
        Page *page = heap->unswept;
        heap->unswept = page->next;
        sweep_page(heap, page);
    }
    return !heap->large_left && !heap->unswept;
}
