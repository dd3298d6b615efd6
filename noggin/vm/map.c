/* Entries stay in the order in which they came. After them is a hash table of twice as many
 * buckets, probed in line. A bucket that names a removed entry keeps its neighbours findable. */
#include "noggin/vm/collections.h"

#include "noggin/vm/strings.h"

typedef struct {
    uint32_t hash; /* 0 for an empty bucket */
    uint32_t entry;
} Bucket;

enum { FIRST_CAPACITY = 4 };

Map *map_new(Vm *vm, Kind item) {
    Map *map = heap_alloc(vm, sizeof *map, CELL_MAP);
    if (map) {
        *map = (Map){.cell = map->cell};
        map->cell.holds_cells = kind_is_cell(item);
    }
    return map;
}

static Bucket *buckets_of(const Map *map) {
    return (Bucket *)(map->entries + map->capacity);
}

static inline bool has_key(Vm *vm, const MapEntry *entry, const String *key) {
    return entry->key == key || (entry->key && entry->key->cell.hash == key->cell.hash &&
                                 string_equal(vm, entry->key, key));
}

MapEntry *map_search(Vm *vm, const Map *map, String *key) {
    if (map->count == 0)
        return NULL;
    if (key->entry < map->used && has_key(vm, &map->entries[key->entry], key))
        return &map->entries[key->entry];
    uint32_t hash = string_hash(vm, key), mask = 2 * map->capacity - 1;
    const Bucket *buckets = buckets_of(map);
    for (uint32_t at = hash & mask; buckets[at].hash; at = (at + 1) & mask) {
        if (buckets[at].hash == hash && has_key(vm, &map->entries[buckets[at].entry], key)) {
            key->entry = buckets[at].entry;
            return &map->entries[key->entry];
        }
        vm_charge(vm, JUMP_WORK);
    }
    return NULL;
}

/* A key that comes back takes its old bucket, so that coming and going leaves no trail. */
static void add_entry(Vm *vm, Map *map, MapEntry entry) {
    uint32_t hash = string_hash(vm, entry.key), mask = 2 * map->capacity - 1, at = hash & mask;
    Bucket *buckets = buckets_of(map);
    while (buckets[at].hash && (buckets[at].hash != hash || map->entries[buckets[at].entry].key)) {
        at = (at + 1) & mask;
        vm_charge(vm, JUMP_WORK);
    }
    buckets[at] = (Bucket){hash, map->used};
    entry.key->entry = map->used;
    map->entries[map->used++] = entry;
}

static bool rebuild(Vm *vm, Map *map) {
    if (map->count >= MAX_ITEMS || map == &vm->blank_map)
        return collection_too_long(vm, &map->cell);
    uint32_t capacity = FIRST_CAPACITY;
    while (capacity <= map->count + map->count / 4)
        capacity *= 2;
    Block *block = heap_alloc(
        vm, sizeof *block + capacity * (sizeof(MapEntry) + 2 * sizeof(Bucket)), CELL_BLOCK);
    if (!block)
        return false;
    if (map->count != map->used)
        collect_scan(vm, &map->cell);
    Map old = *map;
    map->entries = (MapEntry *)block->slots;
    map->capacity = capacity;
    map->used = 0;
    memset(buckets_of(map), 0, 2 * sizeof(Bucket) * capacity);
    for (uint32_t i = 0; i < old.used; i++)
        if (old.entries[i].key)
            add_entry(vm, map, old.entries[i]);
    return true;
}

bool map_set(Vm *vm, Map *map, String *key, Slot value) {
    MapEntry *entry = map_find(vm, map, key);
    if (entry) {
        if (map->cell.holds_cells)
            collect_shade(&vm->heap, entry->value.cell);
        entry->value = value;
        return true;
    }
    if (map->used == map->capacity && !rebuild(vm, map))
        return false;
    add_entry(vm, map, (MapEntry){key, value});
    map->count++;
    return true;
}

void map_remove(Vm *vm, Map *map, String *key) {
    MapEntry *entry = map_find(vm, map, key);
    if (!entry)
        return;
    collect_shade(&vm->heap, &entry->key->cell);
    if (map->cell.holds_cells)
        collect_shade(&vm->heap, entry->value.cell);
    entry->key = NULL;
    map->count--;
}
