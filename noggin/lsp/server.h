/* A server for the Language Server Protocol. */
#pragma once

#include "common/error.h"

#include <stdio.h>

/* Serves one editor. True if it asked for a shutdown before it left. */
bool server_run(FILE *input, FILE *output, Error *error);
