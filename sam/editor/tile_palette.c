/* The Tiles page: the map tools, and the active tileset's tiles to paint with. */
#include "sam/editor/panes.h"

#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <string.h>

enum { COLUMN_PICTURE, COLUMN_MARKUP, PICTURE_SIZE = 48, ITEM_WIDTH = 56 };

typedef struct TilePalette {
    Editor *editor;
    GtkWidget *stack, *kind, *remove, *new_map, *new_tileset;
    GtkIconView *tiles;
    GtkListStore *store; /* a row for each number that a cell can hold */
    char *signature;
    unsigned selection_serial;
    ItemKind offered;
    bool is_refreshing;
} TilePalette;

static const char *const kind_meanings[TILE_KIND_COUNT] = {
    [TILE_FLOOR] = "Floor: stops nothing",
    [TILE_WALL] = "Wall: stops movement and sight",
    [TILE_LEDGE] = "Ledge: stops what lands on it",
    [TILE_FENCE] = "Fence: stops movement",
    [TILE_COVER] = "Cover: stops sight"};

/* A choice's name is a mark for what it is, and then that thing's name. */
enum { OF_TILESET = 't', OF_SPRITE = 's' };

static void source_picked(void *context, const char *choice) {
    TilePalette *palette = context;
    if (*choice == OF_TILESET)
        verb_new_map(palette->editor, choice + 1);
    else
        verb_new_tileset(palette->editor, choice + 1, palette->offered == ITEM_MAP);
    stage_pane_focus(palette->editor);
}

static gboolean offer_sources(void *data) {
    TilePalette *palette = data;
    SceneModel *model = palette->editor->model;
    Arena *arena = &model->arena;
    const TitleNames *sprites = &draft_title(model->draft)->names[ASSET_SPRITE];
    Choices choices = {0};
    for (size_t i = 0; palette->offered == ITEM_MAP && i < model->tilesets.count; i++) {
        const SceneItem *tileset = &model->tilesets.items[i];
        ARRAY_PUSH_IN(arena, &choices,
                      (Choice){ASSET_SPRITE, arena_format(arena, "%c%s", OF_TILESET, tileset->name),
                               arena_format(arena, "%s (tileset)", tileset->name),
                               tileset->tileset->sprite.name});
    }
    for (size_t i = 0; i < sprites->count; i++)
        ARRAY_PUSH_IN(arena, &choices,
                      (Choice){ASSET_SPRITE,
                               arena_format(arena, "%c%s", OF_SPRITE, sprites->items[i]),
                               sprites->items[i], sprites->items[i]});
    ARRAY_PUSH_IN(arena, &choices,
                  (Choice){ASSET_NONE, arena_format(arena, "%c", OF_SPRITE), "No pictures", NULL});
    picker_open(palette->editor,
                palette->offered == ITEM_MAP ? palette->new_map : palette->new_tileset, choices,
                source_picked, palette);
    return G_SOURCE_REMOVE;
}

void tile_palette_offer_new(Editor *editor, int kind) {
    editor->palette->offered = (ItemKind)kind;
    shell_show_page(editor, PAGE_TILES);
    shell_say(editor, "Choose the sprite whose animations are the tiles%s.",
              kind == ITEM_MAP && editor->model->tilesets.count ? ", or a tileset" : "");
    /* Once the page has been laid out, so that the picker has something to point at. */
    g_idle_add_full(G_PRIORITY_LOW, offer_sources, editor->palette, NULL);
}

static void animation_picked(void *editor, const char *name) {
    verb_add_tile(editor, name);
    stage_pane_focus(editor);
}

static void offer_animations(Editor *editor, GtkWidget *button) {
    const SceneItem *item = editor_active_tileset(editor);
    if (!item)
        return;
    Arena *arena = &editor->model->arena;
    const char *sprite = item->tileset->sprite.name;
    TitleNames animations = sprite_animations(editor->model, sprite);
    Choices choices = {0};
    for (size_t i = 0; i < animations.count; i++)
        if (!tileset_has_tile(item, animations.items[i]))
            ARRAY_PUSH_IN(arena, &choices,
                          (Choice){ASSET_ANIMATION, animations.items[i], NULL,
                                   arena_format(arena, "%s/%s", sprite, animations.items[i])});
    ARRAY_PUSH_IN(arena, &choices, (Choice){ASSET_NONE, "", "A mark with no picture…", NULL});
    picker_open(editor, button, choices, animation_picked, editor);
}

static void tile_chosen(TilePalette *palette) {
    Editor *editor = palette->editor;
    const SceneItem *tileset = editor_active_tileset(editor);
    if (palette->is_refreshing || !tileset)
        return;
    GList *rows = gtk_icon_view_get_selected_items(palette->tiles);
    int tile = rows ? gtk_tree_path_get_indices(rows->data)[0] : -1;
    g_list_free_full(rows, (GDestroyNotify)gtk_tree_path_free);
    if (tile >= 0 && (size_t)tile <= tileset->tileset->tiles.count) {
        editor->tile_symbol = (char)(tile ? tileset->tileset->symbols[tile - 1] : EMPTY_SYMBOL);
        if (editor->tool != TOOL_RECTANGLE && editor->tool != TOOL_FILL)
            editor->tool = TOOL_BRUSH;
    }
    editor_refresh(editor);
}

/* A click on the tile that is already chosen takes up the brush too. */
static gboolean click_ended(TilePalette *palette) {
    if (editor_map_object(palette->editor) && palette->editor->tool < TOOL_BRUSH)
        tile_chosen(palette);
    stage_pane_focus(palette->editor);
    return GDK_EVENT_PROPAGATE;
}

static void kind_chosen(TilePalette *palette) {
    int kind = gtk_combo_box_get_active(GTK_COMBO_BOX(palette->kind));
    if (!palette->is_refreshing && kind >= 0)
        verb_set_tile_kind(palette->editor, (TileKind)kind);
}

static GdkPixbuf *draw_tile(Editor *editor, const TilesetDocument *tileset, int tile) {
    g_autofree char *animation =
        tile ? g_strjoin("/", tileset->sprite.name, tileset->tiles.items[tile - 1].name, NULL)
             : NULL;
    if (tile && preview_entry(editor, ASSET_ANIMATION, animation))
        return gdk_pixbuf_scale_simple(thumbnail_of(editor, ASSET_ANIMATION, animation, true),
                                       PICTURE_SIZE, PICTURE_SIZE, GDK_INTERP_BILINEAR);
    Picture clear = {.width = 1, .height = 1, .pixels = (void *)(uint32_t[]){0}};
    g_autoptr(GdkPixbuf) checks = picture_on_checks(&clear, PICTURE_SIZE, PICTURE_SIZE);
    cairo_surface_t *surface = gdk_cairo_surface_create_from_pixbuf(checks, 1, NULL);
    cairo_t *cairo = cairo_create(surface);
    if (tile)
        paint_tile_mark(cairo, (Box){0, 0, PICTURE_SIZE, PICTURE_SIZE}, tileset, tile, 1);
    cairo_destroy(cairo);
    GdkPixbuf *picture = gdk_pixbuf_get_from_surface(surface, 0, 0, PICTURE_SIZE, PICTURE_SIZE);
    cairo_surface_destroy(surface);
    return picture;
}

static void fill(TilePalette *palette, const TilesetDocument *tileset) {
    Editor *editor = palette->editor;
    const Tile *tiles = tileset->tiles.items;
    g_autoptr(GString) signature = g_string_new(tileset->symbols);
    g_string_append_printf(
        signature, " %s %s", tileset->sprite.name,
        editor->survey && editor->survey->preview_version ? editor->survey->preview_version : "");
    for (size_t i = 0; i < tileset->tiles.count; i++)
        g_string_append_printf(signature, "\n%s %d", tiles[i].name, tiles[i].kind);
    if (!signature_changes(&palette->signature, signature->str))
        return;
    g_auto(GStrv) kinds = g_strsplit(TILE_KIND_CHOICES, " ", -1);
    gtk_list_store_clear(palette->store);
    for (int tile = 0; (size_t)tile <= tileset->tiles.count; tile++) {
        g_autoptr(GdkPixbuf) picture = draw_tile(editor, tileset, tile);
        g_autofree char *markup = g_markup_printf_escaped("%s\n<span alpha='65%%'>%s</span>",
                                                          tile ? tiles[tile - 1].name : "empty",
                                                          tile ? kinds[tiles[tile - 1].kind] : "");
        gtk_list_store_insert_with_values(palette->store, NULL, -1, COLUMN_PICTURE, picture,
                                          COLUMN_MARKUP, markup, -1);
    }
}

void tile_palette_refresh(Editor *editor) {
    TilePalette *palette = editor->palette;
    const SceneItem *item = editor_active_tileset(editor), *selected = editor_only_selected(editor);
    if (palette->selection_serial != editor->selection.serial && selected) {
        bool has_script = item_text(editor->model, selected, "script");
        if (item && !has_script)
            shell_swap_page(editor, PAGE_SCRIPT, PAGE_TILES);
        else if (!item && has_script)
            shell_swap_page(editor, PAGE_TILES, PAGE_SCRIPT);
    }
    palette->selection_serial = editor->selection.serial;
    gtk_stack_set_visible_child_name(GTK_STACK(palette->stack), item ? "tiles" : "none");
    if (!item)
        return;
    int tile = editor_tile(editor);
    palette->is_refreshing = true;
    fill(palette, item->tileset);
    g_autoptr(GtkTreePath) row = gtk_tree_path_new_from_indices(tile, -1);
    if (!gtk_icon_view_path_is_selected(palette->tiles, row)) {
        gtk_icon_view_select_path(palette->tiles, row);
        gtk_icon_view_scroll_to_path(palette->tiles, row, false, 0, 0);
    }
    gtk_combo_box_set_active(GTK_COMBO_BOX(palette->kind),
                             tile ? (int)item->tileset->tiles.items[tile - 1].kind : -1);
    gtk_widget_set_sensitive(palette->kind, tile > 0);
    gtk_widget_set_sensitive(palette->remove, tile > 0);
    palette->is_refreshing = false;
}

static GtkWidget *create_tile_settings(TilePalette *palette) {
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  4, "margin", 6, NULL);
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 4, "homogeneous", TRUE, NULL);
    GtkWidget *add = gtk_button_new_with_mnemonic("A_dd Tile…");
    palette->remove = gtk_button_new_with_mnemonic("Rem_ove Tile");
    palette->kind = g_object_new(GTK_TYPE_COMBO_BOX_TEXT, "focus-on-click", FALSE, NULL);
    for (size_t i = 0; i < COUNT_OF(kind_meanings); i++)
        gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(palette->kind), kind_meanings[i]);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", "This tile's _kind", "use-underline",
                                    TRUE, "mnemonic-widget", palette->kind, "xalign", 0.0, NULL);
    widget_pack(buttons, add, true);
    widget_pack(buttons, palette->remove, true);
    widget_pack(box, label, false);
    widget_pack(box, palette->kind, false);
    widget_pack(box, buttons, false);
    g_signal_connect_swapped(palette->kind, "changed", G_CALLBACK(kind_chosen), palette);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(offer_animations), palette->editor);
    g_signal_connect_swapped(palette->remove, "clicked", G_CALLBACK(verb_remove_tile),
                             palette->editor);
    return box;
}

static GtkWidget *create_tiles(TilePalette *palette) {
    palette->store = gtk_list_store_new(2, GDK_TYPE_PIXBUF, G_TYPE_STRING);
    palette->tiles = g_object_new(GTK_TYPE_ICON_VIEW, "model", palette->store, "tooltip-column",
                                  COLUMN_MARKUP, "item-padding", 3, "column-spacing", 0,
                                  "row-spacing", 0, "selection-mode", GTK_SELECTION_BROWSE, NULL);
    GtkCellLayout *layout = GTK_CELL_LAYOUT(palette->tiles);
    GtkCellRenderer *picture = gtk_cell_renderer_pixbuf_new();
    GtkCellRenderer *text =
        g_object_new(GTK_TYPE_CELL_RENDERER_TEXT, "alignment", PANGO_ALIGN_CENTER, "xalign", 0.5,
                     "ellipsize", PANGO_ELLIPSIZE_END, "width", ITEM_WIDTH, NULL);
    gtk_cell_layout_pack_start(layout, picture, false);
    gtk_cell_layout_add_attribute(layout, picture, "pixbuf", COLUMN_PICTURE);
    gtk_cell_layout_pack_start(layout, text, false);
    gtk_cell_layout_add_attribute(layout, text, "markup", COLUMN_MARKUP);
    g_signal_connect_swapped(palette->tiles, "selection-changed", G_CALLBACK(tile_chosen), palette);
    g_signal_connect_swapped(palette->tiles, "button-release-event", G_CALLBACK(click_ended),
                             palette);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    widget_pack(box, widget_scrolled(GTK_WIDGET(palette->tiles), true), true);
    widget_pack(box, create_tile_settings(palette), false);
    return box;
}

GtkWidget *tile_palette_create(Editor *editor) {
    GtkWidget *page = widget_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0), "palette");
    GtkWidget *bar = widget_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "bar");
    TilePalette *palette = editor->palette = widget_state(page, sizeof *palette);
    *palette = (TilePalette){.editor = editor,
                             .stack = gtk_stack_new(),
                             .new_map = actions_button(editor, "new-map", true),
                             .new_tileset = actions_button(editor, "new-tileset", true)};
    widget_pack(bar, actions_button_group(editor, "brush eraser rectangle fill pick", true), true);
    widget_pack(bar, palette->new_map, false);
    widget_pack(bar, palette->new_tileset, false);
    GtkWidget *hint = gtk_label_new("Select a tile map to paint it, or make a new one.");
    gtk_stack_add_named(GTK_STACK(palette->stack), widget_styled(hint, "dim-label"), "none");
    gtk_stack_add_named(GTK_STACK(palette->stack), create_tiles(palette), "tiles");
    widget_pack(page, bar, false);
    widget_pack(page, palette->stack, true);
    return page;
}
