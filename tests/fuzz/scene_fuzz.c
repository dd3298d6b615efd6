/* A compiled scene with its paths and tile maps: the reader, and then the game. */
#include "common/scene_file.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/sample.h"

static void write_and_read_again(const SceneFile *scene, Arena *arena) {
    Buffer copy = {0};
    SceneFile again;
    Error error;
    require(scene_file_write(&copy, scene, &error));
    require(scene_file_open(&again, buffer_bytes(&copy), arena, &error));
    require(again.object_count == scene->object_count && again.map_count == scene->map_count);
    buffer_free(&copy);
}

MUTATE_BEHIND_CHECKSUMS

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    SceneFile scene;
    Session session;
    if (scene_file_open(&scene, (Bytes){data, size}, &arena, &(Error){0})) {
        write_and_read_again(&scene, &arena);
        if (sample_open(&session, sample_with(ASSET_SCENE, "main", (Bytes){data, size}), NULL)) {
            sample_play(&session);
            sample_close(&session);
        }
    }
    arena_free(&arena);
    return 0;
}
