/* The text on an object. A Label owns its text and its cel. */
#pragma once

#include "common/scene_file.h"
#include "player/game/object.h"

bool label_copy(Label *label, const Label *original, Error *error);
void label_free(Label *label);

bool label_set_text(Label *label, const char *text, Error *error);
/* Call after changing anything else that the text's look depends on. */
void label_invalidate(Label *label);

/* The font, or the title's fallback or one of the computer's, whichever has most of the letters. */
Font *label_font_for(Game *game, Font *font, const char *text);
/* Call between frames. In a window, one of the computer's fonts comes a moment after it is needed.
 */
void labels_take_found_fonts(Game *game);

/* NULL when there is no text. The cel is kept until the label is invalidated. */
Cel *label_render(Game *game, Label *label, int wrap_width);
/* The same for an object's own, wrapped to its width. */
Cel *label_cel(Game *game, Object *object);
