/* Shows and plays the asset that is chosen in the browser, as the game will. */
#include "sam/editor/panes.h"

#include "common/text.h"
#include "sam/edit/asset_edit.h"
#include "sam/edit/asset_preview.h"
#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <string.h>

enum { PICTURE_WIDTH = 244, PICTURE_HEIGHT = 120, TICK_MILLISECONDS = 16 };

typedef struct AssetViewer {
    Editor *editor;
    GtkWidget *picture, *name, *facts, *animations, *play, *key;
    AssetKind kind;
    char asset[NAME_SIZE];
    const PakEntry *entry; /* that is showing, or NULL */
    Flipbook *flipbook;
    Audition *audition;
    int frame;
    gint64 started;
    guint ticker;
    bool is_loaded, is_refreshing;
} AssetViewer;

static void stop(AssetViewer *viewer) {
    g_clear_handle_id(&viewer->ticker, g_source_remove);
    g_clear_pointer(&viewer->audition, audition_stop);
    gtk_button_set_label(GTK_BUTTON(viewer->play), "Play");
}

void asset_viewer_release(Editor *editor) {
    AssetViewer *viewer = editor->viewer;
    stop(viewer);
    g_clear_pointer(&viewer->flipbook, flipbook_close);
    viewer->entry = NULL;
    viewer->is_loaded = false;
}

static void show_frame(AssetViewer *viewer, int frame) {
    const Picture *picture = flipbook_frame(viewer->flipbook, viewer->frame = frame, &(Error){0});
    g_autoptr(GdkPixbuf) shown =
        picture ? picture_on_checks(picture, PICTURE_WIDTH, PICTURE_HEIGHT) : NULL;
    gtk_image_set_from_pixbuf(GTK_IMAGE(viewer->picture), shown);
}

/* An animation goes round a few times, and then rests so that it does not distract. */
static gboolean tick(void *data) {
    enum { LEAST_SECONDS = 6 };
    AssetViewer *viewer = data;
    double seconds = (double)(g_get_monotonic_time() - viewer->started) / G_USEC_PER_SEC;
    if (viewer->audition && audition_advance(viewer->audition, seconds))
        return G_SOURCE_CONTINUE;
    if (viewer->flipbook) {
        FlipbookFacts facts = flipbook_facts(viewer->flipbook);
        int frame = (int)(seconds * facts.fps) % facts.frame_count;
        bool is_over = seconds > LEAST_SECONDS && frame < viewer->frame;
        if (frame != viewer->frame)
            show_frame(viewer, frame);
        if (!is_over)
            return G_SOURCE_CONTINUE;
    }
    viewer->ticker = 0;
    stop(viewer);
    return G_SOURCE_REMOVE;
}

static bool is_audible(AssetKind kind) {
    return kind == ASSET_SOUND || kind == ASSET_LINE || kind == ASSET_SONG;
}

void asset_viewer_play(Editor *editor) {
    AssetViewer *viewer = editor->viewer;
    stop(viewer);
    Error error;
    if (viewer->entry && is_audible(viewer->kind)) {
        viewer->audition = audition_start(editor->preview, viewer->entry, NULL, &error);
        g_autofree char *length =
            viewer->audition ? g_strdup_printf("%.1f seconds", audition_seconds(viewer->audition))
                             : NULL;
        widget_set_message(viewer->facts, length ? length : error.message);
    }
    if (viewer->audition ||
        (viewer->flipbook && flipbook_facts(viewer->flipbook).frame_count > 1)) {
        viewer->started = g_get_monotonic_time();
        viewer->ticker = g_timeout_add(TICK_MILLISECONDS, tick, viewer);
        gtk_button_set_label(GTK_BUTTON(viewer->play), "Stop");
    }
}

static void play_clicked(AssetViewer *viewer) {
    if (viewer->ticker)
        stop(viewer);
    else
        asset_viewer_play(viewer->editor);
}

static void show_entry(AssetViewer *viewer, const PakEntry *entry) {
    asset_viewer_release(viewer->editor);
    viewer->entry = entry;
    viewer->is_loaded = true;
    if (entry && (entry->kind == ASSET_ANIMATION || entry->kind == ASSET_BACKGROUND))
        viewer->flipbook = flipbook_open(viewer->editor->preview, entry, &(Error){0});
    FlipbookFacts facts = viewer->flipbook ? flipbook_facts(viewer->flipbook) : (FlipbookFacts){0};
    g_autoptr(GString) text = g_string_new(viewer->kind ? asset_kind_noun(viewer->kind) : "");
    if (entry && viewer->flipbook) {
        g_string_printf(text, "%d × %d, ", facts.width, facts.height);
        if (facts.frame_count > 1)
            g_string_append_printf(text, "%d frames, ", facts.frame_count);
        g_string_append_printf(text, "%.0f KB", MAX(1, (double)entry->size / 1024));
        show_frame(viewer, 0);
        asset_viewer_play(viewer->editor);
    } else if (viewer->kind) {
        gtk_image_set_from_pixbuf(GTK_IMAGE(viewer->picture),
                                  thumbnail_of(viewer->editor, viewer->kind, viewer->asset, false));
    }
    gtk_label_set_text(GTK_LABEL(viewer->facts), text->str);
    gtk_widget_set_visible(viewer->picture, viewer->kind != ASSET_NONE);
    gtk_widget_set_visible(viewer->play,
                           facts.frame_count > 1 || (entry && is_audible(entry->kind)));
}

static void list_animations(AssetViewer *viewer) {
    const Pak *pak = viewer->editor->preview;
    GtkComboBoxText *list = GTK_COMBO_BOX_TEXT(viewer->animations);
    g_autofree char *start = g_strconcat(viewer->asset, "/", NULL);
    int count = 0;
    gtk_combo_box_text_remove_all(list);
    for (size_t i = 0; viewer->entry && viewer->kind == ASSET_SPRITE && i < pak_entry_count(pak);
         i++) {
        const PakEntry *entry = pak_entry(pak, i);
        if (g_str_has_prefix(entry->name, start) &&
            entry == preview_entry(viewer->editor, ASSET_ANIMATION, entry->name))
            gtk_combo_box_text_insert(list, count++, entry->name, entry->name + strlen(start));
    }
    if (count)
        gtk_combo_box_set_active_id(GTK_COMBO_BOX(list), viewer->entry->name);
    gtk_widget_set_visible(viewer->animations, count > 1);
}

void asset_viewer_refresh(Editor *editor) {
    AssetViewer *viewer = editor->viewer;
    if (viewer->kind && !asset_file(editor, viewer->kind, viewer->asset)) {
        viewer->kind = ASSET_NONE;
        viewer->is_loaded = false;
    }
    viewer->is_refreshing = true;
    if (!viewer->is_loaded) {
        const TitleFile *file = asset_file(editor, viewer->kind, viewer->asset);
        g_autofree char *name =
            g_strconcat(viewer->asset, file && file->source ? " (shared)" : "", NULL);
        gtk_label_set_text(GTK_LABEL(viewer->name), name);
        show_entry(viewer,
                   viewer->kind ? preview_entry(editor, viewer->kind, viewer->asset) : NULL);
        list_animations(viewer);
    }
    if (!viewer->kind)
        gtk_label_set_text(GTK_LABEL(viewer->facts), "Click an asset to see or hear it.");
    gtk_widget_set_visible(viewer->name, viewer->kind != ASSET_NONE);
    gtk_widget_set_visible(viewer->key, viewer->kind == ASSET_SPRITE);
    if (viewer->kind == ASSET_SPRITE)
        g_object_set(viewer->key, "active",
                     sprite_has_key(editor->workspace, editor->draft, viewer->asset), NULL);
    viewer->is_refreshing = false;
}

void asset_viewer_show(Editor *editor, AssetKind kind, const char *name) {
    AssetViewer *viewer = editor->viewer;
    viewer->kind = kind;
    viewer->is_loaded = false;
    g_strlcpy(viewer->asset, name, sizeof viewer->asset);
    asset_viewer_refresh(editor);
}

static void animation_chosen(AssetViewer *viewer) {
    const char *name = gtk_combo_box_get_active_id(GTK_COMBO_BOX(viewer->animations));
    if (name && !viewer->is_refreshing)
        show_entry(viewer, preview_entry(viewer->editor, ASSET_ANIMATION, name));
}

static void key_toggled(AssetViewer *viewer) {
    Editor *editor = viewer->editor;
    if (viewer->is_refreshing)
        return;
    workspace_begin(editor->workspace, "Clear Backdrop", NULL);
    sprite_set_key(editor->workspace, editor->draft, viewer->asset,
                   gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(viewer->key)));
    editor_changed(editor);
}

static GtkWidget *add_part(GtkWidget *box, GtkWidget *part, bool grows) {
    gtk_widget_set_no_show_all(part, true);
    widget_pack(box, part, grows);
    return part;
}

GtkWidget *asset_viewer_create(Editor *editor) {
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  4, "margin", 8, NULL);
    GtkWidget *row = widget_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "inspector");
    AssetViewer *viewer = editor->viewer = widget_state(box, sizeof *viewer);
    viewer->editor = editor;
    /* If it grew at a click, it could cover what is about to be dragged. */
    gtk_widget_set_size_request(box, -1, PICTURE_HEIGHT + 76);
    viewer->picture = add_part(box, gtk_image_new(), false);
    gtk_widget_set_size_request(viewer->picture, -1, PICTURE_HEIGHT);
    viewer->name = add_part(row, widget_label("", "heading"), true);
    viewer->animations = add_part(row, gtk_combo_box_text_new(), false);
    viewer->play = add_part(row, gtk_button_new_with_label("Play"), false);
    widget_pack(box, row, false);
    widget_pack(box, viewer->facts = widget_label("", "dim-label"), false);
    viewer->key = add_part(box, gtk_check_button_new_with_label("Make the backdrop clear"), false);
    gtk_widget_set_tooltip_text(viewer->key,
                                "For art that was made on one plain colour, with no alpha");
    gtk_label_set_ellipsize(GTK_LABEL(viewer->name), PANGO_ELLIPSIZE_END);
    gtk_label_set_ellipsize(GTK_LABEL(viewer->facts), PANGO_ELLIPSIZE_END);
    g_signal_connect_swapped(viewer->animations, "changed", G_CALLBACK(animation_chosen), viewer);
    g_signal_connect_swapped(viewer->play, "clicked", G_CALLBACK(play_clicked), viewer);
    g_signal_connect_swapped(viewer->key, "toggled", G_CALLBACK(key_toggled), viewer);
    return box;
}
