#include "tools/media/picture_writer.h"

#include "tools/media/media_stream.h"
#include "tools/media/palette.h"

#include <errno.h>
#include <libavutil/imgutils.h>
#include <libavutil/opt.h>
#include <math.h>

enum { IO_BUFFER_SIZE = 1 << 16 };

static const struct {
    const char *muxer, *encoder;
    enum AVPixelFormat pixels;
    int ticks; /* in a second */
    const char *options;
} formats[] = {
    [WRITE_PNG] = {"image2pipe", "png", AV_PIX_FMT_RGBA, 1, "pred=up"},
    [WRITE_APNG] = {"apng", "apng", AV_PIX_FMT_RGBA, 1000, "plays=0"},
    [WRITE_GIF] = {"gif", "gif", AV_PIX_FMT_PAL8, 100, "gifflags=0:global_palette=0"},
};

static int write_bytes(void *stream, uint8_t *bytes, int size) {
    return fwrite(bytes, 1, (size_t)size, stream) == (size_t)size ? size : AVERROR(errno);
}

static int64_t seek_bytes(void *stream, int64_t offset, int whence) {
    return fseeko(stream, offset, whence) ? AVERROR(errno) : ftello(stream);
}

static int allocate(PictureWriter *writer, PictureFormat format) {
    avformat_alloc_output_context2(&writer->format, NULL, formats[format].muxer, NULL);
    writer->codec = avcodec_alloc_context3(avcodec_find_encoder_by_name(formats[format].encoder));
    writer->frame = av_frame_alloc();
    writer->packet = av_packet_alloc();
    if (!writer->format || !writer->codec || !writer->frame || !writer->packet ||
        !avformat_new_stream(writer->format, NULL))
        return AVERROR(ENOMEM);
    uint8_t *buffer = av_malloc(IO_BUFFER_SIZE);
    if (buffer)
        writer->format->pb = avio_alloc_context(buffer, IO_BUFFER_SIZE, 1, writer->output.stream,
                                                NULL, write_bytes, seek_bytes);
    if (!writer->format->pb)
        av_free(buffer);
    return writer->format->pb ? 0 : AVERROR(ENOMEM);
}

static int start(PictureWriter *writer, PictureFormat format, int width, int height) {
    AVCodecContext *codec = writer->codec;
    AVStream *stream = writer->format->streams[0];
    codec->width = writer->frame->width = width;
    codec->height = writer->frame->height = height;
    codec->pix_fmt = writer->frame->format = formats[format].pixels;
    codec->time_base = stream->time_base = (AVRational){1, formats[format].ticks};
    AVDictionary *options = NULL; /* the encoder takes its own, and leaves the muxer's */
    int code = av_dict_parse_string(&options, formats[format].options, "=", ":", 0);
    if (code >= 0)
        code = avcodec_open2(codec, NULL, &options);
    if (code >= 0)
        code = avcodec_parameters_from_context(stream->codecpar, codec);
    if (code >= 0)
        code = avformat_write_header(writer->format, &options);
    av_dict_free(&options);
    return code < 0 ? code : av_frame_get_buffer(writer->frame, 0);
}

static bool check(const PictureWriter *writer, int code, Error *error) {
    return code >= 0 || media_error(error, writer->output.path, "cannot write it", code);
}

bool picture_writer_open(PictureWriter *writer, const char *path, PictureFormat format, int width,
                         int height, Error *error) {
    media_silence_log();
    *writer = (PictureWriter){0};
    return output_open(&writer->output, path, error) &&
           check(writer, allocate(writer, format), error) &&
           check(writer, start(writer, format, width, height), error);
}

/* NULL drains the encoder. */
static int encode(PictureWriter *writer, const AVFrame *frame) {
    int code = avcodec_send_frame(writer->codec, frame);
    while (code >= 0 && (code = avcodec_receive_packet(writer->codec, writer->packet)) >= 0) {
        av_packet_rescale_ts(writer->packet, writer->codec->time_base,
                             writer->format->streams[0]->time_base);
        code = av_interleaved_write_frame(writer->format, writer->packet);
    }
    return code == AVERROR(EAGAIN) || code == AVERROR_EOF ? 0 : code;
}

static int64_t ticks_at(const PictureWriter *writer, double seconds) {
    return llround(seconds * writer->codec->time_base.den);
}

bool picture_writer_add(PictureWriter *writer, const Picture *picture, double seconds,
                        Error *error) {
    AVFrame *frame = writer->frame;
    double start_time = writer->seconds;
    writer->seconds += seconds;
    /* A picture that is over within one tick of the format's clock would never be seen. */
    if (ticks_at(writer, start_time) == ticks_at(writer, writer->seconds) && start_time > 0)
        return true;
    writer->seconds = fmax(writer->seconds, av_q2d(writer->codec->time_base));
    writer->last_start = start_time;
    if (!check(writer, av_frame_make_writable(frame), error))
        return false;
    frame->pts = ticks_at(writer, start_time);
    int row_size = picture->width * (int)sizeof(Pixel);
    if (frame->format != AV_PIX_FMT_PAL8)
        av_image_copy_plane(frame->data[0], frame->linesize[0], (const uint8_t *)picture->pixels,
                            row_size, row_size, picture->height);
    else if (!palette_apply(picture, (uint32_t *)frame->data[1], frame->data[0],
                            frame->linesize[0]))
        writer->lost_colours = true;
    return check(writer, encode(writer, frame), error);
}

bool picture_writer_finish(PictureWriter *writer, Error *error) {
    /* No later picture tells the muxer how long the last one lasts. */
    int64_t delay = ticks_at(writer, writer->seconds) - ticks_at(writer, writer->last_start);
    if (writer->codec->codec_id == AV_CODEC_ID_GIF)
        av_opt_set_int(writer->format->priv_data, "final_delay", delay, 0);
    else if (writer->codec->codec_id == AV_CODEC_ID_APNG)
        av_opt_set_q(writer->format->priv_data, "final_delay",
                     av_d2q(writer->seconds - writer->last_start, UINT16_MAX), 0);
    return check(writer, encode(writer, NULL), error) &&
           check(writer, av_write_trailer(writer->format), error) &&
           output_commit(&writer->output, error);
}

void picture_writer_close(PictureWriter *writer) {
    if (writer->format && writer->format->pb) {
        av_freep(&writer->format->pb->buffer);
        avio_context_free(&writer->format->pb);
    }
    avformat_free_context(writer->format);
    avcodec_free_context(&writer->codec);
    av_frame_free(&writer->frame);
    av_packet_free(&writer->packet);
    output_abandon(&writer->output);
    writer->format = NULL;
}

bool picture_write_png(const char *path, const Picture *picture, Error *error) {
    PictureWriter writer;
    bool ok =
        picture_writer_open(&writer, path, WRITE_PNG, picture->width, picture->height, error) &&
        picture_writer_add(&writer, picture, 1, error) && picture_writer_finish(&writer, error);
    picture_writer_close(&writer);
    return ok;
}
