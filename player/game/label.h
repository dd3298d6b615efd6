/* The text on an object. A Label owns its text and its cel. */
#pragma once

#include "player/game/object.h"

enum { LABEL_MAX_BYTES = 10000, LABEL_MAX_SIZE = 512 };

Label label_default(void);
bool label_copy(Label *label, const Label *original, Error *error);
void label_free(Label *label);

bool label_set_text(Label *label, const char *text, Error *error);
/* Call after changing anything else that the text's look depends on. */
void label_invalidate(Label *label);

/* NULL when there is no text. The cel is kept until the label is invalidated. */
Cel *label_render(Game *game, Label *label, int wrap_width);
/* The same for an object's own, wrapped to its width. */
Cel *label_cel(Game *game, Object *object);
