/* What the canvas's files share: stage_pane.c scrolls and zooms, stage_paint.c draws, and
 * stage_tools.c follows the mouse, with stage_snap.c, stage_handles.c, stage_paths.c and
 * stage_maps.c. Places are in the world unless they say otherwise. */
#pragma once

#include "sam/editor/panes.h"

enum { GRID_STEP = 16, HANDLE_REACH = 5, CORNER_COUNT = 4, SMALLEST_SIDE = 4 };
enum { LARGEST_AREA = 8192 }; /* the side of the most that can be drawn at once */

typedef enum {
    GESTURE_NONE,
    GESTURE_PAN,
    GESTURE_MARQUEE,
    GESTURE_HOT_SPOT,
    GESTURE_MOVE,
    GESTURE_RESIZE,
    GESTURE_TURN,
    GESTURE_KEY,
    GESTURE_TILES,
} GestureKind;

typedef struct {
    GestureKind kind;
    bool has_moved; /* further than a shaky click would */
    Point from, to;
    SceneModel *model; /* as it was when the button went down */
    Box box;           /* around what is dragged, likewise */
    Point anchor;      /* what the grid snaps; or the corner that stays put in a resize */
    Point guide;       /* the lines that it has snapped to, each NAN if none */
    int pressed;       /* the object under the press, or -1 */
    Point brushed;     /* how far a brush has painted */
} Gesture;

typedef struct StagePane {
    Editor *editor;
    GtkWidget *area;
    GtkAdjustment *across, *down;
    Point middle; /* of the view */
    double zoom;
    bool is_drop_target, fits, is_adjusting, space_is_down;
    Point camera; /* that the editor's view was last given */
    Point fitted; /* the size of stage that the zoom was fitted to */
    Gesture gesture;
    int hovered;      /* an object, or -1 */
    Point pointer;    /* or NAN when it is elsewhere */
    Point path_start; /* the first click of a new path, or NAN */
    guint ticker;
    gint64 last_tick;
    cairo_surface_t *picture;
} StagePane;

Point stage_pane_to_world(const StagePane *pane, double x, double y);
Point stage_pane_to_screen(const StagePane *pane, Point place);
void stage_pane_scroll_to(StagePane *pane, Point middle);

gboolean stage_paint(StagePane *pane, cairo_t *cairo);

void stage_tools_attach(StagePane *pane);
Point box_corner(Box box, int corner);
Box box_between(Point a, Point b);
double pixels_between(const StagePane *pane, Point a, Point b);

Point on_grid(Point place);
void drag_selection(StagePane *pane, bool snaps);

/* The one selected object, if its corners can be dragged; or NULL. */
const SceneItem *resizable_object(const Editor *editor);
/* Of that object, or -1. */
int corner_at(const StagePane *pane, Point place);
void drag_corner(StagePane *pane, Point corner);
/* The two ends of its stalk. False if nothing can be turned. */
bool turning_handle(const StagePane *pane, Point *root, Point *handle);
bool turning_handle_is_at(const StagePane *pane, Point place);
void turning_drag(StagePane *pane, bool snaps);

/* A point of a path, where the object that follows it would be. */
Point path_to_world(const Editor *editor, const SceneItem *path, Point point);
/* Of the active path, or -1. */
int path_key_at(const StagePane *pane, Point place);
/* The one that passes a place, or NULL. `after` may be NULL, and gets the key before the place. */
const SceneItem *path_at(const StagePane *pane, Point place, size_t *after);
void path_split_at(StagePane *pane, Point place);
/* Adds a key to the active path, or starts a new one. */
void path_extend_to(StagePane *pane, Point place);
void path_drag_key(StagePane *pane, Point place);

/* Each does what the map tool should, within the gesture's step. */
void tiles_press(StagePane *pane);
void tiles_drag(StagePane *pane);
void tiles_pick(StagePane *pane, Point place);
/* Says in the status line what is under the pointer. */
void tiles_hover(StagePane *pane);
/* Of the selected map, by whole cells. The tiles stay where they are in the world. */
void map_drag_corner(StagePane *pane, Point corner);
void paint_maps(const StagePane *pane, cairo_t *cairo, Box seen);
