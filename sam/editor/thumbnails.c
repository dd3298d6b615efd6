#include "sam/editor/panes.h"

#include "sam/edit/asset_preview.h"

#include <math.h>
#include <string.h>

enum { ICON_SIZE = 32, ICON_TOP = 9, NOUN_TOP = ICON_TOP + ICON_SIZE + 5, CHECK_SIZE = 8 };

GdkPixbuf *picture_on_checks(const Picture *picture, int width, int height) {
    g_autoptr(GdkPixbuf) source =
        gdk_pixbuf_new_from_data((const guchar *)picture->pixels, GDK_COLORSPACE_RGB, true, 8,
                                 picture->width, picture->height, picture->width * 4, NULL, NULL);
    double scale = fmin(1, fmin((double)width / picture->width, (double)height / picture->height));
    int shown_width = MAX(1, (int)(picture->width * scale)),
        shown_height = MAX(1, (int)(picture->height * scale));
    g_autoptr(GdkPixbuf) small =
        gdk_pixbuf_scale_simple(source, shown_width, shown_height, GDK_INTERP_BILINEAR);
    g_autoptr(GdkPixbuf) clear = gdk_pixbuf_new(GDK_COLORSPACE_RGB, true, 8, width, height);
    gdk_pixbuf_fill(clear, 0);
    gdk_pixbuf_copy_area(small, 0, 0, shown_width, shown_height, clear, (width - shown_width) / 2,
                         (height - shown_height) / 2);
    return gdk_pixbuf_composite_color_simple(clear, width, height, GDK_INTERP_NEAREST, 255,
                                             CHECK_SIZE, 0xD8D8D8, 0xC8C8C8);
}

const PakEntry *preview_entry(const Editor *editor, AssetKind kind, const char *name) {
    if (!editor->preview)
        return NULL;
    const char *language = pak_title(editor->preview)->language;
    g_autofree char *idle = g_strconcat(name, "/idle", NULL);
    const PakEntry *entry = kind == ASSET_SPRITE
                                ? pak_find(editor->preview, ASSET_ANIMATION, idle, language)
                                : pak_find(editor->preview, kind, name, language);
    for (size_t i = 0; !entry && kind == ASSET_SPRITE && i < pak_entry_count(editor->preview);
         i++) {
        const PakEntry *other = pak_entry(editor->preview, i);
        if (other->kind == ASSET_ANIMATION && strncmp(other->name, idle, strlen(name) + 1) == 0)
            entry = other;
    }
    return entry;
}

/* A script, a scene and a sprite may all be "ball", so a tile says which it is. */
static GdkPixbuf *with_noun(GdkPixbuf *tile, AssetKind kind) {
    cairo_surface_t *surface = gdk_cairo_surface_create_from_pixbuf(tile, 1, NULL);
    cairo_t *cairo = cairo_create(surface);
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cairo);
    g_autofree char *markup =
        g_strdup_printf("<span font='Sans 10px'>%s</span>", asset_kind_noun(kind));
    pango_layout_set_markup(layout, markup, -1);
    pango_layout_set_width(layout, THUMBNAIL_SIZE * PANGO_SCALE);
    pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    cairo_set_source_rgb(cairo, 1, 1, 1);
    cairo_move_to(cairo, 0, NOUN_TOP);
    pango_cairo_show_layout(cairo, layout);
    GdkPixbuf *result = gdk_pixbuf_get_from_surface(surface, 0, 0, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return result;
}

static GdkPixbuf *draw_icon(AssetKind kind) {
    static const char *const icons[ASSET_KIND_COUNT] = {
        [ASSET_SCENE] = "video-display-symbolic",
        [ASSET_SCRIPT] = "text-x-generic-symbolic",
        [ASSET_SOUND] = "audio-speakers-symbolic",
        [ASSET_LINE] = "audio-input-microphone-symbolic",
        [ASSET_SONG] = "audio-x-generic-symbolic",
        [ASSET_MOVIE] = "video-x-generic-symbolic",
        [ASSET_EFFECT] = "starred-symbolic",
        [ASSET_FONT] = "font-x-generic-symbolic",
        [ASSET_TEXT] = "accessories-dictionary-symbolic"};
    static const guint32 tiles[ASSET_KIND_COUNT] = {[ASSET_SCENE] = 0x5B7FD6FF,
                                                    [ASSET_SCRIPT] = 0x3C9C6EFF,
                                                    [ASSET_SOUND] = 0xD9822BFF,
                                                    [ASSET_LINE] = 0xC95F7EFF,
                                                    [ASSET_SONG] = 0x8E63C9FF};
    g_autoptr(GdkPixbuf) tile =
        gdk_pixbuf_new(GDK_COLORSPACE_RGB, true, 8, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
    gdk_pixbuf_fill(tile, tiles[kind] ? tiles[kind] : 0x8A9099FF);
    g_autoptr(GtkIconInfo) info = gtk_icon_theme_lookup_icon(
        gtk_icon_theme_get_default(), icons[kind] ? icons[kind] : "image-x-generic-symbolic",
        ICON_SIZE, GTK_ICON_LOOKUP_FORCE_SIZE);
    g_autoptr(GdkPixbuf) icon = info ? gtk_icon_info_load_symbolic(info, &(GdkRGBA){1, 1, 1, 1},
                                                                   NULL, NULL, NULL, NULL, NULL)
                                     : NULL;
    int at = (THUMBNAIL_SIZE - ICON_SIZE) / 2;
    if (icon)
        gdk_pixbuf_composite(icon, tile, at, ICON_TOP, ICON_SIZE, ICON_SIZE, at, ICON_TOP, 1, 1,
                             GDK_INTERP_NEAREST, 255);
    return with_noun(tile, kind);
}

/* The first frame of something that appears is empty, so the middle one is tried too. */
static GdkPixbuf *draw_picture(const Editor *editor, const PakEntry *entry) {
    Error error;
    Flipbook *flipbook = flipbook_open(editor->preview, entry, &error);
    const Picture *picture = flipbook ? flipbook_frame(flipbook, 0, &error) : NULL;
    if (picture && picture_bounds(picture).width < picture->width / 3)
        picture = flipbook_frame(flipbook, flipbook_facts(flipbook).frame_count / 2, &error);
    GdkPixbuf *thumbnail =
        picture ? picture_on_checks(picture, THUMBNAIL_SIZE, THUMBNAIL_SIZE) : NULL;
    if (flipbook)
        flipbook_close(flipbook);
    return thumbnail;
}

static GdkPixbuf *draw_poster(Editor *editor, const char *name) {
    const TitleFile *file = draft_find(editor->draft, ASSET_MOVIE, name);
    Picture poster = {0};
    GdkPixbuf *thumbnail = NULL;
    if (file && movie_poster(file->path, &poster, &(Error){0})) {
        g_autoptr(GdkPixbuf) tile = picture_on_checks(&poster, THUMBNAIL_SIZE, THUMBNAIL_SIZE);
        g_autoptr(GdkPixbuf) strip =
            gdk_pixbuf_new_subpixbuf(tile, 0, NOUN_TOP, THUMBNAIL_SIZE, THUMBNAIL_SIZE - NOUN_TOP);
        gdk_pixbuf_fill(strip, 0x45474DFF);
        thumbnail = with_noun(tile, ASSET_MOVIE);
    }
    picture_free(&poster);
    return thumbnail;
}

static const char *version_of(const Editor *editor, AssetKind kind, const char *name) {
    for (size_t i = 0; editor->survey && i < editor->survey->assets.count; i++) {
        const SurveyAsset *asset = &editor->survey->assets.items[i];
        if (asset->kind == kind && strcmp(asset->name, name) == 0)
            return asset->version;
    }
    return NULL;
}

GdkPixbuf *thumbnail_of(Editor *editor, AssetKind kind, const char *name, bool may_decode) {
    const PakEntry *entry =
        kind == ASSET_SPRITE || kind == ASSET_ANIMATION || kind == ASSET_BACKGROUND
            ? preview_entry(editor, kind, name)
            : NULL;
    const char *key = entry                 ? version_of(editor, entry->kind, entry->name)
                      : kind == ASSET_MOVIE ? version_of(editor, kind, name)
                                            : NULL;
    GdkPixbuf *thumbnail = key ? g_hash_table_lookup(editor->thumbnails, key) : NULL;
    if (thumbnail)
        return thumbnail;
    if (key && may_decode)
        thumbnail = entry ? draw_picture(editor, entry) : draw_poster(editor, name);
    if (!thumbnail) {
        key = asset_kind_noun(kind);
        if (g_hash_table_contains(editor->thumbnails, key))
            return g_hash_table_lookup(editor->thumbnails, key);
        thumbnail = draw_icon(kind);
    }
    g_hash_table_insert(editor->thumbnails, g_strdup(key), thumbnail);
    return thumbnail;
}
