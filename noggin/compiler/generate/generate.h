/* The code generator, as the front end sees it. */
#pragma once

#include "common/buffer.h"
#include "noggin/compiler/tree.h"

/* Appends a checked tree with no errors to `program`, as a .nob. It leaves the tree as it was. */
bool generate_program(const Tree *tree, bool optimise, bool with_sources, Buffer *program,
                      Error *error);
