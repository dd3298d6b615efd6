/* The inspector is a list of settings. inspector_settings.c says which there are for the selection,
 * inspector_values.c reads and writes them, inspector_choices.c lists what each may be,
 * inspector_row.c gives each its widgets, and inspector.c lays them out. */
#pragma once

#include "sam/editor/panes.h"
#include "sam/editor/widgets.h"

typedef enum {
    IN_ITEM,
    IN_NAME,
    IN_SCRIPT,
    IN_SCENE,
    IN_TITLE,
    IN_PATH,
    IN_PATH_KEY,
    IN_MAP,
    IN_MAP_SIZE,
    IN_TILESET,
} Home;
typedef enum { AS_TEXT, AS_NUMBER, AS_FLAG, AS_COLOUR, AS_CHOICE, AS_LIST } Form;
typedef enum {
    OFFER_NOTHING,
    OFFER_ASSETS,
    OFFER_ANY_ASSET,
    OFFER_OBJECTS,
    OFFER_TILESETS,
    OFFER_WORDS,
} Offer;

typedef struct {
    const char *group, *label, *key, *doc;
    Home home;
    Form form;
    Offer offer;
    AssetKind names;   /* for OFFER_ASSETS */
    const char *words; /* for OFFER_WORDS; for OFFER_OBJECTS, any script that they must run */
    const char *usual; /* what it is when it is not set */
    bool is_required;
} Setting;

typedef ARRAY_OF(Setting) SettingList;

/* "fontSize" is "Font size". */
const char *inspector_label(const char *name, Arena *arena);
const char *inspector_value_text(Value value, bool is_colour, Arena *arena);

/* These live in the model's arena. */
SettingList inspector_settings(Editor *editor);
/* The selected map, or the selected object's, even if it lacks its tileset; or NULL. */
const SceneItem *inspector_map(Editor *editor);
/* As it is written, or NULL when it is not set. */
const char *inspector_read(Editor *editor, const Setting *setting);
Choices inspector_choices(Editor *editor, const Setting *setting);
/* Within the step that the caller began. NULL unsets it. */
bool inspector_write(Editor *editor, const Setting *setting, const char *value, Error *error);
/* Whether a group starts open even when nothing in it is set. */
bool group_is_prominent(const char *group);

typedef struct Row Row;

/* Adds a row to a grid, whose widgets own it. It copies the setting. */
Row *row_create(Editor *editor, const Setting *setting, GtkGrid *grid, int top);
/* What is being typed is left alone, unless the scene or the selection has changed under it. */
void row_refresh(Row *row, const Setting *setting);
void row_finish_typing(Row *row);
void row_focus(Row *row);
