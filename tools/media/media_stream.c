#include "tools/media/media_stream.h"

#include "common/file.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <string.h>

enum { IO_BUFFER_SIZE = 1 << 16 };

/* Formats that are whole in one file. Playlists and network formats are left out. */
static const char allowed_formats[] =
    "avi,mov,matroska,flic,gif,apng,mpeg,mpegts,mpegvideo,asf,flv,ogg,wav,w64,aiff,au,voc,caf,flac,"
    "mp3,aac,image2,png_pipe,jpeg_pipe,bmp_pipe,gif_pipe,tiff_pipe,webp_pipe,pcx_pipe";

static void set_log_level(void) {
    av_log_set_level(AV_LOG_QUIET);
}

void media_silence_log(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, set_log_level);
}

bool media_error(Error *error, const char *path, const char *what, int code) {
    return error_set(error, "%s: %s: %s", path, what, av_err2str(code));
}

bool media_check_size(int64_t width, int64_t height, int max_side, Error *error) {
    if (width > max_side || height > max_side)
        return error_set(
            error, "it is too large, at %" PRId64 "x%" PRId64 ": the limit is %d pixels a side",
            width, height, max_side);
    return width * height <= MEDIA_MAX_PIXELS ||
           error_set(error,
                     "it is too large, at %" PRId64 "x%" PRId64 ": the limit is %d pixels in all",
                     width, height, MEDIA_MAX_PIXELS);
}

static bool check_outline(MediaStream *media, Error *error) {
    media->outline = media_outline(media->file, media->file_size);
    if (media->file_size == 0)
        return error_set(error, "the file is empty");
    if (media->outline.is_animated_webp)
        return error_set(error,
                         "an animated WebP cannot be read. Save it as an animated PNG or WebM");
    return media_check_size(media->outline.width, media->outline.height, MEDIA_MAX_SIDE, error) &&
           (media->outline.length <= media->file_size ||
            error_set(error, "the file is cut off after %" PRIu64 " bytes", media->file_size));
}

static int read_bytes(void *opaque, uint8_t *into, int size) {
    const MediaStream *media = opaque;
    size_t count = fread(into, 1, (size_t)size, media->file);
    if (count && count < (size_t)size && media->outline.lacks_padding)
        into[count++] = 0;
    return count ? (int)count : ferror(media->file) ? AVERROR(EIO) : AVERROR_EOF;
}

static int64_t seek_bytes(void *opaque, int64_t offset, int whence) {
    const MediaStream *media = opaque;
    if (whence & AVSEEK_SIZE)
        return (int64_t)media->file_size;
    return fseeko(media->file, offset, whence & ~AVSEEK_FORCE) ? AVERROR(errno)
                                                               : ftello(media->file);
}

static bool open_format(MediaStream *media, Error *error) {
    uint8_t *buffer = av_malloc(IO_BUFFER_SIZE);
    if (buffer)
        media->io =
            avio_alloc_context(buffer, IO_BUFFER_SIZE, 0, media, read_bytes, NULL, seek_bytes);
    if (!media->io)
        av_free(buffer);
    if (!media->io || !(media->format = avformat_alloc_context()))
        return error_no_memory(error);
    media->format->pb = media->io;

    media->format->error_recognition = AV_EF_EXPLODE;

    /* FFmpeg never sees the name, so it goes by the contents alone. */
    bool is_tga = media->outline.is_tga;
    AVDictionary *options = NULL;
    int code = av_dict_set(&options, "format_whitelist", allowed_formats, 0);
    if (code >= 0)
        code = av_dict_set(&options, "protocol_whitelist", "none", 0);
    if (code >= 0)
        code = avformat_open_input(&media->format, is_tga ? "file.tga" : "",
                                   is_tga ? av_find_input_format("image2") : NULL, &options);
    av_dict_free(&options);
    if (code == AVERROR(ENOMEM))
        return error_no_memory(error);
    return code >= 0 || error_set(error, "this is not a picture, video or sound that can be read: "
                                         "it is another kind of file, or its header is damaged");
}

/* FFmpeg decodes a little to learn about the streams, which for a picture would double the work. */
static bool find_streams(MediaStream *media, Error *error) {
    if (media->outline.width > 0 && media->format->nb_streams > 0)
        return true;
    unsigned count = media->format->nb_streams;
    AVDictionary **options = av_calloc(count + 1, sizeof(AVDictionary *));
    int code = options ? 0 : AVERROR(ENOMEM);
    for (unsigned i = 0; code >= 0 && i < count; i++)
        code = av_dict_set_int(&options[i], "max_pixels", MEDIA_MAX_PIXELS, 0);
    if (code >= 0)
        code = avformat_find_stream_info(media->format, options);
    for (unsigned i = 0; options && i < count; i++)
        av_dict_free(&options[i]);
    av_free(options);
    return code >= 0 || error_set(error, "the file is damaged: %s", av_err2str(code));
}

static bool choose_stream(MediaStream *media, enum AVMediaType type, Error *error) {
    for (unsigned i = 0; i < media->format->nb_streams; i++) {
        AVStream *stream = media->format->streams[i];
        if (!media->stream && stream->codecpar->codec_type == type &&
            !(stream->disposition & AV_DISPOSITION_ATTACHED_PIC))
            media->stream = stream;
        else
            stream->discard = AVDISCARD_ALL;
    }
    media->absent = !media->stream;
    return media->stream ||
           error_set(error, "it holds no %s", type == AVMEDIA_TYPE_VIDEO ? "pictures" : "sound");
}

/* FFmpeg's own VP8 and VP9 decoders drop WebM's alpha. */
static const AVCodec *find_decoder(enum AVCodecID id) {
    if (id == AV_CODEC_ID_VP8 || id == AV_CODEC_ID_VP9)
        return avcodec_find_decoder_by_name(id == AV_CODEC_ID_VP8 ? "libvpx" : "libvpx-vp9");
    return avcodec_find_decoder(id);
}

static bool open_codec(MediaStream *media, Error *error) {
    const AVCodecParameters *parameters = media->stream->codecpar;
    const AVCodec *decoder = find_decoder(parameters->codec_id);
    if (!decoder)
        return error_set(error, "FFmpeg cannot decode its codec (%s)",
                         av_fourcc2str(parameters->codec_tag));
    if (!media_check_size(parameters->width, parameters->height, MEDIA_MAX_SIDE, error))
        return false;
    media->codec = avcodec_alloc_context3(decoder);
    media->packet = av_packet_alloc();
    media->frame = av_frame_alloc();
    if (!media->codec || !media->packet || !media->frame ||
        avcodec_parameters_to_context(media->codec, parameters) < 0)
        return error_no_memory(error);
    media->codec->pkt_timebase = media->stream->time_base;
    media->codec->max_pixels = MEDIA_MAX_PIXELS;
    /* When strict, the TIFF decoder refuses any tag that it does not know. */
    media->codec->err_recognition =
        decoder->id == AV_CODEC_ID_TIFF ? 0 : AV_EF_CRCCHECK | AV_EF_EXPLODE;
    media->codec->flags |= AV_CODEC_FLAG_BITEXACT;
    int code = avcodec_open2(media->codec, decoder, NULL);
    return code >= 0 || error_set(error, "its header is damaged: %s", av_err2str(code));
}

/* FFmpeg takes a read that failed for damage, or for the end of the file. */
static bool check_reads(const MediaStream *media, Error *error) {
    return !ferror(media->file) || error_set(error, "cannot read it: %s", strerror(EIO));
}

bool media_open(MediaStream *media, const char *path, enum AVMediaType type, Error *error) {
    media_silence_log();
    *media = (MediaStream){.path = path};
    media->file = file_open(path, &media->file_size, error);
    if (!media->file)
        return false;
    bool ok = check_outline(media, error) && open_format(media, error) &&
              find_streams(media, error) && choose_stream(media, type, error) &&
              open_codec(media, error);
    bool was_read = check_reads(media, error);
    if (ok && was_read)
        return true;
    media->absent &= was_read;
    media_close(media);
    return error_prefix(error, "%s", path);
}

/* FFmpeg steps over the damaged parts of an AVI, but the index still lists them. */
static bool lost_packets(const MediaStream *media) {
    return strcmp(media->format->iformat->name, "avi") == 0 &&
           media->codec->codec_type == AVMEDIA_TYPE_VIDEO &&
           media->packets_read < avformat_index_get_entries_count(media->stream);
}

int media_next_packet(MediaStream *media) {
    AVPacket *packet = media->packet;
    int code;
    do {
        av_packet_unref(packet);
        code = av_read_frame(media->format, packet);
    } while (code >= 0 && (packet->stream_index != media->stream->index || packet->size == 0));
    return ferror(media->file) ? AVERROR(EIO) : code;
}

/* Gives the decoder the stream's next packet, or tells it that there are no more. */
static int feed_decoder(MediaStream *media) {
    int code = media_next_packet(media);
    if (code == AVERROR_EOF)
        return lost_packets(media) ? AVERROR_INVALIDDATA : avcodec_send_packet(media->codec, NULL);
    media->packets_read++;
    return code < 0 ? code : avcodec_send_packet(media->codec, media->packet);
}

MediaStep media_next(MediaStream *media, Error *error) {
    int code;
    while ((code = avcodec_receive_frame(media->codec, media->frame)) == AVERROR(EAGAIN))
        if ((code = feed_decoder(media)) < 0)
            break;
    if (code == AVERROR_EOF)
        return MEDIA_END;
    if (code >= 0 &&
        (media->frame->decode_error_flags || media->frame->flags & AV_FRAME_FLAG_CORRUPT))
        code = AVERROR_INVALIDDATA;
    if (code >= 0) {
        media->frames_read++;
        return MEDIA_FRAME;
    }
    if (ferror(media->file) || code == AVERROR(ENOMEM))
        media_error(error, media->path, "cannot read it", code);
    else if (media->frames_read == 0)
        media_error(error, media->path, "the file is damaged, or in a form that FFmpeg cannot read",
                    code);
    else
        error_set(error, "%s: the file is damaged after frame %" PRId64 ": %s", media->path,
                  media->frames_read, av_err2str(code));
    return MEDIA_FAILED;
}

const int32_t *media_display_matrix(const MediaStream *media) {
    const AVFrameSideData *data = av_frame_get_side_data(media->frame, AV_FRAME_DATA_DISPLAYMATRIX);
    return (const void *)(data ? data->data
                               : av_stream_get_side_data(media->stream, AV_PKT_DATA_DISPLAYMATRIX,
                                                         NULL));
}

double media_frame_due(const MediaStream *media, double *origin, double expected) {
    if (media->frame->best_effort_timestamp == AV_NOPTS_VALUE)
        return expected;
    double due =
        (double)media->frame->best_effort_timestamp * av_q2d(media->stream->time_base) - *origin;
    if (media->frames_read == 1 || !(media->format->iformat->flags & AVFMT_TS_DISCONT) ||
        (due > expected - 0.5 && due < expected + 10))
        return due;
    *origin += due - expected;
    return expected;
}

void media_close(MediaStream *media) {
    av_frame_free(&media->frame);
    av_packet_free(&media->packet);
    avcodec_free_context(&media->codec);
    avformat_close_input(&media->format);
    if (media->io)
        av_freep(&media->io->buffer);
    avio_context_free(&media->io);
    if (media->file)
        fclose(media->file);
    *media = (MediaStream){.absent = media->absent};
}
