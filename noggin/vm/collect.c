/* Marking, and the pace of a cycle. heap.h gives the rules that the rest of the VM keeps. */
#include "noggin/vm/heap.h"
#include "noggin/vm/task.h"

enum {
    BYTES_A_STEP = 4,  /* a cycle takes a step for so many new bytes */
    MOST_STEPS = 4096, /* at once, unless the allocation itself takes far longer */
    BYTES_A_LONG_STEP = 256,
    SLOTS_AT_ONCE = 128, /* of a long list or map */
    LEAST_GROWTH = 1 << 19,
};

void collect_shade_white(Heap *heap, Cell *cell) {
    if (cell->kind <= CELL_STRING) {
        cell->mark = heap->black;
        return;
    }
    cell->mark = MARK_GREY;
    if (heap->grey.count < heap->grey.capacity || ARRAY_RESERVE(&heap->grey, heap->grey.count + 1))
        heap->grey.items[heap->grey.count++] = (GreyCell){cell, UINT32_MAX};
    else
        heap->keeps_all = true;
}

static void shade_slots(Heap *heap, const Layout *layout, const Slot *slots) {
    for (uint32_t i = 0; i < layout->cell_count; i++)
        collect_shade(heap, slots[layout->cells[i].index].cell);
}

/* Shades a cell's storage, and gives how many of its slots may refer to other cells. */
static uint32_t open_cell(Vm *vm, Cell *cell) {
    Heap *heap = &vm->heap;
    if (cell->kind == CELL_STRUCT)
        return vm->layouts[cell->layout].cell_count;
    if (cell->kind == CELL_MAP) {
        Map *map = (Map *)cell;
        if (map->entries)
            collect_shade(heap, cell_around(map->entries));
        return map->used;
    }
    if (cell->kind == CELL_LIST) {
        List *list = (List *)cell;
        if (list->items - cell->dropped != (Slot *)(list + 1))
            collect_shade(heap, cell_around(list->items - cell->dropped));
        return cell->holds_cells ? list->count : 0;
    }
    collect_shade(heap, cell_around(((String *)cell)->bytes));
    return 0;
}

static void shade_range(Vm *vm, Cell *cell, uint32_t from, uint32_t to) {
    Heap *heap = &vm->heap;
    for (uint32_t i = from; i < to; i++) {
        if (cell->kind == CELL_STRUCT) {
            collect_shade(heap,
                          ((Struct *)cell)->slots[vm->layouts[cell->layout].cells[i].index].cell);
        } else if (cell->kind == CELL_LIST) {
            collect_shade(heap, ((List *)cell)->items[i].cell);
        } else if (((Map *)cell)->entries[i].key) {
            collect_shade(heap, &((Map *)cell)->entries[i].key->cell);
            if (cell->holds_cells)
                collect_shade(heap, ((Map *)cell)->entries[i].value.cell);
        }
    }
}

void collect_scan(Vm *vm, Cell *cell) {
    if (!vm->heap.white || !(cell->mark & (vm->heap.white | MARK_GREY)))
        return;
    shade_range(vm, cell, 0, open_cell(vm, cell));
    cell->mark = vm->heap.black;
}

/* A scan stops only at a multiple of SLOTS_AT_ONCE, so only an item there can have passed it. */
void collect_note_insertion(Vm *vm, const List *list, uint32_t index) {
    if (!vm->heap.white || !list->cell.holds_cells || list->cell.mark != MARK_GREY)
        return;
    for (uint32_t i = (index / SLOTS_AT_ONCE + 1) * SLOTS_AT_ONCE; i < list->count;
         i += SLOTS_AT_ONCE)
        collect_shade(&vm->heap, list->items[i].cell);
}

/* Going down from the end means that removing an item moves none out of sight. */
static size_t scan_next_grey(Vm *vm) {
    Heap *heap = &vm->heap;
    GreyCell *grey = &heap->grey.items[heap->grey.count - 1];
    Cell *cell = grey->cell;
    uint32_t to = cell->mark == MARK_GREY ? open_cell(vm, cell) : 0;
    if (to > grey->left)
        to = grey->left;
    uint32_t from = grey->left = to ? (to - 1) / SLOTS_AT_ONCE * SLOTS_AT_ONCE : 0;
    if (from == 0) {
        heap->grey.count--;
        cell->mark = heap->black;
    }
    shade_range(vm, cell, from, to);
    return 1 + to - from;
}

static size_t scan_task(Vm *vm, Task *task) {
    size_t steps = 4;
    if (task->status == TASK_FREE || task->scanned == vm->heap.cycle)
        return steps;
    task->scanned = vm->heap.cycle;
    const Function *function = NULL;
    for (Frame frame = frame_innermost(task); frame.base; frame = frame_caller(frame), steps += 4) {
        if (frame.base == frame.variables) {
            collect_scan(vm, cell_around(frame.variables));
            break;
        }
        if (!function || frame.pc < function->code || frame.pc >= function[1].code)
            function = &vm->functions[program_function_at(&vm->program, frame.pc - vm->code)];
        collect_shade(&vm->heap, cell_around(frame.variables));
        shade_slots(&vm->heap, &function->frame, frame.base);
    }
    return steps;
}

void collect_scan_task(Vm *vm, Task *task) {
    if (vm->heap.white)
        scan_task(vm, task);
}

/* True when all has been marked. */
static bool mark(Vm *vm, size_t steps) {
    Heap *heap = &vm->heap;
    for (size_t done = 0; done < steps;) {
        if (heap->grey.count) {
            done += scan_next_grey(vm);
        } else if (heap->next_task < vm->tasks.count) {
            done += scan_task(vm, vm->tasks.items[heap->next_task++]);
        } else if (heap->next_instance < vm->instances.count) {
            collect_shade(heap, (Cell *)vm->instances.items[heap->next_instance++]->variables);
            done += 2;
        } else {
            return true;
        }
    }
    return false;
}

static void end_cycle(Heap *heap) {
    size_t live = heap->used_at_start > heap->swept ? heap->used_at_start - heap->swept : 0;
    heap->phase = HEAP_RESTING;
    heap->keeps_all = false;
    heap->threshold = live + (live > LEAST_GROWTH ? live : LEAST_GROWTH);
    if (heap->used < heap->limit / 2)
        heap->ceiling = heap->limit;
}

static void advance(Vm *vm, size_t steps) {
    Heap *heap = &vm->heap;
    if (heap->phase == HEAP_MARKING && mark(vm, steps)) {
        heap->phase = HEAP_SWEEPING;
        heap->white = 0;
        memset(vm->cursors, 0, sizeof vm->cursors);
        heap_begin_sweep(heap);
    } else if (heap->phase == HEAP_SWEEPING && heap_sweep(heap, steps)) {
        end_cycle(heap);
    }
}

void collect_step(Vm *vm, size_t bytes) {
    size_t steps = bytes / BYTES_A_STEP;
    advance(vm, steps < MOST_STEPS ? steps : MOST_STEPS + bytes / BYTES_A_LONG_STEP);
}

static void begin_cycle(Vm *vm) {
    Heap *heap = &vm->heap;
    heap->phase = HEAP_MARKING;
    heap->white = heap->black;
    heap->black ^= MARK_SHADE_A | MARK_SHADE_B;
    heap->cycle++;
    heap->next_task = heap->next_instance = heap->swept = 0;
    heap->used_at_start = heap->used;
    if (vm->running)
        scan_task(vm, vm->running);
}

static void finish_cycle(Vm *vm) {
    while (vm->heap.phase != HEAP_RESTING)
        advance(vm, SIZE_MAX / 2);
}

bool collect_poll(Vm *vm) {
    Heap *heap = &vm->heap;
    heap->wants_poll = false;
    if (heap->used <= heap->ceiling) {
        if (heap->phase == HEAP_RESTING && heap->used > heap->threshold)
            begin_cycle(vm);
        return true;
    }
    finish_cycle(vm);
    begin_cycle(vm);
    finish_cycle(vm);
    vm_charge(vm, heap->used);
    size_t margin = heap->limit / 8;
    if (heap->used + margin <= heap->ceiling)
        return true;
    /* What the culprit has filled may stay full, and the other tasks must still have room. */
    if (heap->used + 2 * margin < 2 * heap->limit)
        heap->ceiling = heap->used + 2 * margin;
    return vm_fail(vm, "the scripts are using too much memory: the limit is %zu MB",
                   heap->limit >> 20);
}
