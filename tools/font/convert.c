#include "tools/font/convert.h"

#include "common/bitmap_font.h"
#include "common/file.h"
#include "common/text.h"
#include "tools/media/picture_source.h"

#include <string.h>
#include <utf8proc.h>

enum { LIST_LIMIT = 64 << 10, SHEET_MAX_SIDE = 8192 };

const char *font_sheet_path(const char *source, Arena *arena, Error *error) {
    FolderEntries files;
    const char *folder = path_folder(arena, source), *stem = path_stem(arena, source),
               *found = NULL;
    if (!((folder && stem) || error_no_memory(error)) || !folder_list(folder, arena, &files, error))
        return NULL;
    for (const FolderEntry *file = files.items; file < files.items + files.count; file++) {
        const char *other = path_stem(arena, file->name);
        if (!other) {
            error_no_memory(error);
            return NULL;
        }
        if (!text_same_word(other, stem) ||
            !(path_has_extension(file->name, "tga") || path_has_extension(file->name, "png")))
            continue;
        if (found) {
            error_format(error, "%s: both %s and %s could be its letters", source, found,
                         file->path);
            return NULL;
        }
        found = file->path;
    }
    if (!found)
        error_format(error, "%s: there is no %s.tga or %s.png beside it", source, stem, stem);
    return found;
}

typedef struct {
    int32_t character;
    int column, row, line;
} Listed;

typedef struct {
    const char *source, *sheet_path;
    Arena arena;
    ARRAY_OF(Listed) letters;
    int columns, rows;
    ARRAY_OF(BitmapGlyph) glyphs;
    Buffer colour, alpha;
} Job;

static const char *spelling(int32_t character, char text[5]) {
    text[utf8proc_encode_char(character, (uint8_t *)text)] = '\0';
    return text;
}

static bool list_letter(Job *job, Listed letter, Error *error) {
    char text[5];
    if (utf8proc_category(letter.character) == UTF8PROC_CATEGORY_MN)
        return error_set(
            error,
            "%s:%d: U+%04X is a mark that joins another letter, which a bitmap font cannot do",
            job->source, letter.line, (unsigned)letter.character);
    for (size_t i = 0; i < job->letters.count; i++)
        if (job->letters.items[i].character == letter.character)
            return error_set(error, "%s:%d: '%s' is already on line %d", job->source, letter.line,
                             spelling(letter.character, text), job->letters.items[i].line);
    job->columns = int_max(job->columns, letter.column + 1);
    job->rows = letter.row + 1;
    return ARRAY_PUSH_IN(&job->arena, &job->letters, letter) || error_no_memory(error);
}

/* Spaces and blank lines count for nothing, since nobody can see them. */
static bool read_list(Job *job, Error *error) {
    Bytes text;
    uint8_t *composed;
    if (!file_read_text(job->source, LIST_LIMIT, &job->arena, &text, error))
        return false;
    if (utf8proc_map(text.data, (ptrdiff_t)text.size, &composed,
                     UTF8PROC_COMPOSE | UTF8PROC_STABLE | UTF8PROC_NLF2LF | UTF8PROC_STRIPCC |
                         UTF8PROC_IGNORE) < 0)
        return error_no_memory(error);
    bool ok = true;
    Listed next = {.line = 1};
    for (const uint8_t *at = composed; ok && *at;) {
        at += utf8proc_iterate(at, -1, &next.character);
        if (next.character == '\n') {
            next = (Listed){.row = job->rows, .line = next.line + 1};
        } else if (utf8proc_category(next.character) != UTF8PROC_CATEGORY_ZS) {
            ok = list_letter(job, next, error);
            next.column++;
        }
    }
    free(composed);
    return ok && (job->rows > 0 || error_set(error, "%s: it lists no characters", job->source));
}

static bool column_shows(const Picture *sheet, Rect cell, int x) {
    for (int y = cell.y; y < cell.y + cell.height; y++)
        if (picture_at(sheet, x, y)->channel[ALPHA] >> 3)
            return true;
    return false;
}

/* A letter is as wide as its ink, and as tall as its cell. */
static bool cut_letter(Job *job, const Picture *sheet, Listed letter, Error *error) {
    int width = sheet->width / job->columns, height = sheet->height / job->rows;
    Rect cell = {letter.column * width, letter.row * height, width, height};
    int left = cell.x, right = cell.x + width;
    while (left < right && !column_shows(sheet, cell, left))
        left++;
    while (left < right && !column_shows(sheet, cell, right - 1))
        right--;
    char text[5];
    if (left == right)
        return error_set(error, "%s:%d: nothing is painted for '%s', in row %d and column %d of %s",
                         job->source, letter.line, spelling(letter.character, text), letter.row + 1,
                         letter.column + 1, job->sheet_path);
    BitmapGlyph glyph = {(uint32_t)letter.character, (uint32_t)(right - left),
                         (uint32_t)job->alpha.size};
    for (int y = cell.y; y < cell.y + height; y++)
        for (int x = left; x < right; x++) {
            Pixel pixel = *picture_at(sheet, x, y);
            Colour colour = pixel.channel[ALPHA] >> 3 ? pixel_colour(pixel) : 0;
            buffer_append(&job->colour, &colour, sizeof colour);
            buffer_append_byte(&job->alpha, pixel.channel[ALPHA] >> 3);
        }
    return ARRAY_PUSH_IN(&job->arena, &job->glyphs, glyph) || error_no_memory(error);
}

static bool check_sheet(const Job *job, const Picture *sheet, Error *error) {
    if (sheet->width % job->columns || sheet->height % job->rows)
        return error_set(
            error, "%s: %dx%d pixels do not divide into the %d columns and %d rows that %s lists",
            job->sheet_path, sheet->width, sheet->height, job->columns, job->rows, job->source);
    if (int_max(sheet->width / job->columns, sheet->height / job->rows) > BITMAP_FONT_MAX_SIDE)
        return error_set(error, "%s: a letter's cell may be at most %d pixels each way",
                         job->sheet_path, BITMAP_FONT_MAX_SIDE);
    if (picture_is_opaque(sheet))
        return error_set(error,
                         "%s: nothing in it is clear. Save it with alpha, or give it a key colour",
                         job->sheet_path);
    return true;
}

static bool write_font(Job *job, const Picture *sheet, const char *output, Error *error) {
    bool ok = check_sheet(job, sheet, error);
    for (size_t i = 0; ok && i < job->letters.count; i++)
        ok = cut_letter(job, sheet, job->letters.items[i], error);
    if (!ok || !buffer_check(&job->colour, error) || !buffer_check(&job->alpha, error))
        return false;
    qsort(job->glyphs.items, job->glyphs.count, sizeof(BitmapGlyph), bitmap_glyph_compare);
    BitmapFont font = {sheet->height / job->rows,        job->glyphs.items, job->glyphs.count,
                       (const Colour *)job->colour.data, job->alpha.data,   job->alpha.size};
    Buffer file = {0};
    ok = bitmap_font_write(&font, &file, error) && file_write(output, buffer_bytes(&file), error);
    buffer_free(&file);
    return ok;
}

bool font_convert(const char *source, const char *output, Error *error) {
    Job job = {.source = source};
    PictureOptions options = {0};
    PictureSource sheet = {0};
    bool ok = read_list(&job, error) &&
              (job.sheet_path = font_sheet_path(source, &job.arena, error)) &&
              picture_options_read(&options, job.sheet_path, FOR_SPRITES, error) &&
              picture_source_open(&sheet, job.sheet_path, &options, SHEET_MAX_SIDE, error) &&
              picture_source_next(&sheet, error) == MEDIA_FRAME &&
              write_font(&job, &sheet.picture, output, error);
    picture_source_close(&sheet);
    picture_options_free(&options);
    buffer_free(&job.colour);
    buffer_free(&job.alpha);
    arena_free(&job.arena);
    return ok;
}
