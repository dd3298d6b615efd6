#include "noggin/vm/instance.h"

#include "noggin/vm/collections.h"

Module *module_find(const Vm *vm, const char *name) {
    for (size_t i = 0; i < vm->program.scripts.count; i++)
        if (strcmp(vm_name(vm, vm->modules[i].row->name), name) == 0)
            return &vm->modules[i];
    return NULL;
}

static Instance *take_instance(Vm *vm) {
    Instance *instance = vm->free_instance;
    if (instance) {
        vm->free_instance = instance->next;
    } else if ((instance = ARENA_NEW(&vm->arena, Instance, 1)) &&
               ARRAY_PUSH(&vm->instances, instance)) {
        instance->slot = (uint32_t)vm->instances.count;
    } else {
        error_format(&vm->fault, OUT_OF_MEMORY);
        return NULL;
    }
    *instance = (Instance){
        .slot = instance->slot, .generation = instance->generation + 1, .is_updating = true};
    return instance;
}

/* Fresh variables, each with the constant that it starts as. */
static bool give_variables(Vm *vm, Instance *instance) {
    const Module *module = instance->module;
    uint32_t count = module->row->variable_count;
    Struct *variables = struct_new(vm, (uint32_t)(vm->program.types.count + (module - vm->modules)),
                                   NOB_FIRST_VARIABLE + count);
    if (!variables)
        return false;
    variables->slots[NOB_ME].bits = instance->ref;
    for (uint32_t i = 0; i < count; i++) {
        Slot *slot = &variables->slots[NOB_FIRST_VARIABLE + i];
        uint32_t type = module->types[NOB_FIRST_VARIABLE + i];
        if (type == KIND_STRING)
            slot->string = &vm->texts[module->variables[i].initial];
        else if (type == KIND_NUMBER || type == KIND_BOOLEAN)
            slot->bits = module->variables[i].initial;
    }
    collect_shade(&vm->heap, (Cell *)instance->variables);
    instance->variables = variables;
    return true;
}

static bool give_module(Vm *vm, Instance *instance, Module *module) {
    instance->module = module;
    uint32_t handlers = module->row->handler_count;
    if (handlers && !(instance->runs = calloc(handlers, sizeof(Task *))))
        return error_no_memory(&vm->fault);
    if ((module->has_saved || module->has_properties) &&
        !(instance->notes = calloc(module->row->variable_count, sizeof(VariableNote))))
        return error_no_memory(&vm->fault);
    return give_variables(vm, instance);
}

bool instances_add_libraries(Vm *vm) {
    for (size_t i = 0; i < vm->program.scripts.count; i++) {
        Module *module = &vm->modules[i];
        if (module->row->is_library &&
            (!(module->library = take_instance(vm)) || !give_module(vm, module->library, module)))
            return false;
    }
    return true;
}

static void count_listeners(Vm *vm, const Module *module, int change) {
    for (uint32_t i = 0; module && i < module->row->handler_count; i++)
        if (vm->program.event_ids[module->handlers[i].event] == EVENT_MESSAGE)
            vm->listeners[module->handlers[i].filter] += (uint32_t)change;
}

static Instance *add_object(Vm *vm, Module *module, void *data) {
    if (vm->object_count >= MAX_OBJECTS) {
        error_format(&vm->fault, "there are too many objects: the limit is %d", MAX_OBJECTS);
        return NULL;
    }
    Instance *object = take_instance(vm);
    if (!object)
        return NULL;
    object->ref = (ObjectRef)object->generation << 32 | object->slot;
    object->data = data;
    object->order = ++vm->next_order;
    object->previous = vm->last_object;
    *(object->previous ? &object->previous->next : &vm->first_object) = object;
    vm->last_object = object;
    vm->object_count++;
    count_listeners(vm, module, 1);
    if (module && (!give_module(vm, object, module) || !startup_add(vm, object))) {
        vm_remove_object(vm, object->ref);
        return NULL;
    }
    return object;
}

ObjectRef vm_add_object(Vm *vm, const char *script, void *data, Error *error) {
    Module *module = script ? module_find(vm, script) : NULL;
    Instance *object = NULL;
    if (script && !module)
        error_format(error, "there is no script '%s'", script);
    else if (module && module->library)
        error_format(error, "'%s' is a library, so no object can run it", script);
    else if (!(object = add_object(vm, module, data)))
        *error = vm->fault;
    return object ? object->ref : 0;
}

/* A property that the original has yet to work out is left for the clone to work out too. */
static void copy_properties(Instance *clone, const Instance *original) {
    const Module *module = original->module;
    for (uint32_t i = 0; module && i < module->row->variable_count; i++) {
        if (module->variables[i].role == NOB_PROPERTY) {
            uint32_t slot = NOB_FIRST_VARIABLE + i;
            clone->variables->slots[slot] = original->variables->slots[slot];
            clone->notes[i].is_given = original->notes[i].is_given;
        }
    }
}

ObjectRef vm_clone_object(Vm *vm, ObjectRef original, void *data, Error *error) {
    Instance *source = vm_object(vm, original), *clone = NULL;
    if (!source)
        error_format(error, "there is no object to clone: it is NOTHING");
    else if (!(clone = add_object(vm, source->module, data)))
        *error = vm->fault;
    else
        copy_properties(clone, source);
    return clone ? clone->ref : 0;
}

static void end_tasks(Vm *vm, Instance *instance) {
    while (instance->first_task)
        task_end(vm, instance->first_task);
}

void vm_remove_object(Vm *vm, ObjectRef ref) {
    Instance *object = vm_object(vm, ref);
    if (!object)
        return;
    saved_store(vm, object);
    object->ref = 0;
    end_tasks(vm, object);
    count_listeners(vm, object->module, -1);
    *(object->previous ? &object->previous->next : &vm->first_object) = object->next;
    *(object->next ? &object->next->previous : &vm->last_object) = object->previous;
    vm->object_count--;

    collect_shade(&vm->heap, (Cell *)object->variables);
    free(object->runs);
    free(object->notes);
    *object = (Instance){
        .slot = object->slot, .generation = object->generation, .next = vm->free_instance};
    vm->free_instance = object;
}

void vm_remove_all_objects(Vm *vm) {
    while (vm->first_object)
        vm_remove_object(vm, vm->first_object->ref);
    notices_clear(&vm->incoming);
    vm->deliveries = 0;
}

void *vm_object_data(const Vm *vm, ObjectRef object) {
    const Instance *instance = vm_object(vm, object);
    return instance ? instance->data : NULL;
}

void vm_reset_libraries(Vm *vm) {
    for (size_t i = 0; i < vm->program.scripts.count; i++) {
        Instance *library = vm->modules[i].library;
        if (!library)
            continue;
        saved_store(vm, library);
        end_tasks(vm, library);
        library->phase = PHASE_UNUSED;
        library->has_loaded = false;
        if (library->notes)
            memset(library->notes, 0, library->module->row->variable_count * sizeof(VariableNote));
        if (!give_variables(vm, library))
            fault_report_loose(vm, library);
    }
}

void instances_free(Vm *vm) {
    for (size_t i = 0; i < vm->instances.count; i++) {
        free(vm->instances.items[i]->runs);
        free(vm->instances.items[i]->notes);
    }
    ARRAY_FREE(&vm->instances);
}
