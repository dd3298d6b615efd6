/* `noggin dis`: bytecode, beside the source lines that it came from. */
#include "common/cli.h"
#include "noggin/command/commands.h"
#include "noggin/vm/numbers.h"
#include "noggin/vm/program.h"

#include <zlib.h>

/* zlib never packs tighter than this. */
enum { BEST_PACKING = 1100 };

typedef ARRAY_OF(const char *) Lines;

typedef struct {
    Program program;
    Lines *lines;    /* for each script; empty if the file has no sources */
    uint32_t script; /* whose variables the operands name */
    uint32_t function, record;
} Listing;

static bool split_lines(Listing *listing, char *text, size_t size, Arena *arena) {
    const char *line = text;
    for (size_t at = 0, script = 0; at < size && script < listing->program.scripts.count; at++) {
        if (text[at] == '\n' || text[at] == 0) {
            if (!ARRAY_PUSH_IN(arena, &listing->lines[script], line))
                return false;
            script += text[at] == 0;
            line = &text[at + 1];
        }
        if (text[at] == '\n' || text[at] == '\r')
            text[at] = 0;
    }
    return true;
}

static bool read_sources(Listing *listing, Arena *arena, Error *error) {
    if (!(listing->lines = ARENA_NEW(arena, Lines, listing->program.scripts.count + 1)))
        return error_no_memory(error);
    const void *packed;
    size_t packed_size;
    uint32_t size;
    if (!container_array(&listing->program.container, TAG_SOURCES, 1, &packed, &packed_size,
                         error) ||
        packed_size < sizeof size)
        return true;
    memcpy(&size, packed, sizeof size);
    uLongf unpacked = size;
    char *text =
        size / BEST_PACKING <= packed_size ? ARENA_NEW(arena, char, size + (size_t)1) : NULL;
    if (!text || uncompress((Bytef *)text, &unpacked, (const Bytef *)packed + sizeof size,
                            packed_size - sizeof size) != Z_OK)
        return error_set(error, "its source text is damaged");
    return split_lines(listing, text, unpacked, arena) || error_no_memory(error);
}

static void print_text(const Program *program, uint32_t text) {
    printf("\"%.200s\"", program_string(program, program->texts.items[text]));
}

static void print_variable(const Listing *listing, uint32_t script, CodeWord slot) {
    const Program *program = &listing->program;
    const NobVariable *variables =
        program->variables.items + program->scripts.items[script].first_variable;
    fputs(slot == NOB_ME ? "ME"
                         : program_string(program, variables[slot - NOB_FIRST_VARIABLE].name),
          stdout);
}

static void print_register(const Listing *listing, CodeWord index) {
    uint32_t script = listing->program.functions.items[listing->function].script;
    const NobScript *row = &listing->program.scripts.items[script];
    if (row->top == listing->function && index <= row->variable_count)
        print_variable(listing, script, index);
    else
        printf("r%u", index);
}

/* The name that an operand stands for, or NULL if it is not of that sort. */
static const char *operand_name(const Listing *listing, char letter, CodeWord word) {
    const Program *program = &listing->program;
    const uint32_t *name = NULL;
    if (strchr("CDMG", letter))
        name = &program->functions.items[word].name;
    else if (letter == 'Y' || letter == 'R')
        name = &program->types.items[word].name;
    else if (letter == 'S' || letter == 'L')
        name = &program->scripts.items[word].name;
    else if (letter == 'U' || letter == 'H')
        name = letter == 'U' ? &program->cores.items[word] : &program->stages.items[word];
    else if (letter == 'F')
        name = &program->fields.items[word];
    else if (letter == 'f')
        name =
            &program->members.items[program->types.items[listing->record].first_member + word].name;
    return name ? program_string(program, *name) : NULL;
}

static void print_operand(Listing *listing, const Operands *operand, size_t at) {
    const Program *program = &listing->program;
    CodeWord word = *operand->at;
    char letter = operand->letter;
    const char *name = operand_name(listing, letter, word);
    if (name)
        fputs(name, stdout);
    else if (letter == 'K' || (letter == 'Q' && code_bits(operand->at) != 1))
        fputs(NUMBER_TEXT(code_number(operand->at)), stdout);
    else if (letter == 'Q')
        fputs("TRUE", stdout);
    else if (letter == 'I' || letter == 'E')
        printf("%d", (int32_t)word);
    else if (letter == 'J')
        printf("-> %zu", at + (size_t)(int32_t)word);
    else if (letter == 't' || (letter == 'P' && (word & PIECE_MASK) == PIECE_TEXT))
        print_text(program, letter == 't' ? word : word >> PIECE_SHIFT);
    else if (strchr("vwx", letter))
        print_variable(listing,
                       letter == 'x' ? listing->script
                                     : program->functions.items[listing->function].script,
                       word);
    else
        print_register(listing, letter == 'P' ? word >> PIECE_SHIFT : word);
    if (letter == 'r')
        listing->record = program_registers(program, listing->function)[word];
    if (letter == 'S' || letter == 'L')
        listing->script = word;
}

/* Whether a call gives a value, which its last operand then takes. */
static bool gives_value(const Program *program, const CodeWord *call) {
    if (*call == OP_CALL_CORE)
        return core_builtins[program->core_ids[call[1]]].result != SHAPE_NONE;
    if (*call == OP_CALL_STAGE)
        return stage_builtins[program->stage_ids[call[1]]].result != SHAPE_NONE;
    return program->functions.items[call[*call == OP_CALL_METHOD ? 2 : 1]].result != KIND_NONE;
}

static void print_instruction(Listing *listing, const CodeWord *instruction, size_t at) {
    const char *name = opcode_facts[*instruction].name;
    printf("    %6zu  %s", at, name);
    int gap = int_max(1, 22 - (int)strlen(name));
    for (Operands operand = operands_of(instruction); operands_next(&operand);) {
        if (strchr("_#Z", operand.letter) ||
            (operand.letter == 'd' && !gives_value(&listing->program, instruction)))
            continue;
        printf("%*s", gap, gap ? "" : operand.letter == 'd' ? " => " : ", ");
        print_operand(listing, &operand, at);
        gap = 0;
    }
    putchar('\n');
}

static void print_source(const Listing *listing, const NobPlace *place) {
    const NobScope *scope = &listing->program.scopes.items[place->scope];
    const Lines *lines = &listing->lines[scope->script];
    const char *line = place->line - 1 < lines->count ? lines->items[place->line - 1] : "";
    printf("%4u| %.200s", place->line, line + strspn(line, " \t"));
    if (scope->caller != NOB_NONE)
        printf("    (inlined from %s)", program_string(&listing->program, scope->name));
    putchar('\n');
}

static void print_function(Listing *listing, uint32_t index) {
    const Program *program = &listing->program;
    const NobFunction *function = &program->functions.items[index];
    printf("%s%s: %s (%u registers, %u words)\n", index ? "\n" : "",
           program_string(program, program->scripts.items[function->script].path),
           program_string(program, function->name), function->register_count, function->word_count);
    listing->function = index;
    const CodeWord *code = program->code.items + function->first_word;
    const NobPlace *shown = NULL;
    for (size_t at = 0; at < function->word_count;
         at += instruction_length(code + at, function->word_count - at)) {
        const NobPlace *place = program_place_at(program, function->first_word + at);
        if (place != shown)
            print_source(listing, shown = place);
        print_instruction(listing, code + at, at);
    }
}

static int list_program(const char *path, Bytes file) {
    Arena arena = {0};
    Listing listing = {0};
    Error error;
    bool opened = (program_open(&listing.program, file, &arena, &error) &&
                   read_sources(&listing, &arena, &error)) ||
                  error_prefix(&error, "%s", path);
    for (uint32_t i = 0; opened && i < listing.program.functions.count; i++)
        print_function(&listing, i);
    arena_free(&arena);
    return opened ? EXIT_DONE : cli_fail("noggin", &error);
}

int command_dis(int argc, char **argv) {
    bool plain = false;
    const CliOption options[] = {
        {"no-optimise", 0, NULL, "compile a script to the plainest bytecode", .flag = &plain},
    };
    Cli cli = {
        .program = "noggin dis",
        .usage = "Usage: noggin dis PROGRAM.nob|SCRIPT.nog\nLists bytecode beside source lines.\n",
        .options = options,
        .option_count = COUNT_OF(options),
        .fewest_operands = 1,
        .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    Buffer program = {0};
    int status = command_load_program(cli.operands[0], !plain, &program)
                     ? list_program(cli.operands[0], buffer_bytes(&program))
                     : EXIT_BAD_INPUT;
    buffer_free(&program);
    return status;
}
