/* A scene's [path NAME] section. */
#pragma once

#include "common/key_path.h"
#include "sam/project/document.h"

typedef struct {
    KeyPath path; /* only its name is sure to be right, if a problem was reported */
    Place place;
} PathDocument;

PathDocument path_document_read(const char *file, const IniSection *section, const char *name,
                                Problems *problems);
