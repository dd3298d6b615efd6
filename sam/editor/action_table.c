#include "sam/editor/action_table.h"

#include "sam/editor/verbs.h"
#include "sam/editor/widgets.h"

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
    dialog_tell(
        editor->window, "Making a scene",
        "1. Drop your AVI, TGA and WAV files on the window.\n"
        "2. Drag a picture from Assets onto the stage.\n"
        "3. With the object selected, choose a Script on the right, or make a new one.\n"
        "4. Press F5 to play. Whatever you save shows in the game at once.\n\n"
        "Arrow keys nudge by a pixel, or ten with Shift.\n"
        "Ctrl and the wheel zoom. The middle button, or Space, drags the view.\n"
        "Double-click a path to add a key, a map to paint it, or an object to open its script.\n"
        "In a script, Ctrl+Space lists what can be written, and pointing explains a word.");
}

#define TOOL(tool) .run_with = choose_tool, .argument = (tool), .is_on = has_tool, .is_choice = true
#define TOGGLE(flag) .run_with = toggle, .argument = offsetof(Editor, flag), .is_on = is_toggled
#define WITH(function, value) .run_with = (function), .argument = (value)
#define ANYWHERE .beats_typing = true
#define POP_UP .is_in_pop_up = true

const Action action_table[] = {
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
     WITH(choose_tool, TOOL_BRUSH), .is_on = has_map_tool, .is_choice = true},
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

const size_t action_count = COUNT_OF(action_table);
