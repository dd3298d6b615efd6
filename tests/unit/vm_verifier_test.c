/* Programs damaged behind their checksums: each is refused, or runs without harm. */
#include "common/random.h"
#include "noggin/vm/machine.h"
#include "tests/support/mock_stage.h"
#include "tests/support/unit.h"

#include <zlib.h>

/* For a longer search: CPPFLAGS=-DTRIALS=1000000. */
#ifndef TRIALS
#define TRIALS 6000
#endif

static const char *const sample[] = {
    "a",
    "USE \"tools\"\nTYPE Ball\nx AS NUMBER\nname AS STRING\nrest AS Ball\nEND TYPE\n"
    "PROPERTY speed = Len(\"ab\")\nSAVED balls AS LIST OF Ball\nDIM ages AS MAP OF NUMBER\n"
    "DIM word = \"é\"\nDIM xs = [1, 2]\n"
    "FUNCTION Sum(n AS NUMBER, s AS STRING) AS NUMBER\nIF n < 1 THEN RETURN Len(s)\n"
    "xs[1] = xs[2] MOD 3\nRETURN n + Sum(n - 1, s & n)\nEND FUNCTION\n"
    "FOR i = 1 TO 3\nDIM ball = NEW Ball : ball.x += i : ball.name = Mid(word, 1, 1) & i\n"
    "Append balls, ball : ages[ball.name] = Twice(i) : balls[i].rest = ball\nNEXT\n"
    "FOR EACH key IN ages\nMEANWHILE Print key & ages[key] & Sum(speed, key)\nNEXT\n"
    "SELECT CASE speed\nCASE 1, 3\nspeed = 0\nCASE 2, 5\nspeed = Round(speed)\nEND SELECT\n"
    "STATE One\nON Every 0.1\nSend \"go\"\nEND ON\nON Message \"go\"\n"
    "DIM twin = (Sender AS A)\ntwin.word = Upper(Text(word)) : ME.x += twin.Sum(1, \"\")\n"
    "Sort xs : Insert xs, 1, Pick(Copy(xs))\nBECOME Two\nEND ON\nEND STATE\n"
    "STATE Two\nON Start\nPrint Join(Split(word, \"\"), \"-\") & calls\nDestroy ME\nEND ON\nEND "
    "STATE",
    "tools",
    "DIM calls = 0\nFUNCTION Twice(n AS NUMBER) AS NUMBER\ncalls += 1\nRETURN n * 2\nEND FUNCTION",
    NULL};

enum { TRIALS_A_SAMPLE = 50 };

/* The stage's program, opened for writing in. */
static Program open_sample(MockStage *stage, bool optimise) {
    stage->program.size = 0;
    mock_compile(&stage->program, optimise, sample);
    Program program;
    Error error;
    assert_true(program_open(&program, buffer_bytes(&stage->program), &stage->arena, &error));
    return program;
}

/* Mends the checksums, and plays the program if it is let in. */
static bool try_program(MockStage *stage, const Program *program, Error *error) {
    ContainerPart parts[32];
    for (uint32_t i = 0; i < program->container.section_count; i++)
        parts[i] = (ContainerPart){program->container.sections[i].tag,
                                   container_section(&program->container, i)};
    Buffer sealed = {0};
    assert_true(
        container_build(&sealed, NOB_FORMAT, parts, program->container.section_count, error));
    bool loaded = mock_load(stage, buffer_bytes(&sealed), error);
    if (loaded) {
        vm_limit_memory(stage->vm, 1 << 18);
        /* Endless loops are harmless, but a full slice for each would make this test slow. */
        for (size_t i = 0; i < program->functions.count; i++)
            stage->vm->functions[i].overruns = 12;
        mock_add(stage, "a");
        mock_run(stage, 4);
        vm_store_saved(stage->vm);
    }
    stage->saved.count = 0;
    vm_free(stage->vm);
    stage->vm = NULL;
    buffer_free(&sealed);
    return loaded;
}

static CodeWord *find_instruction(const Program *program, Opcode op) {
    const CodeWord *at = program->code.items, *end = at + program->code.count;
    while (at < end && *at != op)
        at += instruction_length(at, (size_t)(end - at));
    if (at == end)
        fail_msg("the sample has no %s", opcode_facts[op].name);
    return (CodeWord *)at;
}

static void expect_refusal(MockStage *stage, const Program *program, const uint32_t *word,
                           uint32_t value, const char *message) {
    uint32_t sound = *word;
    *(uint32_t *)word = value;
    Error error;
    assert_false(try_program(stage, program, &error));
    assert_contains(error.message, message);
    *(uint32_t *)word = sound;
}

static void damaged_instructions_are_refused(void **state) {
    MockStage *stage = *state;
    Program program = open_sample(stage, true);
    Error error;
    assert_true(try_program(stage, &program, &error));
    assert_string_equal(buffer_text(&stage->output), "é127 é247 é367 É3 ");

    /* In the top level, register 1 is a number, 2 a list of records, 3 a map and 4 a string. */
    static const struct {
        Opcode op;
        int operand;
        CodeWord value;
        const char *message;
    } damage[] = {
        {OP_ADD_TO_MEMBER, 0, OP_COUNT, "unknown"},
        {OP_ADD_TO_MEMBER, 1, 1, "operand 1 of ADD_TO_MEMBER"},
        {OP_ADD_TO_MEMBER, 2, 1, "operand 3 of ADD_TO_MEMBER"},
        {OP_ADD_TO_MEMBER, 2, 3, "operand 2 of ADD_TO_MEMBER"},
        {OP_ADD_TO_MEMBER, 3, 100000, "operand 3 of ADD_TO_MEMBER"},
        {OP_SET_MEMBER_CELL, 0, OP_SET_MEMBER, "operand 3 of SET_MEMBER"},
        {OP_APPEND, 2, 1, "operand 2 of APPEND"},
        {OP_APPEND, 1, 3, "operand 1 of APPEND"},
        {OP_CONSTANT, 1, 4, "operand 1 of CONSTANT"},
        {OP_FOR_UP, 1, 1, "operand 1 of FOR_UP"},
        {OP_FOR_UP, 1, (CodeWord)-100000, "operand 1 of FOR_UP"},
        {OP_JOIN, 2, UINT32_MAX, "cut off"},
        {OP_JOIN, 3, 1 << PIECE_SHIFT | PIECE_STRING, "operand 3 of JOIN"},
        {OP_CALL, 1, 0, "of CALL"},
        {OP_CALL_CORE, 2, KIND_STRING, "of CALL_CORE"},
        {OP_RETURN_VALUE, 1, 1, "operand 1 of RETURN_VALUE"},
        {OP_RETURN_VALUE, 2, 1000000, "operand 2 of RETURN_VALUE"},
        {OP_BECOME, 1, 2, "operand 1 of BECOME"},
        {OP_END, 0, OP_WAIT_FRAME, "runs off its end"},
    };
    for (size_t i = 0; i < COUNT_OF(damage); i++)
        expect_refusal(stage, &program,
                       find_instruction(&program, damage[i].op) + damage[i].operand,
                       damage[i].value, damage[i].message);
}

static void damaged_tables_are_refused(void **state) {
    MockStage *stage = *state;
    Program program = open_sample(stage, true);
    const NobType *last_type = &program.types.items[program.types.count - 1];
    expect_refusal(stage, &program, &program.types.items[KIND_STRING].kind, KIND_NUMBER, "types");
    expect_refusal(stage, &program, &last_type->item, (uint32_t)program.types.count - 1, "types");
    expect_refusal(stage, &program, &program.functions.items[1].first_word, 0, "functions");
    expect_refusal(stage, &program, &program.scripts.items[0].variable_count, 1000, "scripts");
    expect_refusal(stage, &program, &program.handlers.items[0].function,
                   program.scripts.items[0].top, "scripts");
    expect_refusal(stage, &program, &program.uses.items[0], 0, "scripts");
    expect_refusal(stage, &program, &program.scopes.items[0].caller, 0, "line numbers");
    expect_refusal(stage, &program, &program.texts.items[1], (uint32_t)program.strings.size,
                   "texts");
    expect_refusal(stage, &program, &program.stages.items[0], program.members.items[0].name,
                   "it uses 'x', which needs a newer Tumblebrick");
}

static uint32_t *choose_word(const Program *program, Random *random) {
    for (;;) {
        uint32_t index = (uint32_t)(random_next(random) % program->container.section_count);
        uint32_t tag = program->container.sections[index].tag;
        Bytes section = random_next(random) % 2
                            ? (Bytes){(const uint8_t *)program->code.items, program->code.count * 4}
                            : container_section(&program->container, index);
        if (tag != TAG_SOURCES && section.size >= 4)
            return (uint32_t *)section.data + random_next(random) % (section.size / 4);
    }
}

static void random_damage_is_refused_or_harmless(void **state) {
    MockStage *stage = *state;
    Random random = {7};
    int accepted = 0, trials = 0;
    for (int optimise = 0; optimise < 2; optimise++) {
        Program program = open_sample(stage, optimise);
        for (int i = 0; i < TRIALS; i++, trials++) {
            uint32_t *word = choose_word(&program, &random), sound = *word;
            const uint32_t choices[] = {
                sound + 1, sound - 1, (uint32_t)random_between(&random, -20, 20),
                (uint32_t)random_between(&random, 0, OP_COUNT), (uint32_t)random_next(&random)};
            *word = choices[random_next(&random) % COUNT_OF(choices)];
            Error error;
            bool is_accepted = try_program(stage, &program, &error);
            accepted += is_accepted;
            /* Damage that gets in stays for a while, so that it can meet more. */
            if (!is_accepted)
                *word = sound;
            if (i % TRIALS_A_SAMPLE == 0)
                program = open_sample(stage, optimise);
        }
    }
    assert_in_range(accepted, trials / 20, trials / 2);
}

/* Or else a title that was built before the change would be called damaged, and not old. */
static void the_opcodes_change_only_with_the_version(void **state) {
    (void)state;
    static const uint32_t checksum_of_version[] = {[1] = 0x8626AF61};
    uLong checksum = 0;
    for (Opcode op = 0; op < OP_COUNT; op++) {
        const OpcodeFacts *facts = &opcode_facts[op];
        checksum = crc32_z(checksum, (const Bytef *)facts->name, strlen(facts->name) + 1);
        checksum = crc32_z(checksum, (const Bytef *)facts->operands, strlen(facts->operands) + 1);
    }
    assert_int_equal(NOB_FORMAT->version, COUNT_OF(checksum_of_version) - 1);
    assert_int_equal(checksum, checksum_of_version[NOB_FORMAT->version]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        MOCK_TEST(damaged_instructions_are_refused),
        MOCK_TEST(damaged_tables_are_refused),
        cmocka_unit_test(the_opcodes_change_only_with_the_version),
        MOCK_TEST(random_damage_is_refused_or_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
