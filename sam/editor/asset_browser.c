/* Everything in the title, as pictures to drag onto the canvas. */
#include "sam/editor/panes.h"

#include "common/text.h"
#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <string.h>

enum { COLUMN_NAME, COLUMN_KIND, COLUMN_TIP };
enum { ITEM_WIDTH = 72, PICTURE_MICROSECONDS = 8000 };

static const struct {
    AssetKind kind;
    const char *label;
} shelves[] = {
    {ASSET_NONE, "Everything"}, {ASSET_SPRITE, "Sprites"}, {ASSET_BACKGROUND, "Backgrounds"},
    {ASSET_SCRIPT, "Scripts"},  {ASSET_SOUND, "Sounds"},   {ASSET_SONG, "Music"},
    {ASSET_SCENE, "Scenes"},    {ASSET_EFFECT, "Effects"}, {ASSET_FONT, "Fonts"},
    {ASSET_MOVIE, "Movies"},    {ASSET_TEXT, "Texts"},     {ASSET_LINE, "Spoken lines"},
};

typedef struct AssetBrowser {
    Editor *editor;
    GtkWidget *search, *shelf, *menu, *add_animation, *note;
    GtkIconView *icons;
    GtkListStore *store;
    char *signature, *preview_version;
    AssetKind chosen_kind; /* ASSET_NONE when nothing is */
    char chosen[NAME_SIZE];
    bool is_refreshing, must_reveal;
    guint painter;
    int next_to_paint;
} AssetBrowser;

AssetKind asset_browser_kind(const Editor *editor) {
    return shelves[gtk_combo_box_get_active(GTK_COMBO_BOX(editor->browser->shelf))].kind;
}

/* A few at a time, so that a title of hundreds of sprites opens at once. */
static gboolean paint_some(void *data) {
    AssetBrowser *browser = data;
    GtkTreeModel *store = GTK_TREE_MODEL(browser->store);
    gint64 deadline = g_get_monotonic_time() + PICTURE_MICROSECONDS;
    for (GtkTreeIter row;
         gtk_tree_model_iter_nth_child(store, &row, NULL, browser->next_to_paint++);) {
        g_autofree char *name = NULL;
        int kind;
        gtk_tree_model_get(store, &row, COLUMN_NAME, &name, COLUMN_KIND, &kind, -1);
        thumbnail_of(browser->editor, (AssetKind)kind, name, true);
        if (g_get_monotonic_time() > deadline) {
            gtk_widget_queue_draw(GTK_WIDGET(browser->icons));
            return G_SOURCE_CONTINUE;
        }
    }
    gtk_widget_queue_draw(GTK_WIDGET(browser->icons));
    browser->painter = 0;
    return G_SOURCE_REMOVE;
}

/* Asked for as it is drawn: putting it in the list would lay every item out again. */
static void give_picture(GtkCellLayout *layout G_GNUC_UNUSED, GtkCellRenderer *cell,
                         GtkTreeModel *store, GtkTreeIter *row, void *editor) {
    g_autofree char *name = NULL;
    int kind;
    gtk_tree_model_get(store, row, COLUMN_NAME, &name, COLUMN_KIND, &kind, -1);
    g_object_set(cell, "pixbuf", thumbnail_of(editor, (AssetKind)kind, name, false), NULL);
}

/* A title has hundreds of spoken lines, which would bury the rest. */
static Choices list_assets(AssetBrowser *browser, Arena *arena) {
    const TitleFolder *title = draft_title(browser->editor->draft);
    const char *typed = gtk_entry_get_text(GTK_ENTRY(browser->search));
    AssetKind only = asset_browser_kind(browser->editor);
    Choices assets = {0};
    for (size_t shelf = 1; shelf < COUNT_OF(shelves); shelf++) {
        AssetKind kind = shelves[shelf].kind;
        if (only ? kind != only : kind == ASSET_LINE && !*typed)
            continue;
        const char *last = NULL;
        for (size_t i = 0; i < title->files.count; i++) {
            const TitleFile *file = &title->files.items[i];
            const char *name = asset_label(browser->editor, file);
            if (file->kind != kind || g_strcmp0(name, last) == 0)
                continue;
            last = name;
            if (!*typed || search_matches(typed, name))
                ARRAY_PUSH_IN(arena, &assets, (Choice){kind, name, .label = file->short_path});
        }
    }
    return assets;
}

static void fill(AssetBrowser *browser, Choices assets) {
    gtk_icon_view_set_model(browser->icons, NULL);
    gtk_list_store_clear(browser->store);
    for (size_t i = 0; i < assets.count; i++) {
        const Choice *asset = &assets.items[i];
        g_autofree char *path = g_utf8_make_valid(asset->label, -1);
        g_autofree char *tip = g_markup_printf_escaped("<b>%s</b>\n%s", asset->name, path);
        gtk_list_store_insert_with_values(browser->store, NULL, -1, COLUMN_NAME, asset->name,
                                          COLUMN_KIND, asset->kind, COLUMN_TIP, tip, -1);
    }
    gtk_icon_view_set_model(browser->icons, GTK_TREE_MODEL(browser->store));
    gtk_widget_set_visible(browser->note, assets.count == 0);
}

static void show_chosen(AssetBrowser *browser, Choices assets) {
    for (size_t i = 0; i < assets.count; i++) {
        if (assets.items[i].kind != browser->chosen_kind ||
            strcmp(assets.items[i].name, browser->chosen) != 0)
            continue;
        g_autoptr(GtkTreePath) path = gtk_tree_path_new_from_indices((int)i, -1);
        gtk_icon_view_select_path(browser->icons, path);
        gtk_icon_view_scroll_to_path(browser->icons, path, false, 0, 0);
    }
}

void asset_browser_refresh(Editor *editor) {
    AssetBrowser *browser = editor->browser;
    Arena arena = {0};
    Choices assets = list_assets(browser, &arena);
    g_autoptr(GString) signature = g_string_new("");
    for (size_t i = 0; i < assets.count; i++)
        g_string_append_printf(signature, "%s\n", assets.items[i].label);
    bool is_new = signature_changes(&browser->signature, signature->str);
    browser->is_refreshing = true;
    if (is_new)
        fill(browser, assets);
    if (is_new || browser->must_reveal)
        show_chosen(browser, assets);
    browser->is_refreshing = browser->must_reveal = false;
    arena_free(&arena);
    if (signature_changes(&browser->preview_version,
                          editor->survey ? editor->survey->preview_version : NULL) ||
        is_new) {
        browser->next_to_paint = 0;
        if (!browser->painter)
            browser->painter = g_idle_add(paint_some, browser);
    }
}

void asset_browser_choose(Editor *editor, AssetKind kind, const char *name) {
    AssetBrowser *browser = editor->browser;
    browser->chosen_kind = text_fold_name(name, browser->chosen) ? kind : ASSET_NONE;
    browser->must_reveal = true;
    if (!search_matches(gtk_entry_get_text(GTK_ENTRY(browser->search)), name))
        gtk_entry_set_text(GTK_ENTRY(browser->search), "");
    AssetKind only = asset_browser_kind(editor);
    for (int i = 0; only != kind && (only || kind == ASSET_LINE) && i < (int)COUNT_OF(shelves); i++)
        if (shelves[i].kind == kind)
            gtk_combo_box_set_active(GTK_COMBO_BOX(browser->shelf), i);
    asset_viewer_show(editor, browser->chosen_kind, browser->chosen);
    editor_refresh(editor);
}

static void selection_changed(AssetBrowser *browser) {
    if (browser->is_refreshing)
        return;
    GList *paths = gtk_icon_view_get_selected_items(browser->icons);
    GtkTreeIter row;
    g_autofree char *name = NULL;
    int kind = ASSET_NONE;
    if (paths && gtk_tree_model_get_iter(GTK_TREE_MODEL(browser->store), &row, paths->data))
        gtk_tree_model_get(GTK_TREE_MODEL(browser->store), &row, COLUMN_NAME, &name, COLUMN_KIND,
                           &kind, -1);
    g_list_free_full(paths, (GDestroyNotify)gtk_tree_path_free);
    browser->chosen_kind = (AssetKind)kind;
    g_strlcpy(browser->chosen, name ? name : "", sizeof browser->chosen);
    asset_viewer_show(browser->editor, browser->chosen_kind, browser->chosen);
    asset_viewer_play(browser->editor);
}

static bool with_chosen(AssetBrowser *browser, void (*verb)(Editor *, AssetKind, const char *)) {
    g_autofree char *name = g_strdup(browser->chosen);
    if (browser->chosen_kind)
        verb(browser->editor, browser->chosen_kind, name);
    return true;
}

static void use_chosen(AssetBrowser *browser) {
    with_chosen(browser, verb_use_asset);
}

static void rename_chosen(AssetBrowser *browser) {
    with_chosen(browser, verb_rename_asset);
}

static void delete_chosen(AssetBrowser *browser) {
    with_chosen(browser, verb_delete_asset);
}

static void add_animation(AssetBrowser *browser) {
    g_autofree char *name = g_strdup(browser->chosen);
    verb_import(browser->editor, name);
}

static bool has_keyboard(const Editor *editor) {
    return gtk_widget_is_focus(GTK_WIDGET(editor->browser->icons));
}

bool asset_browser_rename(Editor *editor) {
    return has_keyboard(editor) && with_chosen(editor->browser, verb_rename_asset);
}

bool asset_browser_delete(Editor *editor) {
    return has_keyboard(editor) && with_chosen(editor->browser, verb_delete_asset);
}

void asset_browser_search(Editor *editor) {
    gtk_widget_grab_focus(editor->browser->search);
}

static void search_entered(AssetBrowser *browser) {
    g_autoptr(GtkTreePath) first = gtk_tree_path_new_first();
    asset_browser_refresh(browser->editor);
    gtk_icon_view_select_path(browser->icons, first);
    gtk_icon_view_set_cursor(browser->icons, first, NULL, false);
    gtk_widget_grab_focus(GTK_WIDGET(browser->icons));
}

static gboolean pressed(AssetBrowser *browser, GdkEventButton *event) {
    g_autoptr(GtkTreePath) path =
        gtk_icon_view_get_path_at_pos(browser->icons, (int)event->x, (int)event->y);
    if (!path || !gdk_event_triggers_context_menu((GdkEvent *)event))
        return GDK_EVENT_PROPAGATE;
    gtk_icon_view_select_path(browser->icons, path);
    gtk_widget_set_visible(browser->add_animation, browser->chosen_kind == ASSET_SPRITE);
    gtk_menu_popup_at_pointer(GTK_MENU(browser->menu), (GdkEvent *)event);
    return GDK_EVENT_STOP;
}

static void give_dragged(AssetBrowser *browser, GdkDragContext *context G_GNUC_UNUSED,
                         GtkSelectionData *data) {
    g_autofree char *text = g_strdup_printf("%d %s", browser->chosen_kind, browser->chosen);
    gtk_selection_data_set(data, gtk_selection_data_get_target(data), 8, (const guchar *)text,
                           (int)strlen(text));
}

/* Centred on the pointer, as the object will be. */
static void drag_began(AssetBrowser *browser, GdkDragContext *context) {
    gtk_drag_set_icon_pixbuf(
        context, thumbnail_of(browser->editor, browser->chosen_kind, browser->chosen, true),
        THUMBNAIL_SIZE / 2, THUMBNAIL_SIZE / 2);
}

static void files_dropped(Editor *editor, GdkDragContext *context G_GNUC_UNUSED,
                          int x G_GNUC_UNUSED, int y G_GNUC_UNUSED, GtkSelectionData *data) {
    verb_import_dropped(editor, data, NULL);
}

static void import_clicked(Editor *editor) {
    verb_import(editor, NULL);
}

static GtkWidget *add_menu_item(AssetBrowser *browser, const char *label,
                                void (*run)(AssetBrowser *)) {
    GtkWidget *item = gtk_menu_item_new_with_mnemonic(label);
    g_signal_connect_swapped(item, "activate", G_CALLBACK(run), browser);
    gtk_container_add(GTK_CONTAINER(browser->menu), item);
    gtk_widget_show(item);
    return item;
}

static void create_icons(AssetBrowser *browser) {
    static const GtkTargetEntry asset = {ASSET_TARGET, GTK_TARGET_SAME_APP, 0};
    browser->store = gtk_list_store_new(3, G_TYPE_STRING, G_TYPE_INT, G_TYPE_STRING);
    GtkIconView *icons = browser->icons =
        g_object_new(GTK_TYPE_ICON_VIEW, "item-width", ITEM_WIDTH, "item-padding", 3, "margin", 4,
                     "row-spacing", 2, "column-spacing", 0, "tooltip-column", COLUMN_TIP, NULL);
    GtkCellRenderer *picture = gtk_cell_renderer_pixbuf_new();
    GtkCellRenderer *name =
        g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "xalign",
                     0.5, "xpad", 0, "ypad", 1, NULL);
    gtk_cell_renderer_set_fixed_size(picture, ITEM_WIDTH, THUMBNAIL_SIZE);
    gtk_cell_renderer_set_fixed_size(name, ITEM_WIDTH, -1);
    gtk_cell_layout_pack_start(GTK_CELL_LAYOUT(icons), picture, false);
    gtk_cell_layout_pack_start(GTK_CELL_LAYOUT(icons), name, false);
    gtk_cell_layout_set_cell_data_func(GTK_CELL_LAYOUT(icons), picture, give_picture,
                                       browser->editor, NULL);
    gtk_cell_layout_add_attribute(GTK_CELL_LAYOUT(icons), name, "text", COLUMN_NAME);
    gtk_icon_view_enable_model_drag_source(icons, GDK_BUTTON1_MASK, &asset, 1, GDK_ACTION_COPY);
    g_signal_connect_swapped(icons, "selection-changed", G_CALLBACK(selection_changed), browser);
    g_signal_connect_swapped(icons, "item-activated", G_CALLBACK(use_chosen), browser);
    g_signal_connect_swapped(icons, "button-press-event", G_CALLBACK(pressed), browser);
    g_signal_connect_swapped(icons, "drag-data-get", G_CALLBACK(give_dragged), browser);
    g_signal_connect_data(icons, "drag-begin", G_CALLBACK(drag_began), browser, NULL,
                          G_CONNECT_AFTER | G_CONNECT_SWAPPED);
    browser->menu = gtk_menu_new();
    gtk_menu_attach_to_widget(GTK_MENU(browser->menu), GTK_WIDGET(icons), NULL);
    add_menu_item(browser, "_Use or Open", use_chosen);
    browser->add_animation = add_menu_item(browser, "_Add Animations…", add_animation);
    add_menu_item(browser, "Re_name…", rename_chosen);
    add_menu_item(browser, "_Delete…", delete_chosen);
}

GtkWidget *asset_browser_create(Editor *editor) {
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    AssetBrowser *browser = editor->browser = widget_state(box, sizeof *browser);
    browser->editor = editor;
    create_icons(browser);
    browser->search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", "Search", "width-chars", 6, NULL);
    browser->shelf = gtk_combo_box_text_new();
    for (size_t i = 0; i < COUNT_OF(shelves); i++)
        gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(browser->shelf), shelves[i].label);
    gtk_combo_box_set_active(GTK_COMBO_BOX(browser->shelf), 0);
    browser->note = widget_styled(
        g_object_new(GTK_TYPE_LABEL, "label", "Nothing here. Drop files in to import them.", "wrap",
                     TRUE, "no-show-all", TRUE, "margin", 6, NULL),
        "dim-label");
    GtkWidget *import = widget_styled(gtk_button_new_with_label("Import…"), "flat");
    g_signal_connect_swapped(import, "clicked", G_CALLBACK(import_clicked), editor);
    g_signal_connect_swapped(browser->search, "search-changed", G_CALLBACK(editor_refresh), editor);
    g_signal_connect_swapped(browser->search, "activate", G_CALLBACK(search_entered), browser);
    g_signal_connect_swapped(browser->shelf, "changed", G_CALLBACK(editor_refresh), editor);
    /* Files may be dropped anywhere that has no other use for them. */
    gtk_drag_dest_set(GTK_WIDGET(editor->window), GTK_DEST_DEFAULT_ALL, NULL, 0, GDK_ACTION_COPY);
    gtk_drag_dest_add_uri_targets(GTK_WIDGET(editor->window));
    g_signal_connect_swapped(editor->window, "drag-data-received", G_CALLBACK(files_dropped),
                             editor);

    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *filters = widget_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "bar");
    widget_pack(heading, widget_label("Assets", "pane-heading"), true);
    widget_pack(heading, import, false);
    widget_pack(filters, browser->search, true);
    widget_pack(filters, browser->shelf, false);
    widget_pack(box, heading, false);
    widget_pack(box, filters, false);
    widget_pack(box, browser->note, false);
    widget_pack(box, widget_scrolled(GTK_WIDGET(browser->icons), false), true);
    return box;
}
