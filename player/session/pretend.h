/* Pretend children, for play files: one who takes every hint, one who gets it wrong, and one who
 * presses everything. Each stops early when the game is over. */
#pragma once

#include "common/random.h"
#include "player/session/play_file.h"
#include "player/session/session.h"

/* Makes each move that Expect names, for so many seconds. When `tapping`, a draggable thing is
 * tapped and then its target. */
void pretend_follow(Session *session, double seconds, bool tapping);
/* Waits for the next move that Expect names, and makes it, or else makes a wrong one.
 * False when there was none to make. */
bool pretend_move(Session *session, bool rightly, Error *error);
void pretend_monkey(Session *session, double seconds, Spared spared, Random *random);
