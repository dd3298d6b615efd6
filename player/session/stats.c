#include "player/session/stats.h"

#include "common/file.h"
#include "player/system/clock.h"

#include <jansson.h>
#include <math.h>

#define SHORTEST 1e-7
#define BUCKET_RATIO 1.01

void stats_add_frame(Stats *stats, double started, double ended) {
    if (stats->frames++ == 0)
        stats->first_frame_done = ended;
    stats->longest = fmax(stats->longest, ended - started);
    double bucket = ceil(log((ended - started) / SHORTEST) / log(BUCKET_RATIO));
    stats->buckets[(int)double_clamp(bucket, 0, STATS_BUCKETS - 1)]++;
}

/* The time in seconds that this fraction of the frames kept within. */
static double percentile(const Stats *stats, double fraction) {
    double counted = 0;
    int bucket = 0;
    for (; bucket < STATS_BUCKETS - 1; bucket++) {
        counted += stats->buckets[bucket];
        if (counted >= fraction * (double)stats->frames)
            break;
    }
    return fmin(SHORTEST * pow(BUCKET_RATIO, bucket), stats->longest);
}

bool stats_write(const Stats *stats, const Game *game, const char *path, Error *error) {
    // clang-format off
    json_t *json = json_pack("{sI sf sf sf sf sf sf sI sI sI}",
        "frames", (json_int_t)stats->frames,
        "game_seconds", game->time,
        "frame_ms_median", 1000 * percentile(stats, 0.5),
        "frame_ms_p99", 1000 * percentile(stats, 0.99),
        "frame_ms_max", 1000 * stats->longest,
        "first_frame_ms", 1000 * (stats->first_frame_done - stats->launched),
        "scene_load_ms_max", 1000 * game->longest_load_seconds,
        "peak_rss_kb", (json_int_t)process_peak_memory_kb(),
        "code_rss_kb", (json_int_t)process_code_memory_kb(),
        "script_faults", (json_int_t)vm_status(game->vm).faults);
    // clang-format on
    OutputFile output;
    bool ok = json ? output_open(&output, path, error) : error_no_memory(error);
    if (ok) {
        json_dumpf(json, output.stream, JSON_INDENT(2) | JSON_REAL_PRECISION(6));
        fputc('\n', output.stream);
        ok = output_commit(&output, error);
    }
    json_decref(json);
    return ok;
}
