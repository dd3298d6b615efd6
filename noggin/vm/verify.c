/* The verifier. A register has one type for its whole function, and one that refers to the heap is
 * given a blank value on entry, so each instruction can be judged alone: no dataflow is needed. */
#include "noggin/vm/program.h"

typedef struct {
    const Program *program;
    const NobFunction *function;
    const uint32_t *registers;
    bool is_top;
    uint8_t *starts; /* for each word of the code, whether an instruction starts there */
    /* The instruction, and what its operands so far have said. */
    uint32_t at, length;
    uint32_t t, record, script;
    uint32_t callee; /* a function, unless there is a built-in */
    const Builtin *builtin;
    uint32_t argument;
} Verifier;

static uint32_t register_type(const Verifier *v, CodeWord index) {
    return index < v->function->register_count ? v->registers[index] : KIND_NONE;
}

static uint32_t variable_type(const Verifier *v, uint32_t script, CodeWord index) {
    const NobScript *row = &v->program->scripts.items[script];
    return index <= row->variable_count ? program_registers(v->program, row->top)[index]
                                        : KIND_NONE;
}

static uint32_t item_type(const Verifier *v, uint32_t type, Kind kind) {
    return program_kind(v->program, type) == kind ? v->program->types.items[type].item : KIND_NONE;
}

static uint32_t member_type(const Verifier *v, CodeWord index) {
    const NobType *record = &v->program->types.items[v->record];
    return index < record->member_count
               ? v->program->members.items[record->first_member + index].type
               : KIND_NONE;
}

static bool is_t(Verifier *v, uint32_t type) {
    if (v->t == KIND_NONE)
        v->t = type;
    return type != KIND_NONE && type == v->t;
}

static bool t_is_cell(const Verifier *v) {
    return kind_is_cell(program_kind(v->program, v->t));
}

static bool fits_shape(Verifier *v, uint32_t type, Shape shape) {
    switch (shape) {
    case SHAPE_T: return type == v->t && type != KIND_NONE;
    case SHAPE_T_LIST: return v->t != KIND_NONE && item_type(v, type, KIND_LIST) == v->t;
    case SHAPE_T_MAP: return v->t != KIND_NONE && item_type(v, type, KIND_MAP) == v->t;
    default: return type == shape_type(shape);
    }
}

static bool check_callee(Verifier *v, char letter, CodeWord index) {
    if (index >= v->program->functions.count)
        return false;
    const NobFunction *callee = &v->program->functions.items[index];
    const NobScript *script = &v->program->scripts.items[callee->script];
    v->callee = index;
    if (script->top == index || (letter == 'G' && callee->result != KIND_NONE))
        return false;
    if (letter == 'C' || letter == 'G')
        return callee->script == v->function->script;
    return (script->is_library != 0) == (letter == 'D');
}

static bool check_count(const Verifier *v, uint32_t count) {
    if (!v->builtin)
        return v->callee == NOB_NONE ||
               count == v->program->functions.items[v->callee].parameter_count;
    uint32_t written = count - (v->builtin->flags & BUILTIN_METHOD ? 1 : 0);
    if (written > BUILTIN_MAX_PARAMETERS)
        return false;
    const BuiltinParameter *next = &v->builtin->parameters[written];
    return (written == 0 || next[-1].name) && (!next->name || next->otherwise);
}

static bool check_argument(Verifier *v, uint32_t type) {
    uint32_t position = v->argument++;
    if (!v->builtin)
        return type == program_registers(v->program, v->callee)[position];
    if (v->builtin->flags & BUILTIN_METHOD && position-- == 0)
        return type == KIND_OBJECT;
    return fits_shape(v, type, v->builtin->parameters[position].shape);
}

static bool check_result(Verifier *v, uint32_t type) {
    if (v->builtin)
        return v->builtin->result == SHAPE_NONE || fits_shape(v, type, v->builtin->result);
    uint32_t result = v->program->functions.items[v->callee].result;
    return result == KIND_NONE || type == result;
}

static bool check_piece(const Verifier *v, CodeWord piece) {
    static const uint32_t types[] = {
        [PIECE_STRING] = KIND_STRING, [PIECE_NUMBER] = KIND_NUMBER, [PIECE_BOOLEAN] = KIND_BOOLEAN};
    if ((piece & PIECE_MASK) == PIECE_TEXT)
        return piece >> PIECE_SHIFT < v->program->texts.count;
    return register_type(v, piece >> PIECE_SHIFT) == types[piece & PIECE_MASK];
}

static bool check_jump(const Verifier *v, CodeWord offset) {
    uint32_t target = v->at + offset;
    return target < v->function->word_count && v->starts[v->function->first_word + target];
}

/* Operands that name something in one of the program's tables. */
static bool check_name(Verifier *v, char letter, CodeWord word) {
    const Program *program = v->program;
    switch (letter) {
    case 't': return word < program->texts.count;
    case 'Y': return word < program->types.count && is_t(v, word);
    case 'R':
        return word < program->types.count && program_kind(program, word) == KIND_RECORD &&
               is_t(v, word);
    case 'S':
    case 'L':
        v->script = word;
        return word < program->scripts.count &&
               (program->scripts.items[word].is_library != 0) == (letter == 'L');
    case 'E': return word < program->scripts.items[v->function->script].state_count;
    case 'F':
        return word < program->fields.count &&
               is_t(v, object_fields[program->field_ids[word]].kind) &&
               (program->code.items[v->function->first_word + v->at] == OP_GET_FIELD ||
                object_fields[program->field_ids[word]].access != ACCESS_READ_ONLY);
    case 'U':
        v->builtin = word < program->cores.count ? &core_builtins[program->core_ids[word]] : NULL;
        return v->builtin != NULL;
    case 'H':
        v->builtin =
            word < program->stages.count ? &stage_builtins[program->stage_ids[word]] : NULL;
        return v->builtin != NULL;
    default: return check_callee(v, letter, word);
    }
}

static bool check_operand(Verifier *v, char letter, CodeWord word) {
    uint32_t type = register_type(v, word);
    switch (letter) {
    case 'n': return type == KIND_NUMBER;
    case 'b': return type == KIND_BOOLEAN;
    case 's': return type == KIND_STRING;
    case 'o': return type == KIND_OBJECT;
    case 'r': v->record = type; return program_kind(v->program, type) == KIND_RECORD;
    case 'a': return is_t(v, type);
    case 'N': return is_t(v, type) && type == KIND_NUMBER;
    case 'B': return is_t(v, type) && type == KIND_BOOLEAN;
    case 'p': return is_t(v, type) && !t_is_cell(v);
    case 'h': return is_t(v, type) && t_is_cell(v);
    case 'l': return is_t(v, item_type(v, type, KIND_LIST));
    case 'm': return is_t(v, item_type(v, type, KIND_MAP));
    case 'A': return is_t(v, type) && type == v->function->result;
    case 'v': return is_t(v, variable_type(v, v->function->script, word));
    case 'w': return is_t(v, item_type(v, variable_type(v, v->function->script, word), KIND_LIST));
    case 'x': return is_t(v, variable_type(v, v->script, word));
    case 'f': return is_t(v, member_type(v, word));
    case 'Q': return !t_is_cell(v);
    case 'K':
    case 'I':
    case '_': return true;
    case '#': return check_count(v, word);
    case 'g': return check_argument(v, type);
    case 'd': return check_result(v, type);
    case 'P': return check_piece(v, word);
    case 'J': return check_jump(v, word);
    case 'Z':
        return !v->is_top && v->t == v->function->result &&
               word == v->function->word_count - v->at - v->length;
    default: return check_name(v, letter, word);
    }
}

static bool check_instruction(Verifier *v, const CodeWord *instruction, Error *error) {
    v->t = KIND_NONE;
    v->callee = NOB_NONE;
    v->builtin = NULL;
    v->argument = 0;
    for (Operands operands = operands_of(instruction); operands_next(&operands);)
        if (!check_operand(v, operands.letter, *operands.at))
            return error_set(error, "operand %d of %s does not fit",
                             (int)(operands.at - instruction), opcode_facts[*instruction].name);
    return true;
}

static bool verify_function(Verifier *v, Error *error) {
    const CodeWord *code = v->program->code.items + v->function->first_word;
    uint32_t size = v->function->word_count;
    Opcode last = OP_END;
    for (v->at = 0; v->at < size; v->at += v->length) {
        v->length = instruction_length(code + v->at, size - v->at);
        if (!v->length)
            return error_set(error, "an instruction is unknown or cut off");
        v->starts[v->function->first_word + v->at] = true;
        last = code[v->at];
    }
    if (!opcode_is_final(last))
        return error_set(error, "the code runs off its end");
    for (v->at = 0; v->at < size; v->at += v->length) {
        v->length = instruction_length(code + v->at, size - v->at);
        if (!check_instruction(v, code + v->at, error))
            return false;
    }
    return true;
}

bool program_verify(const Program *program, Error *error) {
    Verifier v = {.program = program, .starts = calloc(program->code.count + 1, 1)};
    bool sound = v.starts || error_no_memory(error);
    for (uint32_t i = 0; sound && i < program->functions.count; i++) {
        v.function = &program->functions.items[i];
        v.registers = program_registers(program, i);
        const NobScript *script = &program->scripts.items[v.function->script];
        v.is_top = script->top == i;
        sound = verify_function(&v, error) ||
                error_prefix(error, "the bytecode of %.200s is damaged in %.200s, at word %u",
                             program_string(program, script->path),
                             program_string(program, v.function->name), v.at);
    }
    free(v.starts);
    return sound;
}
