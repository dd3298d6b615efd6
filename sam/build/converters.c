#include "sam/build/converters.h"

#include "common/background.h"
#include "common/file.h"
#include "common/folder.h"
#include "common/os.h"
#include "common/sprite.h"
#include "sprconv/convert.h"
#include "tools/bgconv/convert.h"
#include "tools/font/convert.h"
#include "tools/media/audio_convert.h"
#include "tools/media/picture_files.h"

#include <libavcodec/avcodec.h>
#include <libavutil/intreadwrite.h>
#include <string.h>

/* Made by mk/sam.mk: STANDARD_FONT and CONVERTERS_CHECKSUM. */
#include <sam_settings.h>

enum { FONT_LIMIT = 64 << 20 };

static bool read_output(Conversion *conversion, Bytes *bytes, Error *error) {
    return file_read(conversion->output, SIZE_MAX, conversion->arena, bytes, error);
}

/* Looking for options that are not there would list a folder once for each file in it. */
static bool read_options(const TitleFile *source, OptionsUse use, PictureOptions *options,
                         Error *error) {
    for (size_t i = 0; i < source->companions.count; i++)
        if (path_is_options(source->companions.items[i]))
            return picture_options_read(options, source->path, use, error);
    return true;
}

static bool convert_animation(Conversion *conversion, Error *error) {
    PictureOptions options = {0};
    const SpriteJob job = {conversion->source->path, conversion->output, &options, .threads = 1};
    bool ok = read_options(conversion->source, FOR_SPRITES, &options, error) &&
              sprite_convert(&job, error);
    picture_options_free(&options);
    Bytes bytes;
    Sprite sprite;
    if (!ok || !read_output(conversion, &bytes, error) || !sprite_open(&sprite, bytes, error))
        return false;
    size_t decoded = image_memory(sprite.bounds.width, sprite.bounds.height, true);
    conversion->picture = (PictureFacts){sprite.width, sprite.height, sprite.bounds,
                                         (uint32_t)decoded, (uint32_t)sprite.picture_count};
    for (int i = 0; i < sprite.marker_count; i++) {
        const char *name = sprite_marker(&sprite, i).name;
        buffer_append(&conversion->markers, name, strlen(name) + 1);
    }
    return true;
}

static bool convert_background(Conversion *conversion, Error *error) {
    PictureOptions options = {0};
    bool ok = read_options(conversion->source, FOR_BACKGROUNDS, &options, error) &&
              background_convert(conversion->source->path, conversion->output, &options, error);
    picture_options_free(&options);
    Bytes bytes;
    Background picture;
    if (!ok || !read_output(conversion, &bytes, error) || !background_open(&picture, bytes, error))
        return false;
    conversion->picture =
        (PictureFacts){picture.width, picture.height, (Rect){0, 0, picture.width, picture.height},
                       (uint32_t)image_memory(STRIP_WIDTH, picture.height, picture.has_alpha),
                       (uint32_t)picture.strip_count};
    return true;
}

static AudioSource audio_source(const TitleFile *file) {
    return (AudioSource){file->kind, file->path, file->companions.items, file->companions.count};
}

static bool convert_audio(Conversion *conversion, Error *error) {
    const AudioSource source = audio_source(conversion->source);
    return audio_convert(&source, conversion->output, &conversion->facts, error);
}

/* A font is packed as it came, so a cut-off one is caught here: its directory lists its tables. */
static bool convert_font(Conversion *conversion, Error *error) {
    enum { HEADER = 12, ROW = 16 };
    const char *path = conversion->source->path;
    Bytes font;
    if (!file_read(path, FONT_LIMIT, conversion->arena, &font, error))
        return false;
    if (font.size == 0)
        return error_set(error, "%s: the file is empty", path);
    if (font.size >= 4 && memcmp(font.data, "\0\1\0\0", 4) != 0 &&
        memcmp(font.data, "OTTO", 4) != 0 && memcmp(font.data, "true", 4) != 0)
        return error_set(error, "%s: this is not a TrueType or OpenType font", path);
    size_t end = HEADER + (font.size < HEADER ? 0 : (size_t)AV_RB16(font.data + 4) * ROW);
    bool is_whole = end > HEADER && end <= font.size;
    for (size_t at = HEADER; is_whole && at < end; at += ROW)
        is_whole =
            (uint64_t)AV_RB32(font.data + at + 8) + AV_RB32(font.data + at + 12) <= font.size;
    return is_whole ? file_write(conversion->output, font, error)
                    : error_set(error, "%s: the file is cut off", path);
}

static bool convert_bitmap_font(Conversion *conversion, Error *error) {
    return font_convert(conversion->source->path, conversion->output, error);
}

#define convert_none NULL

static const struct {
    AssetKind kind;
    bool (*convert)(Conversion *conversion, Error *error);
} converters[] = {
#define TITLE_FILE(kind, folders, extensions, converter) {ASSET_##kind, convert_##converter},
#include "common/title_files.def"
#undef TITLE_FILE
};

bool converter_exists(const TitleFile *source) {
    return source->row >= 0 && converters[source->row].convert;
}

bool converter_run(Conversion *conversion, Error *error) {
    return converters[conversion->source->row].convert(conversion, error) &&
           buffer_check(&conversion->facts, error) && buffer_check(&conversion->markers, error);
}

static bool add_input(TitleNames *inputs, const char *path, Arena *arena, Error *error) {
    return (path && ARRAY_PUSH_IN(arena, inputs, path)) || error_no_memory(error);
}

static bool add_frames(TitleNames *inputs, const char *folder, Arena *arena, Error *error) {
    FolderEntries frames;
    bool ok = pictures_in_folder(folder, arena, &frames, error);
    for (size_t i = 0; ok && i < frames.count; i++)
        ok = add_input(inputs, frames.items[i].path, arena, error);
    return ok;
}

bool converter_inputs(const TitleFile *source, Arena *arena, TitleNames *inputs, Error *error) {
    if (!(source->is_folder ? add_frames : add_input)(inputs, source->path, arena, error))
        return false;
    const AudioSource song = audio_source(source);
    const char *sound_font = NULL;
    bool ok = source->kind != ASSET_SONG || audio_sound_font(&song, arena, &sound_font, error);
    for (size_t i = 0; ok && i < source->companions.count; i++)
        ok = add_input(inputs, source->companions.items[i], arena, error);
    return ok && (!sound_font || add_input(inputs, sound_font, arena, error));
}

const char *converter_version(Arena *arena) {
    return arena_format(arena, "%s %s %u", CONVERTERS_CHECKSUM, av_version_info(),
                        avcodec_version());
}

TitleFile converter_standard_font(Arena *arena) {
    int row = 0;
    while (converters[row].convert != convert_font)
        row++;
    const char *beside =
        os_path_is_absolute(STANDARD_FONT) ? NULL : path_beside_program(arena, STANDARD_FONT);
    const char *path = beside ? beside : STANDARD_FONT;
    return (TitleFile){ASSET_FONT, "", "", path, path_name(path), row, .is_folder = false};
}
