/* A scene file as it was written, with the line of everything in it. Nothing here knows what
 * assets or scripts exist, or what an object's keys mean. */
#pragma once

#include "sam/project/map_document.h"
#include "sam/project/path_document.h"

typedef ARRAY_OF(NameUse) NameUses;

typedef struct {
    const char *name, *written_name; /* the first is folded */
    Place place;
    ARRAY_OF(IniEntry) entries; /* no key twice; a property's is spelled "script.NAME" */
} ObjectDocument;

typedef struct {
    const TitleFile *file;
    NameUse background; /* its name is "" if there is none */
    NameUses includes, uses;
    ARRAY_OF(ObjectDocument) objects;
    ARRAY_OF(PathDocument) paths;
    ARRAY_OF(TilesetDocument) tilesets;
    ARRAY_OF(MapDocument) maps;
} SceneDocument;

#define PROPERTY_PREFIX "script."

void scene_document_read(SceneDocument *scene, const TitleFile *file, Problems *problems);
