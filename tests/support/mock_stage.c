#include "tests/support/mock_stage.h"

#include "noggin/compiler/compiler.h"
#include "tests/support/unit.h"

void mock_compile(Buffer *program, bool optimise, const char *const *scripts) {
    Arena arena = {0};
    ScriptSource sources[8];
    size_t count = 0;
    for (; scripts[2 * count]; count++) {
        const char *path = arena_format(&arena, "%s.nog", scripts[2 * count]);
        sources[count] = (ScriptSource){path, path, scripts[2 * count + 1], .wanted = true};
    }
    Error error;
    Compilation *compilation = compilation_create(sources, count, NULL, &error);
    assert_non_null(compilation);
    if (compilation_error_count(compilation)) {
        compilation_report(compilation, program);
        fail_msg("%s", buffer_text(program));
    }
    assert_true(compilation_generate(compilation, optimise, program, &error));
    compilation_free(compilation);
    arena_free(&arena);
}

static MockObject *new_object(MockStage *stage, const char *name) {
    MockObject *object = ARENA_NEW(&stage->arena, MockObject, 1);
    assert_true(ARRAY_PUSH_IN(&stage->arena, &stage->objects, object));
    object->name = name;
    return object;
}

ObjectRef mock_add(MockStage *stage, const char *script) {
    MockObject *object = new_object(stage, script);
    Error error;
    return object->ref = vm_add_object(stage->vm, script, object, &error);
}

static ObjectRef find_named(const MockStage *stage, const char *name) {
    for (size_t i = 0; i < stage->objects.count; i++)
        if (strcmp(stage->objects.items[i]->name, name) == 0)
            return stage->objects.items[i]->ref;
    return 0;
}

static CallOutcome call_stage(void *context, StageBuiltin builtin, Call *call) {
    MockStage *stage = context;
    if (stage_builtins[builtin].flags & BUILTIN_WAITS) {
        Ticket older = stage->sleeper;
        stage->sleeper = call->ticket;
        if (builtin == STAGE_say)
            vm_wake(stage->vm, older, (Value){0});
        return CALL_SLEEP;
    }
    if (stage->misbehaves) {
        call->result = value_number(1234);
    } else if (builtin == STAGE_clone) {
        MockObject *clone = new_object(stage, "clone");
        clone->ref = vm_clone_object(stage->vm, call->arguments[0].object, clone, call->fault);
        call->result = value_object(clone->ref);
        return clone->ref ? CALL_DONE : CALL_FAULT;
    } else if (builtin == STAGE_destroy) {
        vm_remove_object(stage->vm, call->arguments[0].object);
    } else if (builtin == STAGE_named) {
        call->result = value_object(find_named(stage, call->arguments[0].string));
    } else if (builtin == STAGE_text) {
        call->result = call->arguments[0];
    } else if (builtin == STAGE_sound) {
        buffer_format(&stage->output, "Sound/%d ", call->count);
    }
    return CALL_DONE;
}

static Value get_field(void *context, void *data, FieldId field) {
    const MockObject *object = data;
    if (field == FIELD_NAME && !((MockStage *)context)->misbehaves)
        return value_string(object->name);
    return value_number(object->numbers[field]);
}

static bool set_field(void *context, void *data, FieldId field, Value value, Error *fault) {
    (void)context;
    if (value.kind != VALUE_NUMBER)
        return error_set(fault, "the mock stores only numbers");
    ((MockObject *)data)->numbers[field] = value.number;
    return true;
}

static const char *owner_of(const MockStage *stage, const SavedKey *key) {
    return key->library ? key->library
                        : ((MockObject *)vm_object_data(stage->vm, key->object))->name;
}

static SavedLookup load_saved(void *context, const SavedKey *key, Bytes *stored) {
    const MockStage *stage = context;
    SavedLookup lookup = SAVED_ABSENT;
    for (size_t i = stage->saved.count; i-- > 0;) {
        const MockSaved *saved = &stage->saved.items[i];
        if (strcmp(saved->owner, owner_of(stage, key)) != 0 ||
            strcmp(saved->variable, key->variable) != 0)
            continue;
        *stored = saved->bytes;
        if (strcmp(saved->type, key->type) == 0)
            return SAVED_FOUND;
        lookup = SAVED_OTHER_TYPE;
    }
    return lookup;
}

static bool store_saved(void *context, const SavedKey *key, Bytes stored) {
    MockStage *stage = context;
    if (stage->refuses_saves)
        return false;
    Arena *arena = &stage->arena;
    MockSaved saved = {arena_string(arena, owner_of(stage, key)),
                       arena_string(arena, key->variable),
                       arena_string(arena, key->type),
                       {arena_copy(arena, stored.data, stored.size), stored.size}};
    assert_true(ARRAY_PUSH_IN(arena, &stage->saved, saved));
    return true;
}

static void print_line(void *context, const char *text) {
    buffer_format(&((MockStage *)context)->output, "%s ", text);
}

static void log_line(void *context, const char *text) {
    buffer_format(&((MockStage *)context)->log, "%s\n", text);
}

bool mock_load(MockStage *stage, Bytes program, Error *error) {
    const VmHost host = {stage,      call_stage,  get_field,  set_field,
                         load_saved, store_saved, print_line, log_line};
    vm_free(stage->vm);
    stage->objects.count = stage->log.size = 0;
    stage->sleeper = 0;
    stage->vm = vm_create(program, &host, 1, error);
    return stage->vm != NULL;
}

void mock_open(MockStage *stage, const char *const *scripts) {
    Buffer program = {0};
    mock_compile(&program, true, scripts);
    Error error;
    bool loaded = mock_load(stage, buffer_bytes(&program), &error);
    buffer_free(&stage->program);
    stage->program = program;
    if (!loaded)
        fail_msg("%s", error.message);
}

int mock_set_up(void **state) {
    *state = calloc(1, sizeof(MockStage));
    return *state == NULL;
}

int mock_tear_down(void **state) {
    MockStage *stage = *state;
    vm_free(stage->vm);
    buffer_free(&stage->program);
    buffer_free(&stage->output);
    buffer_free(&stage->log);
    arena_free(&stage->arena);
    free(stage);
    return 0;
}

const char *mock_run(MockStage *stage, int frames) {
    stage->output.size = 0;
    for (int i = 0; i < frames; i++)
        vm_run_frame(stage->vm, 0.1);
    return buffer_text(&stage->output);
}
