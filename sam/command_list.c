#include "common/pak.h"
#include "common/scene_file.h"
#include "sam/commands.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

static uint64_t kilobytes(uint64_t bytes) {
    return (bytes + 1023) / 1024;
}

static json_t *describe_scene(const PakEntry *entry, const SceneFile *scene, SceneFacts facts) {
    json_t *needs = json_array();
    bool failed = false;
    for (size_t i = 0; i < scene->need_count; i++)
        failed |= json_array_append_new(needs, json_pack("{ss ss}", "kind",
                                                         asset_kind_noun(scene->needs[i].kind),
                                                         "name", scene->needs[i].name)) != 0;
    return json_pack("{ss ss sI sI sI so}", "name", failed ? NULL : entry->name, "language",
                     entry->language, "objects", (json_int_t)scene->object_count, "memory",
                     (json_int_t)facts.memory, "memory_kb", (json_int_t)kilobytes(facts.memory),
                     "needs", needs);
}

static bool add_scene(json_t *scenes, const PakEntry *entry, Bytes bytes, Arena *arena,
                      Error *error) {
    SceneFile scene;
    SceneFacts facts;
    if (!scene_file_open(&scene, bytes, arena, error))
        return false;
    if (entry->facts.size < sizeof facts)
        return error_set(error, "its facts are missing");
    memcpy(&facts, entry->facts.data, sizeof facts);
    return json_array_append_new(scenes, describe_scene(entry, &scene, facts)) == 0 ||
           error_no_memory(error);
}

/* Reads the asset too, so that a title which lists is whole. */
static bool add_entry(json_t *title, Pak *pak, const PakEntry *entry, Error *error) {
    Arena arena = {0};
    Bytes bytes;
    bool ok = pak_read(pak, entry, &arena, &bytes, error) &&
              (entry->kind != ASSET_SCENE ||
               add_scene(json_object_get(title, "scenes"), entry, bytes, &arena, error) ||
               error_prefix(error, "%s: scene '%s'", pak_path(pak), entry->name));
    arena_free(&arena);
    if (!ok)
        return false;
    json_t *asset =
        json_pack("{ss ss ss sI}", "kind", asset_kind_noun(entry->kind), "name", entry->name,
                  "language", entry->language, "bytes", (json_int_t)entry->size);
    return json_array_append_new(json_object_get(title, "assets"), asset) == 0 ||
           error_no_memory(error);
}

static json_t *describe(Pak *pak, Error *error) {
    const TitleFacts *facts = pak_title(pak);
    json_t *title =
        json_pack("{ss ss ss ss ss ss s{si si} si s[] s[]}", "id", facts->id, "name", facts->name,
                  "start", facts->start, "language", facts->language, "intro", facts->intro,
                  "outro", facts->outro, "stage", "width", facts->stage_width, "height",
                  facts->stage_height, "budget_kb", SCENE_BUDGET_KB, "scenes", "assets");
    bool ok = title || error_no_memory(error);
    for (size_t i = 0; ok && i < pak_entry_count(pak); i++)
        ok = add_entry(title, pak, pak_entry(pak, i), error);
    if (ok)
        return title;
    json_decref(title);
    return NULL;
}

static uint64_t number_in(const json_t *object, const char *key) {
    return (uint64_t)json_integer_value(json_object_get(object, key));
}

static void print_name(const char *name, const char *language) {
    printf(*language ? "  %s (%s)\n" : "  %s%s\n", *name ? name : "(standard)", language);
}

static void print_tables(const Pak *pak, const json_t *scenes) {
    const TitleFacts *title = pak_title(pak);
    printf("%s (%s): %dx%d, in %s, starting at '%s'\n", title->name, title->id, title->stage_width,
           title->stage_height, title->language, title->start);
    printf("\n%-10s %10s  %s\n", "Kind", "Bytes", "Name");
    for (size_t i = 0; i < pak_entry_count(pak); i++) {
        const PakEntry *entry = pak_entry(pak, i);
        printf("%-10s %10" PRIu64, asset_kind_noun(entry->kind), entry->size);
        print_name(entry->name, entry->language);
    }
    printf("\n%10s %10s %8s  %s\n", "Memory", "Of budget", "Objects", "Scene");
    for (size_t i = 0; i < json_array_size(scenes); i++) {
        const json_t *scene = json_array_get(scenes, i);
        uint64_t memory = number_in(scene, "memory_kb");
        printf("%7" PRIu64 " KB %9" PRIu64 "%% %8" PRIu64, memory, memory * 100 / SCENE_BUDGET_KB,
               number_in(scene, "objects"));
        print_name(json_string_value(json_object_get(scene, "name")),
                   json_string_value(json_object_get(scene, "language")));
    }
}

int command_list(int argc, char **argv) {
    bool as_json = false;
    const CliOption options[] = {{"json", 0, NULL, "print JSON", .flag = &as_json}};
    Cli cli = {"sam list",
               "Usage: sam list X.pak [--json]\n"
               "Checks a built title, and shows its assets and each scene's memory.\n",
               options,
               COUNT_OF(options),
               .fewest_operands = 1,
               .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    Error error;
    Pak *pak = pak_open(cli.operands[0], &error);
    json_t *title = pak ? describe(pak, &error) : NULL;
    if (title && as_json) {
        json_dumpf(title, stdout, JSON_INDENT(2));
        putchar('\n');
    } else if (title) {
        print_tables(pak, json_object_get(title, "scenes"));
    }
    int status = title ? EXIT_DONE : cli_fail(cli.program, &error);
    json_decref(title);
    pak_close(pak);
    return status;
}
