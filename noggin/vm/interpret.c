/* The interpreter. It is one function so that its state stays in the processor's registers, and
 * each instruction jumps straight to the next one's code. The verifier has checked every operand;
 * what is left to check depends on values: positions, NOTHING, divisors and the work left. */
#include "noggin/vm/collections.h"
#include "noggin/vm/core.h"
#include "noggin/vm/host.h"
#include "noggin/vm/instance.h"
#include "noggin/vm/numbers.h"
#include "noggin/vm/operations.h"
#include "noggin/vm/strings.h"

/* Operands, by their word in the instruction. R is a register in memory, while N and VALUE may be
 * fed from the instruction before (dispatch.h). */
#define R(operand) (base[pc[operand]])
#define IS_FED(operand) (version_fed(VERSION) >> (operand)&1)
#define N(operand) (IS_FED(operand) ? fed : R(operand).number)
#define VALUE(operand) (IS_FED(operand) ? (Slot){.number = fed} : R(operand))
#define V(operand) (variables[pc[operand]])
#define K(operand) code_number(pc + (operand))
#define DIVISOR(operand) ((Divisor){K(operand), K((operand) + 2), K((operand) + 4)})

// clang-format off
#define LABEL_OF(name, version) do_##name##_##version
#define LABEL_IN(name, version) LABEL_OF(name, version)
#define LABEL(name) LABEL_IN(name, VERSION)

#define DISPATCH() do { goto *labels[*pc]; } while (0)
/* For when no number has been kept. */
#define RESUME() do { kept = 0; goto *labels[*pc - *pc % VERSIONS]; } while (0)
#define NEXT(name) do { pc += WORDS_##name; DISPATCH(); } while (0)
/* An instruction that is the statements given, and then goes on to the next. One that keeps its
 * result (dispatch.h) sets `result` in place of its first operand. */
#define DO(name, ...) LABEL(name): { \
        enum { WORDS = WORDS_##name }; \
        const double fed = kept; \
        Slot result = {0}; \
        if (opcode_keeps_subject(OP_##name)) kept = N(2); \
        __VA_ARGS__; \
        if (opcode_keeps_result(OP_##name)) R(1) = result; \
        if (!opcode_keeps_subject(OP_##name)) kept = result.number; \
        NEXT(name); \
    }

/* Leaves the rest of the instruction to an Operation. */
#define SLOWLY(function, words) do { operation = (function); length = (words); goto slowly; } while (0)
/* The same, for one so common that it is worth a call and a jump of its own. */
#define PERFORM(function, words) do { \
        SAVE(); \
        done = (function)(vm, pc, base); \
        length = (words); \
        if (UNLIKELY(!done || vm->heap.wants_poll || !can_go_on(vm, task))) goto operated; \
        pc += length; \
        kept = 0; \
        DISPATCH(); \
    } while (0)
#define UNLESS(condition, function) if (UNLIKELY(!(condition))) SLOWLY(function, WORDS)

/* A jump back pays for the words that it will run again, and one forward is repaid for those that
 * it skips. */
#define JUMP() do { \
        int64_t offset = (int32_t)pc[1]; \
        pc += offset; \
        if (UNLIKELY((vm->work += offset - JUMP_WORK) < 0)) goto leave; \
        DISPATCH(); \
    } while (0)
#define BRANCHES(name, condition) \
    DO(IF_##name, if (condition) JUMP()) \
    DO(UNLESS_##name, if (!(condition)) JUMP())

#define STORES(name, prepare, place, operand) \
    DO(name, prepare; (place) = VALUE(operand)) \
    DO(name##_CELL, prepare; heap_store(&vm->heap, &(place), R(operand)))

/* Sets `item`, from a list and the position in two operands. */
#define FIND_ITEM(from, operand) \
    const List *list = (from).list; \
    Slot rounded = {N(operand) + ROUNDER}; \
    uint64_t index = rounded.bits - (ROUNDER_BITS + 1) + (uint64_t)(int32_t)pc[(operand) + 1]; \
    UNLESS(index < list->count && !islessgreater(rounded.number - ROUNDER, N(operand)), operate_on_item); \
    Slot *item = &list->items[index]

#define FIND_MEMBER(operand) \
    UNLESS(R(operand).record, fail_member); \
    Slot *member = &R(operand).record->slots[pc[(operand) + 1]]

#define FIND_KEY(operand) \
    MapEntry *entry = map_find(vm, R(operand).map, R((operand) + 1).string); \
    UNLESS(entry, operate_on_key)

/* Enters the function that an operand names, with the arguments after it. */
#define ENTER(operand, callee_variables) do { \
        const Function *callee = &vm->functions[pc[operand]]; \
        Slot *frame = top + FRAME_HEADER; \
        if (UNLIKELY(callee->frame.size + FRAME_HEADER > (size_t)(task->stack_end - top))) { \
            length = callee->frame.size + FRAME_HEADER; \
            goto grow; \
        } \
        layout_blank(&callee->frame, frame); \
        const CodeWord *arguments = pc + (operand) + 2; \
        size_t count = arguments[-1]; \
        copy_arguments(frame, base, arguments, count); \
        frame[FRAME_PC].pc = arguments + count + 1; \
        frame[FRAME_BASE].slots = base; \
        frame[FRAME_VARIABLES].slots = variables; \
        variables = (callee_variables); \
        base = frame; \
        top = frame + callee->frame.size; \
        pc = callee->code; \
        if (UNLIKELY((vm->work -= callee->work) < 0)) goto leave; \
        DISPATCH(); \
    } while (0)

#define EXIT(operand) do { \
        vm->work += pc[operand]; \
        top = base - FRAME_HEADER; \
        pc = base[FRAME_PC].pc; \
        variables = base[FRAME_VARIABLES].slots; \
        base = base[FRAME_BASE].slots; \
    } while (0)

#define SAVE() (task->pc = pc, task->base = base, task->top = top, task->variables = variables)
// clang-format on

static inline void copy_arguments(Slot *frame, const Slot *base, const CodeWord *arguments,
                                  size_t count) {
    if (count == 0)
        return;
    frame[0] = base[arguments[0]];
    if (count == 1)
        return;
    frame[1] = base[arguments[1]];
    for (size_t i = 2; i < count; i++)
        frame[i] = base[arguments[i]];
}

static inline bool is_within(double counter, double limit, double step) {
    return step > 0 ? counter <= limit : counter >= limit;
}

static inline bool runs(const Vm *vm, ObjectRef ref, uint32_t script) {
    const Instance *object = vm_object(vm, ref);
    return object && object->module == &vm->modules[script];
}

static inline bool can_go_on(const Vm *vm, const Task *task) {
    return task->status == TASK_RUNNING && vm->work >= 0;
}

static bool is_given(const Vm *vm, const Slot *variables, uint32_t slot) {
    const VariableNote *note = variable_note(vm, variables, slot);
    return note && note->is_given;
}

static bool operate_on_time(Vm *vm, const CodeWord *pc, Slot *base) {
    if (opcode_at(pc) == OP_FIRE) {
        events_fire_timer(vm);
        return true;
    }
    return opcode_at(pc) == OP_WAIT ? schedule_wait(vm, R(1).number) : schedule_wait_frame(vm);
}

bool vm_interpret(Vm *vm) {
    static const void *const table[OP_COUNT * VERSIONS] = {
#define OP(name, operands) &&do_##name##_0, &&do_##name##_1, &&do_##name##_2, &&do_##name##_3,
#include "noggin/vm/opcodes.def"
#undef OP
    };
    const void *const *labels = table;
    /* Hiding where it points keeps it in a register. */
    __asm__("" : "+r"(labels));
    Task *const task = vm->running;
    const CodeWord *pc = task->pc;
    Slot *base = task->base, *top = task->top, *variables = task->variables;
    Operation *operation = NULL;
    size_t length = 0;
    bool done = false;
    double kept;
    RESUME();

    // NOLINTBEGIN(readability-duplicate-include)
#define VERSION 0
#include "noggin/vm/instructions.def"
#define VERSION 1
#include "noggin/vm/instructions.def"
#define VERSION 2
#include "noggin/vm/instructions.def"
#define VERSION 3
#include "noggin/vm/instructions.def"
    // NOLINTEND(readability-duplicate-include)

slowly:
    SAVE();
    done = operation(vm, pc, base);
operated:
    if (UNLIKELY(!done ||
                 (vm->heap.wants_poll && task->status == TASK_RUNNING && !collect_poll(vm)))) {
        task->pc = pc;
        return false;
    }
    pc += length;
    if (LIKELY(can_go_on(vm, task)))
        RESUME();
leave:
    SAVE();
    return true;

grow:
    SAVE();
    if (!task_grow_stack(vm, task, length) || (vm->heap.wants_poll && !collect_poll(vm)))
        return false;
    base = task->base;
    top = task->top;
    RESUME();
}
