/* Properties of the formatter and of recovery, on seeded changes to a script with every form. */
#include "tests/support/unit.h"

#include "common/file.h"
#include "common/random.h"
#include "noggin/compiler/layout.h"
#include "noggin/vm/vm.h"

#include <ctype.h>

#define SAMPLE "tests/layout/every-form.nog"

enum { SCRAMBLES = 60, DAMAGES = 500 };

typedef struct {
    Arena arena;
    const char *text;
    Compilation *parsed;
    const Tokens *tokens;
} Sample;

static ScriptSource source_of(const char *text) {
    return (ScriptSource){.path = "every-form.nog", .text = text, .wanted = true};
}

static Compilation *parse(const char *text) {
    Error error;
    ScriptSource source = source_of(text);
    Compilation *parsed = compilation_parse(&source, 1, &error);
    assert_non_null(parsed);
    return parsed;
}

static Compilation *compile(const char *text, Probe *probe) {
    Error error;
    ScriptSource source = source_of(text);
    Compilation *compilation =
        compilation_create_with(&source, 1, &(CompileOptions){.probe = probe}, &error);
    assert_non_null(compilation);
    return compilation;
}

/* False if the text does not parse. */
static bool format(const char *text, Buffer *formatted) {
    Error error;
    Compilation *parsed = parse(text);
    bool ok = parsed->error_count == 0;
    if (ok)
        assert_true(layout_write(parsed, formatted, &error));
    compilation_free(parsed);
    return ok;
}

static int load_sample(void **state) {
    Sample *sample = *state = calloc(1, sizeof *sample);
    Bytes text;
    Error error;
    if (!sample || !file_read_text(SAMPLE, MAX_SCRIPT_SIZE, &sample->arena, &text, &error))
        return 1;
    sample->text = (const char *)text.data;
    sample->parsed = parse(sample->text);
    sample->tokens = &sample->parsed->tree.scripts.items[0]->unit->tokens;
    return 0;
}

static int free_sample(void **state) {
    Sample *sample = *state;
    compilation_free(sample->parsed);
    arena_free(&sample->arena);
    free(sample);
    return 0;
}

static void append_span(Buffer *text, const Sample *sample, uint32_t start, uint32_t end) {
    buffer_append(text, sample->text + start, end - start);
}

/* A comment's indentation is kept, since it may say which side of an ELSE it is on. */
static void scramble(const Sample *sample, Random *random, Buffer *text) {
    static const char *const spaces[] = {"", " ", "\t", "   ", "\xC2\xA0"};
    uint32_t at = 0;
    for (const Token *token = sample->tokens->items; token->kind != TOKEN_EOF; token++) {
        append_span(text, sample, at, token->span.start);
        bool follows_comment = memchr(sample->text + at, '\'', token->span.start - at) != NULL;
        bool must_touch = token->part == PART_AS_SPACED || (at && token[-1].kind == TOKEN_DOT);
        if (!follows_comment && !must_touch)
            buffer_append_text(text, spaces[random_between(random, 0, COUNT_OF(spaces) - 1)]);
        if (token->kind == TOKEN_NEWLINE && random_between(random, 0, 1))
            buffer_append_byte(text, '\r');
        bool has_any_case = token->kind > TOKEN_STRING || token->part == PART_CAPITALS;
        for (at = token->span.start; at < token->span.end; at++) {
            uint8_t byte = (uint8_t)sample->text[at];
            buffer_append_byte(
                text, has_any_case && random_between(random, 0, 1) ? (uint8_t)tolower(byte) : byte);
        }
    }
    buffer_append_text(text, sample->text + at);
}

static void any_spacing_and_case_give_the_one_layout(void **state) {
    const Sample *sample = *state;
    Random random = {1};
    for (int i = 0; i < SCRAMBLES; i++) {
        Buffer text = {0}, formatted = {0};
        scramble(sample, &random, &text);
        assert_true(format(buffer_text(&text), &formatted));
        assert_string_equal(buffer_text(&formatted), sample->text);
        buffer_free(&text);
        buffer_free(&formatted);
    }
}

static Span any_token(const Sample *sample, Random *random) {
    return sample->tokens->items[random_between(random, 0, (int)sample->tokens->count - 1)].span;
}

/* Drops a token, puts another before it or in its place, or cuts the script off there. */
static void damage(const Sample *sample, Random *random, Buffer *text) {
    Span victim = any_token(sample, random), other = any_token(sample, random);
    int how = random_between(random, 0, 6);
    append_span(text, sample, 0, victim.start);
    if (how >= 3) {
        append_span(text, sample, other.start, other.end);
        buffer_append_byte(text, ' ');
    }
    if (how > 0)
        buffer_append_text(text, sample->text + (how >= 5 ? victim.start : victim.end));
}

static void letters_of(const char *text, Buffer *letters) {
    for (; *text; text++)
        if (!isspace((unsigned char)*text))
            buffer_append_byte(letters, (uint8_t)tolower((unsigned char)*text));
}

static void assert_layout_loses_nothing(const char *text, const Compilation *compiled) {
    Buffer once = {0}, twice = {0}, before = {0}, after = {0};
    if (format(text, &once)) {
        assert_true(format(buffer_text(&once), &twice));
        assert_string_equal(buffer_text(&once), buffer_text(&twice));
        letters_of(text, &before);
        letters_of(buffer_text(&once), &after);
        assert_string_equal(buffer_text(&before), buffer_text(&after));
        Compilation *again = compile(buffer_text(&once), NULL);
        assert_int_equal(again->error_count, compiled->error_count);
        assert_int_equal(again->warning_count, compiled->warning_count);
        compilation_free(again);
    }
    buffer_free(&once);
    buffer_free(&twice);
    buffer_free(&before);
    buffer_free(&after);
}

static void assert_verifies(Compilation *compilation, const char *text) {
    Buffer program = {0};
    Error error;
    Vm *vm = compilation_generate(compilation, true, &program, &error)
                 ? vm_create(buffer_bytes(&program), &(VmHost){0}, 1, &error)
                 : NULL;
    if (!vm)
        fail_msg("%s, for:\n%s", error.message, text);
    vm_free(vm);
    buffer_free(&program);
}

static void a_damaged_script_gets_few_errors_or_is_sound(void **state) {
    const Sample *sample = *state;
    Random random = {2};
    int broken = 0, with_one_error = 0;
    for (int i = 0; i < DAMAGES; i++) {
        Buffer text = {0}, report = {0};
        damage(sample, &random, &text);
        Probe probe = {.offset = any_token(sample, &random).start};
        Compilation *compilation = compile(buffer_text(&text), &probe);
        symbol_write_doc(&probe.meaning, &report);
        for (size_t choice = 0; choice < probe.choices.count; choice++)
            symbol_write_signature(&probe.choices.items[choice], &report);
        compilation_report(compilation, &report);
        assert_layout_loses_nothing(buffer_text(&text), compilation);
        if (compilation->error_count == 0)
            assert_verifies(compilation, buffer_text(&text));
        broken += compilation->error_count > 0;
        with_one_error += compilation->error_count == 1;
        compilation_free(compilation);
        buffer_free(&text);
        buffer_free(&report);
    }
    assert_in_range(broken, DAMAGES / 2, DAMAGES - 1);
    assert_in_range(with_one_error, broken * 3 / 4, broken);
}

static void the_sample_is_sound(void **state) {
    const Sample *sample = *state;
    Compilation *compilation = compile(sample->text, NULL);
    Buffer report = {0};
    compilation_report(compilation, &report);
    assert_string_equal(buffer_text(&report), "");
    assert_verifies(compilation, sample->text);
    compilation_free(compilation);
    buffer_free(&report);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_is_sound),
        cmocka_unit_test(any_spacing_and_case_give_the_one_layout),
        cmocka_unit_test(a_damaged_script_gets_few_errors_or_is_sound),
    };
    return cmocka_run_group_tests(tests, load_sample, free_sample);
}
