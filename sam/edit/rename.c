#include "sam/edit/rename.h"

#include "common/folder.h"
#include "common/text.h"
#include "sam/edit/asset_edit.h"
#include "sam/edit/scene_edit.h"
#include "sam/edit/script_index.h"
#include "sam/project/scene_document.h"

#include <string.h>

typedef struct {
    Workspace *workspace;
    Draft *draft;
    ScriptIndex *scripts;
    Renaming renaming;
    bool is_tileset; /* which is no kind of asset, since only a map can name one */
    Arena arena;
} Job;

typedef enum { USE_NONE, USE_SURE, USE_DOUBTFUL, USE_SHARED } Use;

static Job start_job(Workspace *workspace, Draft *draft, AssetKind kind, const char *old_name,
                     const char *name) {
    Job job = {workspace, draft, script_index_create(workspace, draft), .renaming.kind = kind};
    job.renaming.old = name_fold(old_name, &job.arena);
    job.renaming.fresh = arena_string(&job.arena, name);
    for (AssetKind each = 0; each < ASSET_KIND_COUNT; each++)
        job.renaming.is_asset[each] =
            title_names_has(&draft_title(draft)->names[each], job.renaming.old);
    return job;
}

static bool finish_job(Job *job, Renamed *renamed) {
    *renamed = (Renamed){job->renaming.changed, job->renaming.doubtful};
    script_index_free(job->scripts);
    arena_free(&job->arena);
    return true;
}

static Use use_by_property(Job *job, const IniSection *section, const char *property) {
    const IniEntry *entry = ini_section_find(section, "script");
    const char *script = entry ? value_text(entry->value, &job->arena) : NULL;
    const PropertyFacts *facts = script_index_property(job->scripts, script, property);
    if (!facts)
        return USE_DOUBTFUL;
    ValueKind kind = facts->kind == VALUE_LIST ? facts->item_kind : facts->kind;
    if (job->renaming.kind == ASSET_NONE)
        return kind == VALUE_OBJECT ? USE_SURE : USE_NONE;
    if (kind != VALUE_STRING)
        return USE_NONE;
    return script_index_would_mean(job->scripts, script, &job->renaming) ? USE_SURE : USE_DOUBTFUL;
}

static Use use_by_uses(const Renaming *renaming) {
    if (renaming->kind == ASSET_NONE || renaming->kind == ASSET_SCRIPT ||
        asset_kind_is_in_scene(renaming->kind))
        return USE_NONE;
    for (AssetKind kind = 0; kind < ASSET_KIND_COUNT; kind++)
        if (renaming->is_asset[kind] && kind != renaming->kind && kind != ASSET_SCRIPT &&
            kind != ASSET_ANIMATION)
            return USE_SHARED;
    return USE_SURE;
}

static Use use_by_key(Job *job, const IniSection *section, const char *key) {
    static const struct {
        const char *key;
        AssetKind kind;
    } keys[] = {{"script", ASSET_SCRIPT}, {"include", ASSET_SCENE}, {"start", ASSET_SCENE},
                {"intro", ASSET_MOVIE},   {"outro", ASSET_MOVIE},   {"image", ASSET_SPRITE}};
    AssetKind kind = job->renaming.kind;
    if (job->is_tileset)
        return text_same_word(key, "tileset") ? USE_SURE : USE_NONE;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (text_same_word(key, keys[i].key))
            return kind == keys[i].kind ? USE_SURE : USE_NONE;
    if (text_same_word(key, "uses"))
        return use_by_uses(&job->renaming);
    const char *dot = strchr(key, '.');
    if (dot && g_ascii_isalpha(*key))
        return use_by_property(job, section, dot + 1 + strspn(dot + 1, " \t"));
    FieldId field = field_find(key);
    if (field == FIELD_COUNT || object_fields[field].names != kind)
        return USE_NONE;
    return kind != ASSET_NONE || object_fields[field].kind == VALUE_OBJECT ? USE_SURE : USE_NONE;
}

/* NULL if the value does not hold the old name. The rest of a list stays as it was written. */
static char *renamed_value(Job *job, const char *value, Use use) {
    g_autofree char *bare = g_strdup(value);
    if (*bare == '[' && g_str_has_suffix(bare, "]"))
        bare[0] = bare[strlen(bare) - 1] = ' ';
    TitleNames items = value_items(bare, &job->arena);
    g_autoptr(GString) fresh = g_string_new("");
    size_t copied = 0, at = 0;
    for (size_t i = 0; i < items.count; i++) {
        size_t start = (size_t)(strstr(bare + at, items.items[i]) - bare);
        at = start + strlen(items.items[i]);
        if (!renaming_matches(&job->renaming, value_text(items.items[i], &job->arena)))
            continue;
        g_string_append_len(fresh, value + copied,
                            (gssize)((use == USE_SHARED ? at : start) - copied));
        g_string_append_printf(fresh, "%s%s", use == USE_SHARED ? ", " : "", job->renaming.fresh);
        copied = at;
    }
    return copied ? g_strconcat(fresh->str, value + copied, NULL) : NULL;
}

static void rename_in_file(Job *job, const char *path) {
    IniText ini = ini_text_open(job->workspace, path);
    for (size_t i = 0; i < ini.file.sections.count; i++) {
        for (size_t j = 0; j < ini.file.sections.items[i].entries.count; j++) {
            const IniSection *section = &ini.file.sections.items[i];
            const IniEntry *entry = &section->entries.items[j];
            Use use = use_by_key(job, section, entry->key);
            g_autofree char *value = use ? renamed_value(job, entry->value, use) : NULL;
            if (value && use != USE_DOUBTFUL)
                ini_text_replace(&ini, entry->line, NULL, value);
            if (value)
                ++*(use == USE_DOUBTFUL ? &job->renaming.doubtful : &job->renaming.changed);
        }
    }
    ini_text_close(&ini);
}

static TitleNames files_of_kind(Job *job, AssetKind kind) {
    const TitleFolder *title = draft_title(job->draft);
    TitleNames paths = {0};
    for (size_t i = 0; i < title->files.count; i++)
        if (title->files.items[i].kind == kind)
            ARRAY_PUSH_IN(&job->arena, &paths,
                          arena_string(&job->arena, title->files.items[i].short_path));
    return paths;
}

/* A use in a file that cannot be read would be left behind, unseen. */
static bool check_readable(Job *job, Error *error) {
    for (const AssetKind *kind = (AssetKind[]){ASSET_SCENE, ASSET_SCRIPT, 0}; *kind; kind++) {
        TitleNames files = files_of_kind(job, *kind);
        for (size_t i = 0; i < files.count; i++)
            if (!workspace_is_text(job->workspace, files.items[i]))
                return error_set(
                    error, "%s may use this name, but cannot be read. Save it as UTF-8 text first.",
                    files.items[i]);
    }
    return true;
}

/* The files of every scene that shows the item. `has_namesake` is whether other scenes have one of
 * their own by that name. */
static bool find_reach(Job *job, const SceneItem *item, TitleNames *files, bool *has_namesake,
                       Error *error) {
    TitleNames scenes = files_of_kind(job, ASSET_SCENE);
    for (size_t i = 0; i < scenes.count; i++) {
        g_autoptr(SceneModel) scene = scene_model_read(job->workspace, job->draft, scenes.items[i]);
        const SceneItem *same = scene_model_find(scene, item->kind, item->name);
        const SceneItem *rival = scene_model_find(scene, item->kind, job->renaming.fresh);
        bool shows_it = same && strcmp(same->file, item->file) == 0;
        *has_namesake |= same && !shows_it;
        if (shows_it && rival && rival != same)
            return error_set(error, "There is already %s %s '%s' in %s.",
                             item->kind == ITEM_OBJECT ? "an" : "a", item_noun(item->kind),
                             rival->name, rival->file);
        for (size_t j = 0; shows_it && j < scene->files.count; j++)
            ARRAY_PUSH_IN(&job->arena, files, arena_string(&job->arena, scene->files.items[j]));
    }
    title_names_sort(files);
    return true;
}

/* A rename is first tried on a workspace that is never saved, to see what it would change. */
static Workspace *open_trial(Draft *draft) {
    draft_update(draft, &(Error){0});
    return workspace_open(draft_path(draft));
}

static bool check_trial_is_own(Workspace *trial, Draft *draft, Error *error) {
    g_autoptr(GPtrArray) changed = workspace_unsaved(trial);
    for (unsigned i = 0; i < changed->len; i++)
        if (draft_share_of(draft, changed->pdata[i]))
            return error_set(error,
                             "This name is in %s, which other titles may share. Renaming it here "
                             "would break them.",
                             (char *)changed->pdata[i]);
    return true;
}

static bool rename_item_in(Workspace *workspace, Draft *draft, const SceneItem *item,
                           const char *name, Renamed *renamed, Error *error) {
    static const AssetKind kinds[ITEM_KIND_COUNT] = {
        [ITEM_PATH] = ASSET_PATH, [ITEM_MAP] = ASSET_MAP};
    Job job = start_job(workspace, draft, kinds[item->kind], item->name, name);
    job.is_tileset = item->kind == ITEM_TILESET;
    TitleNames files = {0};
    bool has_namesake = false;
    bool ok = check_readable(&job, error) && find_reach(&job, item, &files, &has_namesake, error);
    if (ok) {
        IniText ini = ini_text_open(workspace, item->file);
        if (ini_section_find(item->section, "name"))
            ini_text_set(&ini, item->index, "name", name);
        else
            ini_text_rename_section(&ini, item->index, name);
        ini_text_close(&ini);
        for (size_t i = 0; i < files.count; i++)
            rename_in_file(&job, files.items[i]);
        /* A script may serve the namesake too. */
        job.renaming.is_shared = has_namesake;
        if (!job.is_tileset)
            script_index_rename(job.scripts, &job.renaming);
    }
    return finish_job(&job, renamed) && ok;
}

bool rename_item(SceneModel *model, const SceneItem *item, const char *name, Renamed *renamed,
                 Error *error) {
    g_autoptr(Workspace) trial = open_trial(model->draft);
    return name_check(name, error) &&
           rename_item_in(trial, model->draft, item, name, renamed, error) &&
           check_trial_is_own(trial, model->draft, error) &&
           rename_item_in(model->workspace, model->draft, item, name, renamed, error);
}

/* From each of the asset's files to its new path. */
static GHashTable *plan_moves(Job *job) {
    GHashTable *moves = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    const TitleFolder *title = draft_title(job->draft);
    for (size_t i = 0; i < title->files.count; i++) {
        const TitleFile *file = &title->files.items[i];
        if (file->kind != job->renaming.kind || strcmp(file->name, job->renaming.old) != 0)
            continue;
        int start = (int)(path_name(file->short_path) - file->short_path);
        g_autoptr(GPtrArray) paths = draft_files_of(job->draft, file);
        for (unsigned j = 0; j < paths->len; j++) {
            const char *path = paths->pdata[j], *rest = strchr(path + start, '/');
            g_hash_table_insert(moves, g_strdup(path),
                                g_strdup_printf("%.*s%s%s", start, path, job->renaming.fresh,
                                                rest ? rest : strrchr(path, '.')));
        }
    }
    return moves;
}

static bool check_moves(Workspace *workspace, GHashTable *moves, Error *error) {
    GHashTableIter each;
    g_hash_table_iter_init(&each, moves);
    for (char *from, *to; g_hash_table_iter_next(&each, (void **)&from, (void **)&to);) {
        if (!workspace_get(workspace, from))
            return error_set(error, "%s cannot be read.", from);
        if (workspace_get(workspace, to))
            return error_set(error, "%s is in the way.", to);
    }
    return true;
}

static void move_file(void *from, void *to, void *workspace) {
    g_autoptr(GBytes) contents = g_bytes_ref(workspace_get(workspace, from));
    workspace_put(workspace, from, NULL);
    workspace_put(workspace, to, contents);
}

static void rename_in_text(Job *job, const char *path) {
    g_autofree char *old = g_regex_escape_string(job->renaming.old, -1);
    g_autofree char *pattern = g_strdup_printf("^\\s*msgid\\s+\"\\K%s(?=\")", old);
    g_autoptr(GRegex) id = g_regex_new(pattern, G_REGEX_MULTILINE | G_REGEX_CASELESS, 0, NULL);
    const char *text = workspace_text(job->workspace, path);
    g_autofree char *fresh = g_regex_replace_literal(id, text, -1, 0, job->renaming.fresh, 0, NULL);
    job->renaming.changed += strcmp(fresh, text) != 0;
    workspace_put_text(job->workspace, path, fresh);
}

static void rename_uses(Job *job) {
    script_index_rename(job->scripts, &job->renaming);
    rename_in_file(job, draft_settings_path(job->draft));
    for (const AssetKind *kind = (AssetKind[]){ASSET_SCENE, ASSET_EFFECT, 0}; *kind; kind++) {
        TitleNames files = files_of_kind(job, *kind);
        for (size_t i = 0; i < files.count; i++)
            rename_in_file(job, files.items[i]);
    }
    TitleNames texts = files_of_kind(job, ASSET_TEXT);
    for (size_t i = 0; job->renaming.kind == ASSET_LINE && i < texts.count; i++)
        rename_in_text(job, texts.items[i]);
}

GPtrArray *asset_users(Draft *draft, AssetKind kind, const char *name) {
    g_autoptr(Workspace) trial = open_trial(draft);
    Job job = start_job(trial, draft, kind, name, "another name");
    rename_uses(&job);
    finish_job(&job, &(Renamed){0});
    g_autoptr(GPtrArray) changed = workspace_unsaved(trial);
    GPtrArray *users = g_ptr_array_new_with_free_func(g_free);
    for (unsigned i = 0; i < changed->len; i++)
        g_ptr_array_add(users, g_strdup(changed->pdata[i]));
    return users;
}

static bool rename_asset_in(Workspace *workspace, Draft *draft, AssetKind kind,
                            const char *old_name, const char *name, Renamed *renamed,
                            Error *error) {
    Job job = start_job(workspace, draft, kind, old_name, name);
    g_autoptr(GHashTable) moves = plan_moves(&job);
    bool ok = check_readable(&job, error) && check_moves(workspace, moves, error);
    if (ok) {
        rename_uses(&job);
        g_hash_table_foreach(moves, move_file, workspace);
    }
    return finish_job(&job, renamed) && ok;
}

bool rename_asset(Workspace *workspace, Draft *draft, AssetKind kind, const char *old_name,
                  const char *name, Renamed *renamed, Error *error) {
    if (!name_check(name, error))
        return false;
    if (kind == ASSET_TEXT || !draft_find(draft, kind, old_name))
        return error_set(error, "That cannot be renamed.");
    if (draft_find(draft, kind, name))
        return error_set(error, "The %s '%s' is there already. Letter case makes no difference.",
                         asset_kind_noun(kind), name);
    g_autoptr(Workspace) trial = open_trial(draft);
    return asset_check_is_own(draft, kind, old_name, error) &&
           rename_asset_in(trial, draft, kind, old_name, name, renamed, error) &&
           check_trial_is_own(trial, draft, error) &&
           rename_asset_in(workspace, draft, kind, old_name, name, renamed, error);
}
