#include "sprconv/convert.h"

#include "common/file.h"
#include "common/string_pool.h"
#include "sprconv/pipeline.h"

enum { SECTION_COUNT = 5 };

static bool write_markers(ContainerWriter *writer, const PictureOptions *options, Error *error) {
    Buffer names = {0};
    container_add(writer, TAG_SPRITE_MARKERS, (Bytes){0});
    for (size_t i = 0; i < options->markers.count; i++) {
        const MarkerOption *marker = &options->markers.items[i];
        SpriteMarkerRecord record = {string_pool_add(&names, marker->name), marker->frame - 1};
        container_continue(writer, (Bytes){(const void *)&record, sizeof record});
    }
    container_add(writer, TAG_STRINGS, buffer_bytes(&names));
    bool ok = buffer_check(&names, error);
    buffer_free(&names);
    return ok;
}

static bool write_sprite(const SpriteJob *job, const SpritePlan *plan, FILE *stream, Error *error) {
    ContainerWriter writer;
    PictureRecords records = {0};
    container_begin(&writer, stream, SPRITE_FORMAT, SECTION_COUNT);
    container_add(&writer, TAG_SPRITE_HEADER,
                  (Bytes){(const void *)&plan->header, sizeof plan->header});
    bool ok = write_markers(&writer, job->options, error);
    container_add(&writer, TAG_SPRITE_PIXELS, (Bytes){0});
    ok = ok && pipeline_run(job, plan, &writer, &records, error);
    container_add(&writer, TAG_SPRITE_PICTURES,
                  (Bytes){(const void *)records.items, records.count * sizeof *records.items});
    ARRAY_FREE(&records);
    Error later;
    if (container_finish(&writer, &later) || !ok)
        return ok;
    return error_set(error, "%s: %s", job->output, later.message);
}

bool sprite_convert(const SpriteJob *job, Error *error) {
    SpritePlan plan;
    OutputFile output = {0};
    bool ok = plan_make(&plan, job, error) && output_open(&output, job->output, error) &&
              write_sprite(job, &plan, output.stream, error) && output_commit(&output, error);
    output_abandon(&output);
    plan_free(&plan);
    return ok;
}
