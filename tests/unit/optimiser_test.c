/* Random well-typed programs print the same, and fault the same, optimised or not.
 *
 * A program is grown from a grammar. In a rule, `$x` stands for one of the rules named x, `#` for a
 * digit, and `@` for one of the digits below the number of the routine being written. */
#include "common/random.h"
#include "noggin/vm/machine.h"
#include "tests/support/mock_stage.h"
#include "tests/support/unit.h"

#include <stdio.h>

/* For a longer search: CPPFLAGS=-DPROGRAMS=100000. */
#ifndef PROGRAMS
#define PROGRAMS 1000
#endif

enum { ROUTINES = 4, LEAVES = 2 };

/* Each begins with its name. The rules in `leaves` lead to nothing deeper. */
static const char *const leaves[] = {
    "n#",
    "n-#",
    "n0.5",
    "n1e17",
    "ng",
    "nh",
    "na",
    "nb",
    "nball.x",
    "nLen(xs)",
    "nxs[2]",
    "s\"\"",
    "s\"é\"",
    "s\"b\"",
    "st",
    "su",
    "sball.name",
    "bTRUE",
    "bFALSE",
    "bflag",
    "b(ball.rest = NOTHING)",
    "Ng",
    "Nh",
    "Na",
    "Nball.x",
    "Nxs[3]",
    "Nages[\"k\"]",
    "St",
    "Su",
    "Sball.name",
    "i2",
    "iat",
    "iat + 1",
    "iat - 1",
    "lxs",
    "lys",
    "k#",
    "k4",
    "k0.25",
    "k-3",
    "k3",
    "o+",
    "o+",
    "o-",
    "o*",
    "c=",
    "c<>",
    "c<",
    "c<=",
    "c>",
    "c>=",
    "xPrint g & \" \" & a\n",
    "xg += 1\n",
    "xflag = NOT flag\n",
};

static const char *const rules[] = {
    "n($n $o $n)",
    "n($n $o $n $o $n)",
    "n($n * $n $o $n * $n)",
    "n($n $o $k)",
    "n($k $o $n)",
    "n($n / $k)",
    "n($n \\ $k)",
    "n($n MOD $k)",
    "n($n MOD (Abs($n) + 1))",
    "n($k / (Abs($n) + 1))",
    "n($n \\ (Abs($n) + 2))",
    "n(-($n))",
    "n(($n) ^ 2)",
    "nFloor($n)",
    "nSqrt(Abs($n))",
    "nCeil($n)",
    "nRound($n)",
    "nClamp($n, $n, $n)",
    "nSin($n)",
    "nCos($n)",
    "nLen(ages)",
    "n(Abs($n) ^ $k)",
    "nDown($i, $n)",
    "nshared",
    "nShare($n)",
    "Nshared",
    "s($s & $s)",
    "xAppend ys, $n\n",
    "xInsert ys, 1, $n : Remove ys, Len(ys)\n",
    "xRemove ages, $s\n",
    "xSELECT CASE $n MOD 6\nCASE 0, #\n$xCASE #\nCASE 1, 2\n$x$xCASE ELSE\n$xEND SELECT\n",
    "xSELECT CASE $n\nCASE -#, #, #\n$xCASE #\n$xEND SELECT\n",
    "xFOR EACH i% IN ages\nt = i%\n$xNEXT\n",
    "xIF $b THEN\nDIM i% = $n\n$xh = i% $o $n\nEND IF\n",
    "nMin($n, $n)",
    "nMax($n, $n)",
    "nLen($s)",
    "n$l[$i]",
    "nages[\"k\"]",
    "nRandom(1, 9)",
    "nF@($n, $n, $s)",
    "nF@(g, h, t)",
    "nF@(#, a, u)",
    "sMid($s & $n & $s, 1, 20)",
    "sMid($s, $i, 1)",
    "sStr($b)",
    "s(\"\" & $n & $b)",
    "b($n $c $n)",
    "b($n $c $k)",
    "b($k $c $n)",
    "b($s $c $s)",
    "b($b AND $b)",
    "b($b OR $b)",
    "b(NOT $b)",
    "b(($b) = ($b))",
    "bHas(ages, $s)",
    "bT@($n, $n, $s)",
    "bmarks[$i]",
    "b($n MOD 3 = #)",
    "b($l[$i] $c $n)",
    "N$l[$i]",
    "i(Len(Str($n)) MOD 3 + 1)",
    "l[$n, $n, $n]",
    "x$N = $n\n",
    "x$N += $n\n",
    "x$N -= $n\n",
    "x$N *= $n\n",
    "x$N -= $k\n",
    "x$N = $k\n",
    "xg = g $o $n\n",
    "xball.x = ball.x $o $n\n",
    "xxs[at] = xs[at] $o $n\n",
    "xmarks[$i] = $b\n",
    "x$S = $s\n",
    "x$S &= Mid($s, 1, 2)\n",
    "xflag = $b\n",
    "xages[$s] = $n\n",
    "xxs = Copy($l)\n",
    "xat = 2\n",
    "xball.rest = ball : ball = NEW Ball\n",
    "xPrint $n & $s & $b\n",
    "xF@ $n, $n, $s\n",
    "xIF $b THEN\n$xEND IF\n",
    "xIF $b THEN\n$x$xELSEIF $b THEN\n$xELSE\n$xEND IF\n",
    "xSELECT CASE $n\nCASE $n, $k TO $n\n$xCASE $k TO $k, $n\n$xCASE ELSE\n$xEND SELECT\n",
    "xFOR i% = 1 TO $i\n$xa += i%\nIF $b THEN EXIT FOR\n$xNEXT\n",
    "xFOR i% = $i TO 0 STEP -($i)\nh = i% * $n\n$xNEXT\n",
    "xFOR i% = 0.5 TO 2 STEP 0.75\nIF $b THEN\n$xELSE\ng += i%\nEND IF\nNEXT\n",
    "xFOR EACH i% IN $l\ng += i%\n$xNEXT\n",
    "xIF TRUE THEN\nDIM i% = 0\nDO WHILE i% < 2 AND $b\ni% += 1\n$xLOOP\nEND IF\n",
    "xMEANWHILE Print a & u\n",
    "xIF $n = 1 THEN Print $l[$n]\n",
    "xIF $n = 2 THEN WAIT 0\n",
};

typedef struct {
    Buffer text;
    Random random;
    int routine, names;
} Writer;

static const char *choose_rule(Writer *writer, char name, int depth) {
    for (;;) {
        bool is_leaf = depth <= 0 || random_between(&writer->random, 0, LEAVES) == 0;
        uint64_t choice = random_next(&writer->random);
        const char *rule =
            is_leaf ? leaves[choice % COUNT_OF(leaves)] : rules[choice % COUNT_OF(rules)];
        if (rule[0] == name && (writer->routine || !strchr(rule, '@')))
            return rule + 1;
    }
}

/* `%` is a number that no other use of a rule has, for naming its variables. */
static void expand(Writer *writer, const char *rule, int depth) {
    int name = writer->names++;
    for (const char *at = rule; *at; at++) {
        if (*at == '$')
            expand(writer, choose_rule(writer, *++at, depth), depth - 1);
        else if (*at == '#' || *at == '@')
            buffer_format(&writer->text, "%d",
                          *at == '#' ? random_between(&writer->random, 1, 9)
                                     : random_between(&writer->random, 0, writer->routine - 1));
        else if (*at == '%')
            buffer_format(&writer->text, "%d", name);
        else
            buffer_append_byte(&writer->text, (uint8_t)*at);
    }
}

static void write_program(Writer *writer) {
    expand(
        writer,
        "USE \"library\"\nFUNCTION Down(n AS NUMBER, sum AS NUMBER) AS NUMBER\n"
        "IF n < 1 THEN RETURN sum\nRETURN Down(n - 1, sum + g) * 2 + n\nEND FUNCTION\n"
        "TYPE Ball\nx AS NUMBER\nname AS STRING\nrest AS Ball\nEND TYPE\nDIM ball = NEW Ball\n"
        "DIM g = #\nDIM h = #\nDIM at = 2\nDIM t = \"top\"\nDIM flag = TRUE\nDIM xs = [#, #, #]\n"
        "DIM ys = [#, #, #]\nDIM marks = [TRUE, FALSE, TRUE]\nDIM ages AS MAP OF NUMBER\n"
        "ages[\"k\"] = #\n",
        0);
    for (writer->routine = 0; writer->routine < ROUTINES; writer->routine++) {
        const char *parameters = "(a AS NUMBER, b AS NUMBER, u AS STRING)";
        buffer_format(&writer->text, "FUNCTION F%d%s AS NUMBER\n", writer->routine, parameters);
        expand(writer, "$xIF $b THEN RETURN $n\nRETURN $n\nEND FUNCTION\n",
               1 + writer->routine % 2);
        buffer_format(&writer->text, "FUNCTION T%d%s AS BOOLEAN\n", writer->routine, parameters);
        expand(writer, "IF $b THEN RETURN $b\nRETURN $b\nEND FUNCTION\n", 1);
    }
    const char *body = "DIM a = # : DIM b = # : DIM u = \"local\"\n$x$x$x$x$x"
                       "Print a & u & g & \" \" & h & t & ball.x & xs[1] & xs[2] & xs[3] & ys[2]\n";
    expand(writer, "FOR turn = 1 TO 2\n", 0);
    expand(writer, body, 4);
    expand(writer, "NEXT\nON Start\n", 0);
    expand(writer, body, 4);
    expand(writer, "END ON\n", 0);
}

static const char library[] = "DIM shared = 1\nFUNCTION Share(n AS NUMBER) AS NUMBER\n"
                              "shared += 1\nRETURN n - shared\nEND FUNCTION";

/* So that the plain run does not depend on what one instruction feeds to the next. */
static void use_first_versions(const Vm *vm) {
    const CodeWord *code = vm->program.code.items;
    for (size_t at = 0, count = vm->program.code.count; at < count;
         at += instruction_length(code + at, count - at))
        ((CodeWord *)vm->code)[at] = code[at] * VERSIONS;
}

static const char *transcript(MockStage *stage, const char *script, bool optimise) {
    Buffer program = {0};
    mock_compile(&program, optimise, (const char *const[]){"a", script, "library", library, NULL});
    Error error;
    bool loaded = mock_load(stage, buffer_bytes(&program), &error);
    buffer_free(&stage->program);
    stage->program = program;
    if (!loaded)
        fail_msg("%s\n%s", script, error.message);
    if (!optimise)
        use_first_versions(stage->vm);
    mock_add(stage, "a");
    const char *output = mock_run(stage, 100);
    return arena_format(&stage->arena, "%s\n%s", output, buffer_text(&stage->log));
}

static void optimised_code_does_the_same(void **state) {
    MockStage *stage = *state;
    int faultless = 0;
    for (uint64_t seed = 0; seed < PROGRAMS; seed++) {
        Writer writer = {.random = {seed}};
        write_program(&writer);
        const char *script = buffer_text(&writer.text);
        const char *plain = transcript(stage, script, false);
        const char *optimised = transcript(stage, script, true);
        if (strcmp(plain, optimised) != 0)
            printf("%s\nplain: %s\noptimised: %s\n", script, plain, optimised);
        assert_string_equal(plain, optimised);
        faultless += vm_status(stage->vm).faults == 0;
        buffer_free(&writer.text);
    }
    assert_in_range(faultless, PROGRAMS / 2, PROGRAMS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {MOCK_TEST(optimised_code_does_the_same)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
