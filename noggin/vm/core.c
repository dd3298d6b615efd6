/* The table of core built-ins, and those to do with time and messages. */
#include "noggin/vm/core.h"

#include "noggin/vm/instance.h"
#include "noggin/vm/strings.h"

static bool (*const functions[CORE_BUILTIN_COUNT])(Vm *, CoreCall *) = {
#define BUILTIN(id, ...) core_##id,
#include "noggin/tables/core.def"
#undef BUILTIN
};

bool core_call(Vm *vm, const CodeWord *pc, Slot *registers) {
    CoreBuiltin id = vm->program.core_ids[pc[1]];
    CoreCall call;
    call.item = program_kind(&vm->program, pc[2]);
    call.count = pc[3];
    for (uint32_t i = 0; i < call.count; i++)
        call.arguments[i] = registers[pc[4 + i]];
    vm_charge(vm, BUILTIN_WORK);
    if (!functions[id](vm, &call))
        return false;
    if (core_builtins[id].result != SHAPE_NONE)
        registers[pc[4 + call.count]] = call.result;
    return true;
}

bool core_print(Vm *vm, CoreCall *call) {
    const char *text = call->count ? string_text(vm, call->arguments[0].string) : "";
    if (!text)
        return false;
    vm_charge(vm, HOST_WORK);
    vm->host.print(vm->host.context, text);
    arena_free(&vm->scratch);
    return true;
}

bool core_now(Vm *vm, CoreCall *call) {
    call->result.number = vm->now;
    return true;
}

bool core_delta(Vm *vm, CoreCall *call) {
    call->result.number = schedule_delta(vm, vm->running->owner);
    return true;
}

/* The object whose script is running, or, in a library, whose task it is. */
static ObjectRef speaker(const Vm *vm) {
    ObjectRef me = vm->running->variables[NOB_ME].bits;
    return me ? me : vm->running->owner->ref;
}

bool core_send(Vm *vm, CoreCall *call) {
    return events_send(vm, speaker(vm), 0, call->arguments[0].string);
}

bool core_tell(Vm *vm, CoreCall *call) {
    if (!vm_object(vm, call->arguments[0].bits))
        return vm_fail(vm, "there is no one to Tell: the object is NOTHING");
    return events_send(vm, speaker(vm), call->arguments[0].bits, call->arguments[1].string);
}

bool core_sender(Vm *vm, CoreCall *call) {
    call->result.bits = vm->running->sender;
    return true;
}

bool core_quit(Vm *vm, CoreCall *call) {
    (void)call;
    vm->quit = true;
    task_end(vm, vm->running);
    return true;
}
