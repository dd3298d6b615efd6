/* The parts of the window. Each `create` puts its state in the editor and returns a widget, which
 * owns that state; each `refresh` makes it show the editor as it now is. */
#pragma once

#include "sam/editor/editor.h"
#include "tools/media/picture.h"

/* What the asset browser offers to the canvas: the kind's number, a space and the name. */
#define ASSET_TARGET "application/x-tumblebrick-asset"

/* shell.c */
void shell_create(Editor *editor);
void shell_refresh(Editor *editor);
void shell_show_page(Editor *editor, Page page);
/* Only if the first is showing. */
void shell_swap_page(Editor *editor, Page from, Page to);
/* In the status line. */
void shell_say(Editor *editor, const char *format, ...) PRINTF_LIKE(2, 3);
/* From 0 to 1; anything else hides it. */
void shell_show_progress(Editor *editor, double fraction, const char *text);

/* actions.c */
void actions_create(Editor *editor);
GtkWidget *actions_menu_bar(Editor *editor);
GtkWidget *actions_button(Editor *editor, const char *name, bool with_label);
/* Their names have spaces between. */
GtkWidget *actions_button_group(Editor *editor, const char *names, bool with_labels);
void actions_pop_up_object_menu(Editor *editor, const GdkEvent *event);
void actions_refresh(Editor *editor);

/* checker.c: builds the draft, keeps the recovery copy and watches the disk, in the background. */
void checker_start(Editor *editor);
void checker_note_change(Editor *editor);
/* Asks about any file that was changed both here and elsewhere. False if the artist did not say
 * whose to keep. */
bool checker_notice_disk(Editor *editor);

/* stage_pane.c */
GtkWidget *stage_pane_create(Editor *editor);
/* Gives the editor's view its model. */
void stage_pane_show_model(Editor *editor);
void stage_pane_refresh(Editor *editor);
/* 0 fits the stage in the pane. */
void stage_pane_zoom(Editor *editor, double zoom);
double stage_pane_zoom_of(const Editor *editor);
Point stage_pane_middle(const Editor *editor);
/* The part of the world that the stage would show. */
Box stage_pane_childs_view(const Editor *editor);
Box box_around(Box a, Box b);
void stage_pane_reveal(Editor *editor);
void stage_pane_focus(Editor *editor);
bool stage_pane_is_busy(const Editor *editor);
void stage_pane_cancel(Editor *editor);

/* tile_palette.c */
GtkWidget *tile_palette_create(Editor *editor);
void tile_palette_refresh(Editor *editor);
/* Asks what a new map, or a new tileset, is to be made of. */
void tile_palette_offer_new(Editor *editor, int kind);
/* stage_maps.c: what stands for a tile with no picture, in a box of the screen. */
void paint_tile_mark(cairo_t *cairo, Box box, const TilesetDocument *tileset, int tile,
                     double alpha);

/* outline.c, inspector.c and problem_list.c */
GtkWidget *outline_create(Editor *editor);
void outline_refresh(Editor *editor);
GtkWidget *inspector_create(Editor *editor);
void inspector_refresh(Editor *editor);
/* Takes a name that was typed and not yet entered. */
void inspector_finish_typing(Editor *editor);
/* Gives the keyboard to the row for a line of the selected item, or of [scene]; if there is one. */
bool inspector_point_at(Editor *editor, const SceneItem *item, int line);
GtkWidget *problem_list_create(Editor *editor);
void problem_list_refresh(Editor *editor);
/* Goes to the problem after the one that is chosen. */
void problem_list_next(Editor *editor);

/* asset_browser.c, asset_viewer.c and thumbnails.c */
GtkWidget *asset_browser_create(Editor *editor);
void asset_browser_refresh(Editor *editor);
void asset_browser_choose(Editor *editor, AssetKind kind, const char *name);
void asset_browser_search(Editor *editor);
/* The one kind that it lists, or ASSET_NONE. */
AssetKind asset_browser_kind(const Editor *editor);
/* Each is false, and does nothing, unless the browser has the keyboard. */
bool asset_browser_rename(Editor *editor);
bool asset_browser_delete(Editor *editor);
GtkWidget *asset_viewer_create(Editor *editor);
void asset_viewer_show(Editor *editor, AssetKind kind, const char *name);
void asset_viewer_refresh(Editor *editor);
void asset_viewer_play(Editor *editor);
/* Call before the preview is closed. */
void asset_viewer_release(Editor *editor);
enum { THUMBNAIL_SIZE = 64 };
/* The editor owns it. With `may_decode` false, a picture that is not yet made is its kind's icon.
 */
GdkPixbuf *thumbnail_of(Editor *editor, AssetKind kind, const char *name, bool may_decode);
/* The preview's entry for an asset, or for a sprite's main animation; or NULL. */
const PakEntry *preview_entry(const Editor *editor, AssetKind kind, const char *name);
/* Shrunk, if need be, to fit a box, and centred on a checkerboard of that size. */
GdkPixbuf *picture_on_checks(const Picture *picture, int width, int height);

/* script_pane.c, script_look.c and script_hints.c */
GtkWidget *script_pane_create(Editor *editor);
void script_pane_refresh(Editor *editor);
void script_pane_follow_selection(Editor *editor);
/* Any text file. With a line, from 1, the pane comes forward and takes the keyboard. */
void script_pane_open(Editor *editor, const char *path, int line, int column);
/* Or NULL. */
const char *script_pane_path(const Editor *editor);
void script_pane_find(Editor *editor);
void script_look_prepare(Editor *editor, GtkTextBuffer *buffer);
void script_look_choose(GtkTextBuffer *buffer, const char *path);
void script_hints_attach(Editor *editor, GtkTextView *view);
/* What the name at a place means, as markup; or NULL. The caller frees it. */
char *script_hints_explain(Editor *editor, const GtkTextIter *place);

/* runner.c: sam's other commands, and what they print. */
GtkWidget *runner_create(Editor *editor);
void runner_play(Editor *editor, const char *scene);
void runner_build(Editor *editor, const char *output);
bool runner_is_playing(const Editor *editor);
void runner_stop(Editor *editor);
