#include "tools/media/audio_vorbis.h"

#include "common/file.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisenc.h>
#include <vorbis/vorbisfile.h>

enum { BATCH = 4096, SERIAL_NUMBER = 1, LARGEST_COPY = 128 << 20 };

static const float quality = 0.4f;

typedef struct {
    vorbis_info info;
    vorbis_dsp_state state;
    vorbis_block block;
    ogg_stream_state ogg;
} Encoder;

static void write_pages(ogg_stream_state *ogg, int (*next_page)(ogg_stream_state *, ogg_page *),
                        Buffer *out) {
    ogg_page page;
    while (next_page(ogg, &page)) {
        buffer_append(out, page.header, (size_t)page.header_len);
        buffer_append(out, page.body, (size_t)page.body_len);
    }
}

static bool write_headers(Encoder *encoder, Buffer *out) {
    vorbis_comment comment;
    ogg_packet headers[3];
    vorbis_comment_init(&comment);
    bool ok = vorbis_analysis_headerout(&encoder->state, &comment, &headers[0], &headers[1],
                                        &headers[2]) == 0;
    for (size_t i = 0; ok && i < COUNT_OF(headers); i++)
        ok = ogg_stream_packetin(&encoder->ogg, &headers[i]) == 0;
    write_pages(&encoder->ogg, ogg_stream_flush, out);
    vorbis_comment_clear(&comment);
    return ok;
}

/* No frames at all end the stream. */
static bool write_frames(Encoder *encoder, const float *samples, int count, Buffer *out) {
    int channels = encoder->info.channels;
    float **planes = vorbis_analysis_buffer(&encoder->state, count);
    for (int channel = 0; channel < channels; channel++)
        for (int i = 0; i < count; i++)
            planes[channel][i] = samples[i * channels + channel];
    int status = vorbis_analysis_wrote(&encoder->state, count);
    while (status >= 0 &&
           (status = vorbis_analysis_blockout(&encoder->state, &encoder->block)) == 1) {
        ogg_packet packet;
        if (vorbis_analysis(&encoder->block, &packet) != 0 ||
            ogg_stream_packetin(&encoder->ogg, &packet) != 0)
            return false;
        /* Readers cannot tell what to trim from a stream whose only page is also its last. */
        write_pages(&encoder->ogg, packet.packetno == 4 ? ogg_stream_flush : ogg_stream_pageout,
                    out);
    }
    return status == 0;
}

static bool write_stream(Encoder *encoder, const Recording *recording, Buffer *out) {
    bool ok = vorbis_analysis_init(&encoder->state, &encoder->info) == 0 &&
              vorbis_block_init(&encoder->state, &encoder->block) == 0 &&
              ogg_stream_init(&encoder->ogg, SERIAL_NUMBER) == 0 && write_headers(encoder, out);
    size_t length = recording_length(recording);
    for (size_t at = 0; ok && at < length; at += BATCH)
        ok = write_frames(encoder, recording->samples.items + at * recording->channels,
                          length - at < BATCH ? (int)(length - at) : BATCH, out);
    return ok && write_frames(encoder, NULL, 0, out) && !out->failed;
}

bool vorbis_encode(const Recording *recording, Buffer *out, Error *error) {
    Encoder encoder = {0};
    vorbis_info_init(&encoder.info);
    bool ok =
        vorbis_encode_init_vbr(&encoder.info, recording->channels, recording->rate, quality) == 0 ||
        error_set(error, "Vorbis cannot hold %d samples a second", recording->rate);
    ok = ok && (write_stream(&encoder, recording, out) || error_no_memory(error));
    ogg_stream_clear(&encoder.ogg);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.state);
    vorbis_info_clear(&encoder.info);
    return ok;
}

/* 0 unless the file is one Vorbis stream of the recording's own rate and channels. */
static int64_t streamable_length(const Recording *recording, const MediaStream *media) {
    OggVorbis_File vorbis;
    if (media->codec->codec_id != AV_CODEC_ID_VORBIS || media->format->nb_streams != 1 ||
        media->file_size > LARGEST_COPY || ov_fopen(media->path, &vorbis) != 0)
        return 0;
    const vorbis_info *info = ov_info(&vorbis, 0);
    bool fits = ov_streams(&vorbis) == 1 && info->rate == recording->rate &&
                info->channels == recording->channels;
    int64_t length = fits ? ov_pcm_total(&vorbis, 0) : 0;
    ov_clear(&vorbis);
    return length < (int64_t)recording_length(recording) + recording->rate ? length : 0;
}

bool vorbis_copy_or_encode(Recording *recording, const char *source, Buffer *out, Error *error) {
    MediaStream media;
    if (!media_open(&media, source, AVMEDIA_TYPE_AUDIO, error))
        return false;
    int64_t length = streamable_length(recording, &media);
    media_close(&media);
    if (length <= 0)
        return vorbis_encode(recording, out, error) || error_prefix(error, "%s", source);
    Arena arena = {0};
    Bytes contents;
    bool ok = file_read(source, LARGEST_COPY, &arena, &contents, error);
    if (ok)
        buffer_append(out, contents.data, contents.size);
    arena_free(&arena);
    return ok && (recording_resize(recording, (size_t)length) || error_no_memory(error));
}
