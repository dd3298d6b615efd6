/* One table gives the menus, the keys and the tool bar's buttons. */
#include "sam/editor/panes.h"

#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

#include <string.h>

typedef enum { ALWAYS, SELECTION, OBJECTS, ONE, THREE, CAN_UNDO, CAN_REDO, PLAYING } Condition;

typedef struct {
    const char *name;  /* NULL for a menu's heading, which has only a label */
    const char *label; /* "-" in front starts a new group */
    const char *keys, *icon, *tip;
    void (*run)(Editor *editor);
    void (*run_with)(Editor *editor, int argument);
    int argument;
    bool (*is_on)(const Editor *editor, int argument);
    Condition needs;
    bool beats_typing; /* its keys work even in a text field */
    bool is_in_pop_up;
} Action;

typedef struct {
    Editor *editor;
    const Action *action;
    GtkWidget *widget;
} Control;

typedef struct Actions {
    GPtrArray *controls;
    GtkWidget *pop_up;
    bool is_refreshing;
} Actions;

static void save(Editor *editor) {
    verb_save(editor);
}

static void import(Editor *editor) {
    verb_import(editor, NULL);
}

static void choose_tool(Editor *editor, int tool) {
    static const char *const hints[] = {
        [TOOL_SELECT] =
            "Click or drag round objects. Shift adds more; Ctrl drags without snapping.",
        [TOOL_HOT_SPOT] = "Drag a box over the part of the picture that the child can press.",
        [TOOL_WORDS] = "Click where the words should go.",
        [TOOL_PATH] = "Click each place on the way. Press Enter when the path is done.",
        [TOOL_BRUSH] = "Drag to paint. A right click picks up the tile that is there.",
        [TOOL_ERASER] = "Drag over the tiles that should go.",
        [TOOL_RECTANGLE] = "Drag from one corner to the other.",
        [TOOL_FILL] = "Click a cell, to paint it and all those like it that it touches.",
        [TOOL_PICK] = "Click a tile, to paint with it."};
    stage_pane_cancel(editor);
    if (tool >= TOOL_BRUSH && !verb_find_map(editor))
        return;
    editor->tool = (Tool)tool;
    shell_say(editor, "%s", hints[tool]);
    stage_pane_focus(editor);
}

static bool has_tool(const Editor *editor, int tool) {
    return editor->tool == (Tool)tool;
}

static bool has_map_tool(const Editor *editor, int tool) {
    return editor->tool >= (Tool)tool;
}

static void toggle(Editor *editor, int offset) {
    *((bool *)editor + offset) ^= true;
    stage_pane_show_model(editor);
}

static bool is_toggled(const Editor *editor, int offset) {
    return *((const bool *)editor + offset);
}

static void zoom_by(Editor *editor, int direction) {
    static const double steps[] = {0.125, 0.25, 1.0 / 3, 0.5, 2.0 / 3, 1, 1.5, 2, 3, 4, 6, 8};
    double zoom = stage_pane_zoom_of(editor);
    int at = direction > 0 ? 0 : (int)COUNT_OF(steps) - 1;
    while (at + direction >= 0 && at + direction < (int)COUNT_OF(steps) &&
           (steps[at] - zoom) * direction < 0.01)
        at += direction;
    stage_pane_zoom(editor, steps[at]);
}

static void zoom_to(Editor *editor, int zoom) {
    stage_pane_zoom(editor, zoom);
}

static void show_scene_text(Editor *editor) {
    const SceneItem *item = editor_only_selected(editor);
    script_pane_open(editor, item ? item->file : editor->model->file,
                     item ? item->section->line : 1, 0);
}

static void show_help(Editor *editor) {
    dialog_tell(editor->window, "Making a scene",
                "1. Drop your AVI, TGA and WAV files on the window.\n"
                "2. Drag a picture from Assets onto the stage.\n"
                "3. With the object selected, choose a Script on the right, or make a new one.\n"
                "4. Press F5 to play. Whatever you save shows in the game at once.\n\n"
                "Arrow keys nudge by a pixel, or ten with Shift.\n"
                "Ctrl and the wheel zoom. The middle button, or Space, drags the view.\n"
                "Double-click a path to add a key, or an object to open its script.\n"
                "In a script, Ctrl+Space lists what can be written, and pointing explains a word.");
}

#define TOOL(tool) .run_with = choose_tool, .argument = (tool), .is_on = has_tool
#define TOGGLE(flag) .run_with = toggle, .argument = offsetof(Editor, flag), .is_on = is_toggled
#define WITH(function, value) .run_with = (function), .argument = (value)
#define ANYWHERE .beats_typing = true
#define POP_UP .is_in_pop_up = true

static const Action table[] = {
    {.label = "_File"},
    {"new-title", "New _Title…", WITH(verb_other_title, true)},
    {"open-title", "_Open Title…", "<Control>o", WITH(verb_other_title, false)},
    {"new-scene", "-_New Scene…", "<Control>n", .run = verb_new_scene, ANYWHERE},
    {"new-script", "New Sc_ript…", "<Control><Shift>n", .run = verb_new_script, ANYWHERE},
    {"import", "_Import…", "<Control>i", .run = import, ANYWHERE},
    {"save", "-_Save", "<Control>s", "document-save-symbolic", .run = save, ANYWHERE},
    {"earlier", "_Earlier Versions…", .run = verb_show_earlier_versions},
    {"build", "_Build Title…", "<Control>b", .run = verb_build, ANYWHERE},
    {"quit", "-_Quit", "<Control>q", .run = verb_quit, ANYWHERE},

    {.label = "_Edit"},
    {"undo", "_Undo", "<Control>z", "edit-undo-symbolic", .run = editor_undo, .needs = CAN_UNDO,
     ANYWHERE},
    {"redo", "_Redo", "<Control><Shift>z <Control>y", "edit-redo-symbolic", .run = editor_redo,
     .needs = CAN_REDO, ANYWHERE},
    {"cut", "-Cu_t", "<Control>x", .run = verb_cut, .needs = SELECTION, POP_UP},
    {"copy", "_Copy", "<Control>c", .run = verb_copy, .needs = SELECTION, POP_UP},
    {"paste", "_Paste", "<Control>v", .run = verb_paste, POP_UP},
    {"duplicate", "Dup_licate", "<Control>d", .run = verb_duplicate, .needs = SELECTION, POP_UP},
    {"rename", "Re_name…", "F2", .run = verb_rename, POP_UP},
    {"delete", "_Delete", "Delete BackSpace", .run = verb_delete, POP_UP},
    {"select-all", "Select _All", "<Control>a", .run = verb_select_all},
    {"edit-script", "-Edit _Script", "<Control>e", .run = verb_edit_script, .needs = ONE, POP_UP},
    {"find", "_Find in Script", "<Control>f", .run = script_pane_find, ANYWHERE},
    {"find-asset", "Find an Ass_et", "<Control>k", .run = asset_browser_search, ANYWHERE},

    {.label = "_Tools"},
    {"select", "_Select", "v", "input-mouse-symbolic", "Select and move objects",
     TOOL(TOOL_SELECT)},
    {"hot-spot", "_Hot Spot", "h", "find-location-symbolic",
     "Draw an unseen area that the child can press", TOOL(TOOL_HOT_SPOT)},
    {"words", "_Words", "t", "insert-text-symbolic", "Put words on the stage", TOOL(TOOL_WORDS)},
    {"path", "_Path", "p", "mark-location-symbolic",
     "Draw a path for the selected object to follow", TOOL(TOOL_PATH)},
    {"tiles", "_Tiles", "m", "view-grid-symbolic", "Paint a tile map",
     WITH(choose_tool, TOOL_BRUSH), .is_on = has_map_tool},
    {"snap", "-Snap to _Objects", TOGGLE(snaps_to_objects)},
    {"grid", "Snap to _Grid", "g", TOGGLE(snaps_to_grid)},

    {.label = "_Map"},
    {"new-map", "New _Map…", .tip = "Add an empty tile map to the scene",
     WITH(tile_palette_offer_new, ITEM_MAP)},
    {"new-tileset", "New _Tileset…", .tip = "Make tiles of a sprite's animations",
     WITH(tile_palette_offer_new, ITEM_TILESET)},
    {"brush", "-_Brush", "b", .tip = "Paint cell by cell", TOOL(TOOL_BRUSH)},
    {"eraser", "_Eraser", "e", .tip = "Empty cells", TOOL(TOOL_ERASER)},
    {"rectangle", "_Rectangle", "r", .tip = "Paint a block of cells", TOOL(TOOL_RECTANGLE)},
    {"fill", "_Fill", "f", .tip = "Paint a whole patch of like cells", TOOL(TOOL_FILL)},
    {"pick", "_Pick", "i", .tip = "Choose a tile from the map", TOOL(TOOL_PICK)},

    {.label = "_Arrange"},
    {"front", "Bring to _Front", "Home", WITH(verb_order, ORDER_FRONT), .needs = OBJECTS, POP_UP},
    {"forward", "Bring F_orward", "Page_Up", "go-up-symbolic", WITH(verb_order, ORDER_FORWARD),
     .needs = OBJECTS},
    {"backward", "Send Back_ward", "Page_Down", "go-down-symbolic",
     WITH(verb_order, ORDER_BACKWARD), .needs = OBJECTS},
    {"back", "Send to Bac_k", "End", WITH(verb_order, ORDER_BACK), .needs = OBJECTS, POP_UP},
    {"left", "-Align _Left Edges", WITH(verb_align, ALIGN_LEFT), .needs = OBJECTS},
    {"centre", "Align _Centres", WITH(verb_align, ALIGN_CENTRE), .needs = OBJECTS},
    {"right", "Align _Right Edges", WITH(verb_align, ALIGN_RIGHT), .needs = OBJECTS},
    {"top", "Align _Tops", WITH(verb_align, ALIGN_TOP), .needs = OBJECTS},
    {"middle", "Align _Middles", WITH(verb_align, ALIGN_MIDDLE), .needs = OBJECTS},
    {"bottom", "Align _Bottoms", WITH(verb_align, ALIGN_BOTTOM), .needs = OBJECTS},
    {"across", "-Space Evenly _Across", WITH(verb_spread, false), .needs = THREE},
    {"down", "Space Evenly _Down", WITH(verb_spread, true), .needs = THREE},

    {.label = "_View"},
    {"zoom-in", "Zoom _In", "<Control>plus <Control>equal <Control><Shift>plus", "zoom-in-symbolic",
     WITH(zoom_by, 1)},
    {"zoom-out", "Zoom _Out", "<Control>minus", "zoom-out-symbolic", WITH(zoom_by, -1)},
    {"actual", "_Actual Size", "<Control>1", WITH(zoom_to, 1)},
    {"fit", "_Fit the Stage", "<Control>0", "zoom-fit-best-symbolic", WITH(zoom_to, 0)},
    {"childs-view", "-_Child's View", "F4", "view-reveal-symbolic",
     "Hide the outlines, and let animations and paths run", TOGGLE(shows_childs_view), ANYWHERE},
    {"scene-text", "Scene as _Text", "<Control>u", .run = show_scene_text},
    {"problem", "Next _Problem", "F8", .run = problem_list_next, ANYWHERE},

    {.label = "_Play"},
    {"play", "_Play", "F5", "media-playback-start-symbolic", "Save, and play this scene",
     WITH(verb_play, false), ANYWHERE},
    {"play-title", "Play from the _Beginning", "<Control>F5", WITH(verb_play, true), ANYWHERE},
    {"stop", "_Stop", "<Shift>F5", "media-playback-stop-symbolic", .run = runner_stop,
     .needs = PLAYING, ANYWHERE},

    {.label = "_Help"},
    {"help", "_Making a Scene", "F1", .run = show_help, ANYWHERE},
};

static bool is_possible(const Editor *editor, const Action *action) {
    unsigned count = editor->selection.names->len;
    unsigned objects = editor->selection.kind != ITEM_OBJECT || !editor->view_is_ready ? 0 : count;
    switch (action->needs) {
    case SELECTION: return count > 0;
    case OBJECTS: return objects > 0;
    case ONE: return objects == 1;
    case THREE: return objects >= 3;
    case CAN_UNDO: return workspace_undo_label(editor->workspace) != NULL;
    case CAN_REDO: return workspace_redo_label(editor->workspace) != NULL;
    case PLAYING: return runner_is_playing(editor);
    default: return true;
    }
}

static void run(Editor *editor, const Action *action) {
    if (!is_possible(editor, action) || stage_pane_is_busy(editor))
        return;
    if (action->run)
        action->run(editor);
    else
        action->run_with(editor, action->argument);
    editor_refresh(editor);
}

static void control_used(const Control *control) {
    if (!control->editor->actions->is_refreshing)
        run(control->editor, control->action);
}

static bool has_keys(const Action *action, const GdkEventKey *event) {
    g_auto(GStrv) choices = g_strsplit(action->keys ? action->keys : "", " ", -1);
    guint latin = event->keyval; /* so that Ctrl+S is the same key on a Greek keyboard */
    if (gdk_keyval_to_unicode(latin) > 0x24F)
        gdk_keymap_translate_keyboard_state(gdk_keymap_get_for_display(gdk_display_get_default()),
                                            event->hardware_keycode, 0, 0, &latin, NULL, NULL,
                                            NULL);
    for (char **choice = choices; *choice; choice++) {
        guint key;
        GdkModifierType held;
        gtk_accelerator_parse(*choice, &key, &held);
        if (key == gdk_keyval_to_lower(latin) &&
            held == (event->state & gtk_accelerator_get_default_mod_mask()))
            return true;
    }
    return false;
}

/* GTK would try accelerators before the focus, and then no one could type a "v". */
static gboolean key_pressed(Editor *editor, GdkEventKey *event) {
    const Action *action = table;
    while (action < table + COUNT_OF(table) && !has_keys(action, event))
        action++;
    if (action == table + COUNT_OF(table))
        return GDK_EVENT_PROPAGATE;
    GtkWidget *focus = gtk_window_get_focus(editor->window);
    bool is_typing = GTK_IS_EDITABLE(focus) || GTK_IS_TEXT_VIEW(focus);
    if ((is_typing && !action->beats_typing) || GTK_IS_POPOVER(gtk_grab_get_current()))
        return GDK_EVENT_PROPAGATE;
    if (GTK_IS_ICON_VIEW(focus) && action->needs == OBJECTS)
        return GDK_EVENT_PROPAGATE;
    run(editor, action);
    return GDK_EVENT_STOP;
}

static GtkWidget *add_control(Editor *editor, const Action *action, GtkWidget *widget,
                              const char *signal) {
    Control *control = widget_state(widget, sizeof *control);
    *control = (Control){editor, action, widget};
    g_ptr_array_add(editor->actions->controls, control);
    g_signal_connect_swapped(widget, signal, G_CALLBACK(control_used), control);
    return widget;
}

static const char *label_of(const Action *action) {
    return action->label + (*action->label == '-');
}

static void first_keys(const Action *action, guint *key, GdkModifierType *held) {
    g_autofree char *first =
        action->keys ? g_strndup(action->keys, strcspn(action->keys, " ")) : NULL;
    gtk_accelerator_parse(first ? first : "", key, held);
}

static void add_item(Editor *editor, GtkWidget *menu, const Action *action) {
    GtkWidget *item = action->is_on ? gtk_check_menu_item_new_with_mnemonic(label_of(action))
                                    : gtk_menu_item_new_with_mnemonic(label_of(action));
    if (action->is_on == has_tool || action->is_on == has_map_tool)
        gtk_check_menu_item_set_draw_as_radio(GTK_CHECK_MENU_ITEM(item), true);
    guint key;
    GdkModifierType held;
    first_keys(action, &key, &held);
    gtk_accel_label_set_accel(GTK_ACCEL_LABEL(gtk_bin_get_child(GTK_BIN(item))), key, held);
    gtk_container_add(GTK_CONTAINER(menu), add_control(editor, action, item, "activate"));
}

void actions_create(Editor *editor) {
    Actions *actions = editor->actions = g_new(Actions, 1);
    *actions = (Actions){.controls = g_ptr_array_new(), .pop_up = gtk_menu_new()};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (table[i].is_in_pop_up)
            add_item(editor, actions->pop_up, &table[i]);
    gtk_menu_attach_to_widget(GTK_MENU(actions->pop_up), GTK_WIDGET(editor->window), NULL);
    gtk_widget_show_all(actions->pop_up);
    g_signal_connect_swapped(editor->window, "key-press-event", G_CALLBACK(key_pressed), editor);
}

GtkWidget *actions_menu_bar(Editor *editor) {
    GtkWidget *bar = gtk_menu_bar_new(), *menu = NULL;
    for (const Action *action = table; action < table + COUNT_OF(table); action++) {
        if (!action->name) {
            GtkWidget *heading = gtk_menu_item_new_with_mnemonic(action->label);
            gtk_menu_item_set_submenu(GTK_MENU_ITEM(heading), menu = gtk_menu_new());
            gtk_container_add(GTK_CONTAINER(bar), heading);
            continue;
        }
        if (*action->label == '-')
            gtk_container_add(GTK_CONTAINER(menu), gtk_separator_menu_item_new());
        add_item(editor, menu, action);
    }
    return bar;
}

GtkWidget *actions_button(Editor *editor, const char *name, bool with_label) {
    const Action *action = table;
    while (g_strcmp0(action->name, name) != 0)
        action++;
    g_autoptr(GString) label = g_string_new(label_of(action));
    g_string_replace(label, "_", "", 0);
    guint key;
    GdkModifierType held;
    first_keys(action, &key, &held);
    g_autofree char *keys = gtk_accelerator_get_label(key, held);
    g_autofree char *tip =
        g_strconcat(action->tip ? action->tip : label->str, key ? " (" : NULL, keys, ")", NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 5);
    if (action->icon)
        widget_pack(box, gtk_image_new_from_icon_name(action->icon, GTK_ICON_SIZE_BUTTON), true);
    if (with_label)
        widget_pack(box, gtk_label_new(label->str), false);
    GtkWidget *button = g_object_new(action->is_on ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON,
                                     "child", box, "tooltip-text", tip, "can-focus", FALSE, NULL);
    atk_object_set_name(gtk_widget_get_accessible(button), label->str);
    return add_control(editor, action, button, "clicked");
}

GtkWidget *actions_button_group(Editor *editor, const char *names, bool with_labels) {
    GtkWidget *group = widget_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "linked");
    g_auto(GStrv) each = g_strsplit(names, " ", -1);
    for (char **name = each; *name; name++)
        widget_pack(group, actions_button(editor, *name, with_labels), false);
    return group;
}

void actions_pop_up_object_menu(Editor *editor, const GdkEvent *event) {
    actions_refresh(editor);
    gtk_menu_popup_at_pointer(GTK_MENU(editor->actions->pop_up), event);
}

void actions_refresh(Editor *editor) {
    Actions *actions = editor->actions;
    actions->is_refreshing = true;
    for (unsigned i = 0; i < actions->controls->len; i++) {
        const Control *control = actions->controls->pdata[i];
        const Action *action = control->action;
        gtk_widget_set_sensitive(control->widget, is_possible(editor, action));
        if (action->is_on)
            g_object_set(control->widget, "active", action->is_on(editor, action->argument), NULL);
        if (GTK_IS_MENU_ITEM(control->widget) &&
            (action->needs == CAN_UNDO || action->needs == CAN_REDO)) {
            const char *step =
                (action->needs == CAN_UNDO ? workspace_undo_label
                                           : workspace_redo_label)(editor->workspace);
            g_autoptr(GString) words = g_string_new(step);
            g_string_replace(words, "_", "__", 0); /* one alone would mark a mnemonic */
            g_autofree char *label = g_strjoin(" ", action->label, words->str, NULL);
            gtk_menu_item_set_label(GTK_MENU_ITEM(control->widget), label);
        }
    }
    actions->is_refreshing = false;
}
