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

static void write_headers(Encoder *encoder, Buffer *out) {
    vorbis_comment comment;
    ogg_packet headers[3];
    vorbis_comment_init(&comment);
    vorbis_analysis_headerout(&encoder->state, &comment, &headers[0], &headers[1], &headers[2]);
    for (size_t i = 0; i < COUNT_OF(headers); i++)
        ogg_stream_packetin(&encoder->ogg, &headers[i]);
    write_pages(&encoder->ogg, ogg_stream_flush, out);
    vorbis_comment_clear(&comment);
}

/* No frames at all end the stream. */
static void write_frames(Encoder *encoder, const float *samples, int count, Buffer *out) {
    int channels = encoder->info.channels;
    float **planes = vorbis_analysis_buffer(&encoder->state, count);
    for (int channel = 0; channel < channels; channel++)
        for (int i = 0; i < count; i++)
            planes[channel][i] = samples[i * channels + channel];
    vorbis_analysis_wrote(&encoder->state, count);
    ogg_packet packet;
    while (vorbis_analysis_blockout(&encoder->state, &encoder->block) == 1 &&
           vorbis_analysis(&encoder->block, &packet) == 0) {
        ogg_stream_packetin(&encoder->ogg, &packet);
        /* Readers cannot tell what to trim from a stream whose only page is also its last. */
        write_pages(&encoder->ogg, packet.packetno == 4 ? ogg_stream_flush : ogg_stream_pageout,
                    out);
    }
}

bool vorbis_encode(const Recording *recording, Buffer *out, Error *error) {
    Encoder encoder = {0};
    vorbis_info_init(&encoder.info);
    bool ok =
        vorbis_encode_init_vbr(&encoder.info, recording->channels, recording->rate, quality) == 0 &&
        vorbis_analysis_init(&encoder.state, &encoder.info) == 0 &&
        vorbis_block_init(&encoder.state, &encoder.block) == 0 &&
        ogg_stream_init(&encoder.ogg, SERIAL_NUMBER) == 0;
    if (ok) {
        write_headers(&encoder, out);
        size_t length = recording_length(recording);
        for (size_t at = 0; at < length; at += BATCH)
            write_frames(&encoder, recording->samples.items + at * recording->channels,
                         length - at < BATCH ? (int)(length - at) : BATCH, out);
        write_frames(&encoder, NULL, 0, out);
    }
    ogg_stream_clear(&encoder.ogg);
    vorbis_block_clear(&encoder.block);
    vorbis_dsp_clear(&encoder.state);
    vorbis_info_clear(&encoder.info);
    return ok ? buffer_check(out, error)
              : error_set(error, "Vorbis cannot hold %d samples a second", recording->rate);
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
