#include "tools/media/picture_source.h"

#include "tools/media/picture_files.h"

#include <string.h>

bool picture_source_open(PictureSource *source, const char *path, const PictureOptions *options,
                         int max_side, Error *error) {
    *source = (PictureSource){
        .path = path, .options = options, .max_side = max_side, .key.options = options->key};
    if (!folder_exists(path))
        return ARRAY_PUSH_IN(&source->arena, &source->files, (FolderEntry){.path = path}) ||
               error_no_memory(error);
    if (options->cell_width)
        return error_set(error, "%s: a grid cuts up one picture, but this is a folder", path);
    return pictures_in_folder(path, &source->arena, &source->files, error);
}

/* The next picture of the file that is open, or else of the next file. */
static MediaStep read_files(PictureSource *source, Picture *picture, Error *error) {
    PictureReader *reader = &source->reader;
    MediaStep step = reader->media.file ? picture_reader_next(reader, picture, error) : MEDIA_END;
    if (step != MEDIA_END || source->next_file == source->files.count)
        return step;
    picture_reader_close(reader);
    int max_side = source->options->cell_width ? MEDIA_MAX_SIDE : source->max_side;
    return picture_reader_open(reader, source->files.items[source->next_file++].path, max_side,
                               error)
               ? picture_reader_next(reader, picture, error)
               : MEDIA_FAILED;
}

static bool is_invisible(const Picture *picture) {
    for (size_t i = 0; i < picture_area(picture); i++)
        if (picture->pixels[i].channel[ALPHA])
            return false;
    return true;
}

static bool shows_real_alpha(const PictureReader *reader, const Picture *picture) {
    return !is_invisible(picture) && (reader->doubtful_alpha || !picture_is_opaque(picture));
}

/* An invisible picture may be a real one, as at the start of a fade. Only the rest can tell. */
static bool look_for_alpha(PictureSource *source, Error *error) {
    PictureSource scout = {
        .options = source->options, .max_side = source->max_side, .files = source->files};
    MediaStep step;
    while ((step = read_files(&scout, &scout.picture, error)) == MEDIA_FRAME)
        if (shows_real_alpha(&scout.reader, &scout.picture))
            break;
    picture_source_close(&scout);
    source->alpha = step == MEDIA_FRAME ? ALPHA_REAL : ALPHA_PADDING;
    return step != MEDIA_FAILED;
}

static bool mend_alpha(PictureSource *source, Picture *picture, Error *error) {
    if (!source->reader.doubtful_alpha || !is_invisible(picture))
        return true;
    if (source->alpha == ALPHA_UNKNOWN && !look_for_alpha(source, error))
        return false;
    for (size_t i = 0; source->alpha == ALPHA_PADDING && i < picture_area(picture); i++)
        picture->pixels[i].channel[ALPHA] = 255;
    return true;
}

static bool check_picture(PictureSource *source, const Picture *picture, Error *error) {
    if (source->reader.media.frames_read > 1 &&
        (source->files.count > 1 || source->options->cell_width))
        return error_set(error, "this is an animation, but %s must be one still picture",
                         source->files.count > 1 ? "each file in a folder" : "a sheet");
    if (source->width == 0) {
        source->width = picture->width;
        source->height = picture->height;
    }
    return (picture->width == source->width && picture->height == source->height) ||
           error_set(error, "picture %d is %dx%d, but the first is %dx%d. All must be one size",
                     source->count + 1, picture->width, picture->height, source->width,
                     source->height);
}

static MediaStep read_picture(PictureSource *source, Picture *picture, Error *error) {
    MediaStep step = read_files(source, picture, error);
    if (step != MEDIA_FRAME)
        return step;
    if (!mend_alpha(source, picture, error))
        return MEDIA_FAILED;
    if (check_picture(source, picture, error) &&
        colour_key_apply(&source->key, picture, source->reader.is_lossy, error))
        return MEDIA_FRAME;
    error_prefix(error, "%s", source->reader.media.path);
    return MEDIA_FAILED;
}

static void cut_cell(PictureSource *source, int index) {
    Picture *cell = &source->picture;
    int columns = source->sheet.width / cell->width;
    for (int y = 0; y < cell->height; y++)
        memcpy(picture_at(cell, 0, y),
               picture_at(&source->sheet, index % columns * cell->width,
                          index / columns * cell->height + y),
               (size_t)cell->width * sizeof(Pixel));
}

/* Empty cells at the end of a sheet are left over, not frames. */
static bool read_sheet(PictureSource *source, Error *error) {
    Picture *sheet = &source->sheet;
    int width = source->options->cell_width, height = source->options->cell_height;
    MediaStep step;
    while ((step = read_picture(source, sheet, error)) == MEDIA_FRAME)
        continue;
    if (step == MEDIA_FAILED)
        return false;
    if (sheet->width % width || sheet->height % height)
        return error_set(error, "%s: a sheet of %dx%d does not divide into cells of %dx%d pixels",
                         source->path, sheet->width, sheet->height, width, height);
    if (!picture_resize(&source->picture, width, height, error))
        return false;
    source->cell_count = sheet->width / width * (sheet->height / height);
    for (; source->cell_count > 1; source->cell_count--) {
        cut_cell(source, source->cell_count - 1);
        if (!is_invisible(&source->picture))
            break;
    }
    return true;
}

static MediaStep read_cell(PictureSource *source, Error *error) {
    if (source->count == 0 && !read_sheet(source, error))
        return MEDIA_FAILED;
    if (source->count == source->cell_count)
        return MEDIA_END;
    cut_cell(source, source->count);
    return MEDIA_FRAME;
}

MediaStep picture_source_next(PictureSource *source, Error *error) {
    bool is_sheet = source->options->cell_width > 0;
    MediaStep step =
        is_sheet ? read_cell(source, error) : read_picture(source, &source->picture, error);
    source->count += step == MEDIA_FRAME;
    source->is_timed = !is_sheet && source->files.count == 1 && !source->reader.is_still;
    source->time = source->reader.time;
    return step;
}

double picture_source_progress(const PictureSource *source) {
    const MediaStream *media = &source->reader.media;
    if (source->is_timed)
        return double_clamp((double)avio_tell(media->io) / (double)media->file_size, 0, 1);
    return source->count / (source->cell_count ? source->cell_count : (double)source->files.count);
}

void picture_source_close(PictureSource *source) {
    picture_reader_close(&source->reader);
    picture_free(&source->sheet);
    picture_free(&source->picture);
    arena_free(&source->arena);
}
