/* Times whole passes over files, in microseconds of processor time: the best of several, taken in
 * turn so that a busy moment hurts all alike. A .spr or .bgs is ours; FFmpeg decodes any other,
 * from packets that are in memory already. */
#include "common/array.h"
#include "common/background.h"
#include "common/cli.h"
#include "common/file.h"
#include "common/folder.h"
#include "common/sprite.h"
#include "tools/media/media_stream.h"

#include <math.h>
#include <time.h>

enum { ROUNDS = 9, MOST_FILES = 8 };

typedef struct Subject {
    bool (*run)(struct Subject *subject, Error *error);
    Arena arena;
    Sprite sprite;
    SpriteDecoder *decoder;
    Background background;
    Image images[2];
    MediaStream media;
    ARRAY_OF(AVPacket *) packets;
    double best;
} Subject;

static bool run_sprite(Subject *subject, Error *error) {
    for (int i = 0; i < subject->sprite.picture_count; i++)
        if (!sprite_decode(subject->decoder, &subject->sprite, i, &subject->images[(i + 1) % 2],
                           &subject->images[i % 2], error))
            return false;
    return true;
}

static bool run_background(Subject *subject, Error *error) {
    for (int i = 0; i < subject->background.strip_count; i++)
        if (!background_decode_strip(&subject->background, i, &subject->images[0], error))
            return false;
    return true;
}

static bool run_peer(Subject *subject, Error *error) {
    MediaStream *media = &subject->media;
    for (size_t i = 0; i < subject->packets.count; i++) {
        int code = avcodec_send_packet(media->codec, subject->packets.items[i]);
        if (code >= 0)
            code = avcodec_receive_frame(media->codec, media->frame);
        if (code < 0 && code != AVERROR(EAGAIN))
            return media_error(error, media->path, "cannot decode it", code);
        av_frame_unref(media->frame);
    }
    return true;
}

static bool open_peer(Subject *subject, const char *path, Error *error) {
    MediaStream *media = &subject->media;
    subject->run = run_peer;
    if (!media_open(media, path, AVMEDIA_TYPE_VIDEO, error))
        return false;
    media->codec->err_recognition = 0; /* our checksums are not timed either */
    for (; av_read_frame(media->format, media->packet) >= 0; av_packet_unref(media->packet))
        if (!ARRAY_PUSH_IN(&subject->arena, &subject->packets, av_packet_clone(media->packet)))
            return error_no_memory(error);
    return true;
}

static bool open_subject(Subject *subject, const char *path, Error *error) {
    subject->best = INFINITY;
    if (!path_has_extension(path, "spr") && !path_has_extension(path, "bgs"))
        return open_peer(subject, path, error);
    Bytes file;
    if (!file_read(path, SPRITE_MAX_BYTES, &subject->arena, &file, error))
        return false;
    const Background *background = &subject->background;
    const Rect *bounds = &subject->sprite.bounds;
    subject->run = path_has_extension(path, "bgs") ? run_background : run_sprite;
    if (subject->run == run_background)
        return background_open(&subject->background, file, error) &&
               image_create(subject->images, STRIP_WIDTH, background->height, background->has_alpha,
                            error);
    return sprite_open(&subject->sprite, file, error) &&
           (subject->decoder = sprite_decoder_create(error)) &&
           image_create(&subject->images[0], bounds->width, bounds->height, true, error) &&
           image_create(&subject->images[1], bounds->width, bounds->height, true, error);
}

static double microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

int main(int argc, char **argv) {
    static Subject subjects[MOST_FILES];
    const int count = int_min(argc - 1, MOST_FILES);
    Error error;
    for (int i = 0; i < count; i++)
        if (!open_subject(&subjects[i], argv[i + 1], &error))
            return cli_fail(argv[0], &error);
    for (int turn = 0; turn < ROUNDS * count; turn++) {
        Subject *subject = &subjects[turn % count];
        double start = microseconds();
        if (!subject->run(subject, &error))
            return cli_fail(argv[0], &error);
        subject->best = fmin(subject->best, microseconds() - start);
    }
    for (int i = 0; i < count; i++)
        printf("%.1f%c", subjects[i].best, i + 1 < count ? ' ' : '\n');
    return EXIT_DONE;
}
