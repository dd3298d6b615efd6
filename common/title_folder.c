#include "common/title_folder.h"

#include "common/folder.h"
#include "common/language.h"
#include "common/text.h"
#include "common/title_index.h"
#include "common/title_shares.h"

#include <ctype.h>
#include <string.h>

enum { FRAME_NUMBER_DIGITS = 3 };

typedef struct {
    AssetKind kind;
    const char *folders, *extensions;
} Row;

static const Row rows[] = {
#define TITLE_FILE(kind, folders, extensions, converter) {ASSET_##kind, folders, extensions},
#include "common/title_files.def"
#undef TITLE_FILE
};

/* The arena jumps out of the scan when memory runs out. */
typedef struct {
    TitleFolder *title;
    Arena *arena;
    TitleNames languages; /* those that text/ and dialogs/ show the title to have */
    const char *top;      /* the name of the top folder being scanned */
    int source;
} Scan;

static bool has_word(const char *words, const char *word) {
    return text_has_word(words, word);
}

/* The first row for a top folder and, unless it is NULL, a file's name. -1 when there is none. */
static int find_row(const char *top, const char *name) {
    for (int i = 0; i < (int)COUNT_OF(rows); i++)
        if (has_word(rows[i].folders, top) &&
            (!name || has_word(rows[i].extensions, path_extension(name))))
            return i;
    return -1;
}

static int animation_row(const Scan *scan, const char *name) {
    int row = find_row(scan->top, name);
    return row >= 0 && rows[row].kind == ASSET_ANIMATION ? row : -1;
}

static void add_mistake(Scan *scan, const char *path, const char *message) {
    ARRAY_PUSH_IN(scan->arena, &scan->title->mistakes, (TitleMistake){path, message, 0});
}

static FolderEntries list(Scan *scan, const char *path) {
    FolderEntries entries;
    Error error;
    if (folder_list(path, scan->arena, &entries, &error))
        return entries;
    add_mistake(scan, path, "this folder cannot be read");
    return (FolderEntries){0};
}

/* NULL, with a mistake noted, when the entry cannot have a name. */
static const char *name_of(Scan *scan, const FolderEntry *entry) {
    char folded[NAME_SIZE];
    if (text_fold_name(entry->is_folder ? entry->name : path_stem(scan->arena, entry->name),
                       folded))
        return arena_string(scan->arena, folded);
    add_mistake(scan, entry->path, "this name is too long, or is not UTF-8. Rename it");
    return NULL;
}

static void add_file(Scan *scan, AssetKind kind, int row, const char *name, const char *language,
                     const FolderEntry *entry) {
    const char *short_path = entry->path + strlen(scan->title->path);
    short_path += *short_path == '/';
    ARRAY_PUSH_IN(scan->arena, &scan->title->files,
                  (TitleFile){kind, name, language, entry->path, short_path, row,
                              .is_folder = entry->is_folder, .source = scan->source});
}

static void add_animation(Scan *scan, const char *sprite, const char *name, const char *language,
                          const FolderEntry *entry) {
    if (name)
        add_file(scan, ASSET_ANIMATION, animation_row(scan, "a.png"),
                 arena_format(scan->arena, "%s/%s", sprite, name), language, entry);
}

typedef struct {
    size_t pictures;
    bool is_series; /* two or more still pictures, named alike but for a number, and nothing else */
    bool is_padded; /* every number is as long as a renderer writes it: 001 */
    bool has_idle;
} Contents;

static Contents look_inside(Scan *scan, const FolderEntries *entries) {
    Contents contents = {.is_series = true, .is_padded = true};
    const char *first = NULL;
    for (size_t i = 0; i < entries->count; i++) {
        const FolderEntry *entry = &entries->items[i];
        if (!entry->is_folder && animation_row(scan, entry->name) < 0)
            continue;
        char *stem = path_stem(scan->arena, entry->name);
        contents.has_idle |= text_same_word(stem, "idle");
        size_t length = strlen(stem), digits = 0;
        while (digits < length && isdigit((unsigned char)stem[length - digits - 1]))
            digits++;
        stem[length - digits] = 0;
        first = first ? first : stem;
        contents.pictures += !entry->is_folder;
        contents.is_padded &= digits >= FRAME_NUMBER_DIGITS;
        contents.is_series &= digits && text_same_word(stem, first) && !entry->is_folder &&
                              find_row("movies", entry->name) < 0;
    }
    contents.is_series &= contents.pictures >= 2;
    return contents;
}

static const char *fold_language(Scan *scan, const char *code) {
    char folded[LANGUAGE_SIZE];
    return language_fold(code, folded) ? arena_string(scan->arena, folded) : NULL;
}

/* The language that a subfolder is for, or NULL. "props/no/idle.png" is a sprite named "no". */
static const char *language_of(Scan *scan, const FolderEntry *folder, Contents contents) {
    const char *language = fold_language(scan, folder->name);
    bool is_known =
        language && (language_is_standard(language) || title_names_has(&scan->languages, language));
    bool is_sprite = contents.has_idle || (contents.is_series && contents.is_padded);
    return is_known && !is_sprite ? language : NULL;
}

static void scan_animations(Scan *scan, const char *sprite, const FolderEntries *entries,
                            const char *language) {
    for (size_t i = 0; i < entries->count; i++) {
        const FolderEntry *entry = &entries->items[i];
        if (!entry->is_folder) {
            if (animation_row(scan, entry->name) >= 0)
                add_animation(scan, sprite, name_of(scan, entry), language, entry);
            else
                ARRAY_PUSH_IN(scan->arena, &scan->title->others, entry->path);
            continue;
        }
        FolderEntries inner = list(scan, entry->path);
        Contents contents = look_inside(scan, &inner);
        const char *inner_language =
            *language || contents.is_series ? NULL : language_of(scan, entry, (Contents){0});
        if (inner_language)
            scan_animations(scan, sprite, &inner, inner_language);
        else if (contents.pictures)
            add_animation(scan, sprite, name_of(scan, entry), language, entry);
    }
}

/* face1.png to face6.png may be six animations or the frames of one, so they serve as both. */
static void scan_sprite(Scan *scan, const FolderEntry *folder, const FolderEntries *entries,
                        Contents contents, const char *language) {
    const char *sprite = name_of(scan, folder);
    size_t count_before = scan->title->files.count;
    if (sprite && contents.is_series)
        add_animation(scan, sprite, "idle", language, folder);
    if (sprite && !(contents.is_series && contents.is_padded))
        scan_animations(scan, sprite, entries, language);
    if (scan->title->files.count > count_before)
        add_file(scan, ASSET_SPRITE, -1, sprite, language, folder);
}

/* A language's own folder may hold several files, which have their own names. */
static void scan_text(Scan *scan, int row, const FolderEntry *entry, const char *language) {
    const char *name = "text";
    if (*language)
        name = arena_format(scan->arena, "text/%s", name_of(scan, entry));
    else
        language = fold_language(scan, path_stem(scan->arena, entry->name));
    if (language)
        add_file(scan, ASSET_TEXT, row, name, language, entry);
    else
        add_mistake(scan, entry->path,
                    "a PO file is named after its language. Rename it like 'en.po' or 'pt_BR.po'");
}

/* The picture beside NAME.font is that font's letters. */
static bool is_font_sheet(Scan *scan, const FolderEntry *entry, const FolderEntries *neighbours) {
    if (!text_same_word(scan->top, "interface") || animation_row(scan, entry->name) < 0)
        return false;
    for (size_t i = 0; i < neighbours->count; i++) {
        const FolderEntry *other = &neighbours->items[i];
        char name[NAME_SIZE], other_name[NAME_SIZE];
        if (path_has_extension(other->name, "font") &&
            text_fold_name(path_stem(scan->arena, entry->name), name) &&
            text_fold_name(path_stem(scan->arena, other->name), other_name) &&
            strcmp(name, other_name) == 0)
            return true;
    }
    return false;
}

static void scan_file(Scan *scan, const FolderEntry *entry, const FolderEntries *neighbours,
                      const char *language) {
    int row = is_font_sheet(scan, entry, neighbours) ? -1 : find_row(scan->top, entry->name);
    const char *name = row < 0 ? NULL : name_of(scan, entry);
    if (row < 0) {
        ARRAY_PUSH_IN(scan->arena, &scan->title->others, entry->path);
    } else if (name && rows[row].kind == ASSET_TEXT) {
        scan_text(scan, row, entry, language);
    } else if (name && rows[row].kind == ASSET_ANIMATION) {
        add_file(scan, ASSET_SPRITE, -1, name, language, entry);
        add_animation(scan, name, "idle", language, entry);
    } else if (name) {
        add_file(scan, rows[row].kind, row, name, language, entry);
    }
}

static void scan_entries(Scan *scan, const FolderEntries *entries, const char *language,
                         int depth) {
    bool holds_sprites = animation_row(scan, "a.png") >= 0;
    bool has_languages = !*language && !text_same_word(scan->top, "scripts");
    for (size_t i = 0; i < entries->count; i++) {
        const FolderEntry *entry = &entries->items[i];
        if (!entry->is_folder) {
            scan_file(scan, entry, entries, language);
            continue;
        }
        FolderEntries inner = list(scan, entry->path);
        Contents contents = holds_sprites ? look_inside(scan, &inner) : (Contents){0};
        const char *inner_language = has_languages ? language_of(scan, entry, contents) : NULL;
        /* interface/fonts/ and interface/cursors/ only keep things tidy. */
        bool is_group =
            !holds_sprites || (text_same_word(scan->top, "interface") &&
                               has_word("fonts cursors particles effects", entry->name));
        if (depth == DEEPEST_FOLDER)
            add_mistake(scan, entry->path,
                        arena_format(scan->arena, "folders lie too deep here: the limit is %d",
                                     DEEPEST_FOLDER));
        else if (inner_language || is_group)
            scan_entries(scan, &inner, inner_language ? inner_language : language, depth + 1);
        else
            scan_sprite(scan, entry, &inner, contents, language);
    }
}

static void find_languages(Scan *scan, const FolderEntries *tops) {
    for (size_t i = 0; i < tops->count; i++) {
        FolderEntries entries;
        Error error;
        if (!has_word("text dialogs", tops->items[i].name) ||
            !folder_list(tops->items[i].path, scan->arena, &entries, &error))
            continue;
        for (size_t j = 0; j < entries.count; j++) {
            const FolderEntry *entry = &entries.items[j];
            const char *language = fold_language(scan, path_stem(scan->arena, entry->name));
            if (language && (entry->is_folder || path_has_extension(entry->name, "po")))
                ARRAY_PUSH_IN(scan->arena, &scan->languages, language);
        }
    }
    title_names_sort(&scan->languages);
}

static void find_settings(Scan *scan, const FolderEntries *tops) {
    for (size_t i = 0; i < tops->count; i++) {
        if (!text_same_word(tops->items[i].name, "title.ini"))
            continue;
        if (scan->title->settings_path)
            add_mistake(scan, tops->items[i].path,
                        arena_format(scan->arena, "there is also %s. Remove one",
                                     scan->title->settings_path));
        scan->title->settings_path = tops->items[i].path;
    }
}

static void scan_tops(Scan *scan, const FolderEntries *tops) {
    for (size_t i = 0; i < tops->count; i++) {
        const FolderEntry *top = &tops->items[i];
        if (top->is_folder && find_row(top->name, NULL) >= 0) {
            FolderEntries entries = list(scan, top->path);
            scan->top = top->name;
            scan_entries(scan, &entries, "", 1);
        }
    }
}

static void scan_title(Scan *scan, const FolderEntries *own) {
    TitleFolder *title = scan->title;
    find_settings(scan, own);
    title_shares_read(title, scan->arena);
    FolderEntries *tops = ARENA_NEW(scan->arena, FolderEntries, title->shared.count + 1);
    for (size_t i = 0; i <= title->shared.count; i++) {
        tops[i] = i ? list(scan, title->shared.items[i - 1]) : *own;
        find_languages(scan, &tops[i]);
    }
    for (; scan->source <= (int)title->shared.count; scan->source++)
        scan_tops(scan, &tops[scan->source]);
    title_index_files(title, scan->arena);
}

static bool scan_within_memory(Scan *scan, const FolderEntries *tops, Error *error) {
    jmp_buf on_failure;
    scan->arena->on_failure = &on_failure;
    if (setjmp(on_failure))
        return error_no_memory(error);
    scan_title(scan, tops);
    return true;
}

bool title_folder_scan(TitleFolder *title, const char *path, Arena *arena, Error *error) {
    *title = (TitleFolder){.path = path};
    FolderEntries tops;
    jmp_buf *outer = arena->on_failure;
    bool ok = folder_list(path, arena, &tops, error) &&
              scan_within_memory(&(Scan){.title = title, .arena = arena}, &tops, error);
    arena->on_failure = outer;
    return ok;
}

const char *title_folder_for(AssetKind kind, Arena *arena) {
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].kind == (kind == ASSET_SPRITE ? ASSET_ANIMATION : kind))
            return arena_format(arena, "%.*s/", (int)strcspn(rows[i].folders, " "),
                                rows[i].folders);
    return NULL;
}

bool title_folder_knows(const TitleFolder *title, AssetKind kind) {
    for (size_t i = 0; kind == ASSET_LINE && i < title->files.count; i++)
        if (title->files.items[i].kind == ASSET_TEXT)
            return false;
    return kind != ASSET_TEXT && kind != ASSET_MARKER && !asset_kind_is_in_scene(kind);
}
