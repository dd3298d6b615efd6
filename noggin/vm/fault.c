/* Faults and warnings, in words for the log. */
#include "noggin/vm/task.h"

/* A longer trace shows only its two ends. */
enum { INNER_CALLS = 10, OUTER_CALLS = 3 };

typedef struct {
    const Program *program;
    const CodeWord *code;
    Frame frame;
    const NobScope *scope; /* NULL past the outermost call */
    uint32_t line;
} Trace;

static void enter_frame(Trace *trace, Frame frame) {
    const Program *program = trace->program;
    trace->frame = frame;
    trace->scope = NULL;
    if (frame.base) {
        const NobPlace *place = program_place_at(program, frame.pc - trace->code);
        trace->scope = &program->scopes.items[place->scope];
        trace->line = place->line;
    }
}

/* An inlined call has a scope but no frame. */
static void step_out(Trace *trace) {
    if (trace->scope->caller == NOB_NONE) {
        enter_frame(trace, frame_caller(trace->frame));
    } else {
        trace->line = trace->scope->caller_line;
        trace->scope = &trace->program->scopes.items[trace->scope->caller];
    }
}

static const char *path_of(const Trace *trace) {
    return program_string(trace->program, trace->program->scripts.items[trace->scope->script].path);
}

static void write_calls(Buffer *text, Trace trace) {
    size_t count = 0;
    for (Trace counter = trace; counter.scope; step_out(&counter))
        count++;
    for (size_t i = 0; trace.scope; step_out(&trace), i++) {
        if (i < INNER_CALLS || i + OUTER_CALLS >= count)
            buffer_format(text, "\n    %s %s, at %s:%u", i ? "called from" : "in",
                          program_string(trace.program, trace.scope->name), path_of(&trace),
                          trace.line);
        else if (i == INNER_CALLS)
            buffer_format(text, "\n    ... %zu more calls ...", count - INNER_CALLS - OUTER_CALLS);
    }
}

static void log_text(Vm *vm, Buffer *text) {
    const char *written = buffer_text(text);
    vm->host.log(vm->host.context, text->failed ? vm->fault.message : written);
    buffer_free(text);
}

void fault_report(Vm *vm, const Task *task) {
    Trace trace = {.program = &vm->program, .code = vm->code};
    enter_frame(&trace, frame_innermost(task));
    Buffer text = {0};
    if (trace.scope)
        buffer_format(&text, "%s:%u: error: %s", path_of(&trace), trace.line, vm->fault.message);
    write_calls(&text, trace);
    vm->fault_count++;
    vm_charge(vm, FAULT_WORK);
    log_text(vm, &text);
}

void fault_report_loose(Vm *vm, const Instance *instance) {
    /* The cause is a lack of room, which the next event will most likely meet too. */
    if (vm->fault_count++ && vm->last_loose_fault == vm->frame)
        return;
    vm->last_loose_fault = vm->frame;
    Buffer text = {0};
    if (instance && instance->module)
        buffer_format(&text, "%s: ", vm_name(vm, instance->module->row->path));
    buffer_format(&text, "error: %s", vm->fault.message);
    log_text(vm, &text);
}

void vm_warn(Vm *vm, const Module *module, const char *format, ...) {
    Buffer text = {0};
    buffer_format(&text, "%s: warning: ", vm_name(vm, module->row->path));
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    vm->host.log(vm->host.context, text.failed ? "warning: out of memory" : buffer_text(&text));
    buffer_free(&text);
}
