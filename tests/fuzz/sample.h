/* Plays an input in the real game, headless, so that what a reader lets in meets the code that
 * trusts it. The sample is tests/fuzz/title, built, and named by $FUZZ_SAMPLE. */
#pragma once

#include "player/session/session.h"

/* A file that holds the bytes, until the next call. */
const char *sample_file(Bytes contents);
/* Likewise: the sample title, with other contents for one asset. ASSET_NONE changes none. */
const char *sample_with(AssetKind kind, const char *name, Bytes contents);

/* False, with nothing to close, if the player refuses the title. `scene` may be NULL. */
bool sample_open(Session *session, const char *path, const char *scene);
/* A few frames, with a press and a key. */
void sample_play(Session *session);
void sample_close(Session *session);
