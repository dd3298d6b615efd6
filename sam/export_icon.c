#include "sam/export_icon.h"

#include "common/text.h"
#include "tools/media/picture_source.h"
#include "tools/media/picture_writer.h"

#include <libswscale/swscale.h>

/* The most that Windows takes. */
enum { ICON_SIDE = 256, LARGEST_SOURCE = 8192 };

static bool find_icon(const char *folder, const char **path, Arena *arena, Error *error) {
    static const char kinds[] = "png tga bmp jpg jpeg tif tiff webp pcx gif ico";
    FolderEntries entries;
    if (!folder_list(folder, arena, &entries, error))
        return false;
    const char *found = NULL, *unusable = NULL;
    for (const FolderEntry *entry = entries.items; entry < entries.items + entries.count; entry++) {
        if (entry->is_folder || !text_same_word(path_stem(arena, entry->name), "icon"))
            continue;
        if (!text_has_word(kinds, path_extension(entry->name)))
            unusable = entry->path;
        else if (!found || path_has_extension(entry->name, "png"))
            found = entry->path;
    }
    if (unusable && !found)
        return error_set(error, "%s: sam cannot read this kind of picture. Save it as icon.png",
                         unusable);
    if (found)
        *path = found;
    return true;
}

/* Scaled with straight alpha, the colour of clear pixels would seep into the edges. */
static void weigh_by_alpha(Picture *picture, bool undo) {
    for (Pixel *pixel = picture->pixels; pixel < picture->pixels + picture_area(picture); pixel++) {
        int alpha = pixel->channel[ALPHA];
        for (int i = RED; i <= BLUE; i++) {
            int level = pixel->channel[i];
            level = undo && alpha ? level * 255 / alpha : level * alpha / 255;
            pixel->channel[i] = (uint8_t)int_min(level, 255);
        }
    }
}

static bool fit(Picture *source, Picture *icon, Error *error) {
    int longest = int_max(source->width, source->height);
    int width = int_max(1, source->width * ICON_SIDE / longest);
    int height = int_max(1, source->height * ICON_SIDE / longest);
    /* A spare row, since the scaler may write a little past the end. */
    if (!picture_resize(icon, ICON_SIDE, ICON_SIDE + 1, error))
        return false;
    icon->height = ICON_SIDE;
    struct SwsContext *scaler = sws_getContext(
        source->width, source->height, AV_PIX_FMT_RGBA, width, height, AV_PIX_FMT_RGBA,
        SWS_AREA | SWS_FULL_CHR_H_INT | SWS_FULL_CHR_H_INP | SWS_ACCURATE_RND, NULL, NULL, NULL);
    if (!scaler)
        return error_set(error, "the icon cannot be scaled. Make it %d by %d", ICON_SIDE,
                         ICON_SIDE);
    weigh_by_alpha(source, false);
    Pixel *corner = picture_at(icon, (ICON_SIDE - width) / 2, (ICON_SIDE - height) / 2);
    sws_scale(scaler, (const uint8_t *[4]){source->pixels->channel},
              (int[4]){source->width * (int)sizeof(Pixel)}, 0, source->height,
              (uint8_t *[4]){corner->channel}, (int[4]){ICON_SIDE * sizeof(Pixel)});
    sws_freeContext(scaler);
    weigh_by_alpha(icon, true);
    return true;
}

bool export_icon_write(const char *folder, const char *fallback, const char *output, Arena *arena,
                       Error *error) {
    const char *path = fallback;
    if (!find_icon(folder, &path, arena, error))
        return false;
    PictureOptions options = {0};
    PictureSource source;
    Picture icon = {0};
    bool ok = picture_source_open(&source, path, &options, LARGEST_SOURCE, error) &&
              picture_source_next(&source, error) == MEDIA_FRAME &&
              fit(&source.picture, &icon, error) && picture_write_png(output, &icon, error);
    picture_source_close(&source);
    picture_free(&icon);
    return ok;
}
