/* Where a disc might be. */
#pragma once

#include "common/folder.h"

/* The top folder of each drive, which may be empty. The arena owns them. */
FolderEntries volume_roots(Arena *arena);
