/* What only a host of the VM can time: the collector's longest pause, the cost of a frame of many
 * objects, and the verifier. */
#include "noggin/compiler/compiler.h"
#include "noggin/vm/vm.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { RUNS = 5, MOST_GAPS = 1 << 17, FRAMES = 50 };

/* A run is the same every time, so the least of each gap over several runs is free of noise. */
typedef struct {
    double last, *gaps;
    size_t count;
} Stopwatch;

static double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static void give_up(void *context, const char *why) {
    (void)context;
    fprintf(stderr, "noggin_bench: %s\n", why);
    exit(1);
}

static void note_gap(void *context, const char *text) {
    (void)text;
    Stopwatch *watch = context;
    double now = milliseconds();
    if (watch->last > 0 && watch->count < MOST_GAPS) {
        double *gap = &watch->gaps[watch->count++];
        *gap = *gap > 0 ? fmin(*gap, now - watch->last) : now - watch->last;
    }
    watch->last = now;
}

static Value get_field(void *context, void *data, FieldId field) {
    (void)context, (void)field;
    return value_number(*(double *)data);
}

static bool set_field(void *context, void *data, FieldId field, Value value, Error *fault) {
    (void)context, (void)field, (void)fault;
    *(double *)data = value.number;
    return true;
}

static Buffer compile(const char *text) {
    Error error = {"the script has a mistake"};
    Buffer program = {0};
    Compilation *compilation = compilation_create(
        &(ScriptSource){"a.nog", "a.nog", text, .wanted = true}, 1, NULL, &error);
    if (!compilation || !compilation_generate(compilation, true, &program, &error))
        give_up(NULL, error.message);
    compilation_free(compilation);
    return program;
}

static Vm *start(const Buffer *program, Stopwatch *watch, double *xs, int objects) {
    const VmHost host = {watch, NULL, get_field, set_field, NULL, NULL, note_gap, give_up};
    Error error;
    Vm *vm = vm_create(buffer_bytes(program), &host, 1, &error);
    if (!vm)
        give_up(NULL, error.message);
    for (int i = 0; i < objects; i++)
        if (!vm_add_object(vm, "a", &xs[i], &error))
            give_up(NULL, error.message);
    return vm;
}

/* The script prints after every 20 records that it replaces, so a gap holds any one pause. */
static void time_pauses(const char *label, const char *declaration, const char *add,
                        const char *replace) {
    Buffer script = {0};
    buffer_format(&script,
                  "TYPE Item\nname AS STRING\nother AS Item\nEND TYPE\n%s\n"
                  "FUNCTION Made(n AS NUMBER) AS Item\nDIM item = NEW Item\n"
                  "item.name = \"item \" & n : item.other = item\nRETURN item\nEND FUNCTION\n"
                  "FOR i = 1 TO 100000 : %s Made(i) : NEXT\n"
                  "FOR turn = 1 TO 1000000\nDIM i = Random(1, 100000)\n%s Made(turn)\n"
                  "IF turn MOD 20 = 0 THEN Print\nNEXT\n",
                  declaration, add, replace);
    Buffer program = compile(buffer_text(&script));
    Stopwatch watch = {.gaps = calloc(MOST_GAPS, sizeof(double))};
    if (!watch.gaps)
        give_up(NULL, "out of memory");
    for (int run = 0; run < RUNS; run++) {
        watch.last = 0;
        watch.count = 0;
        Vm *vm = start(&program, &watch, &(double){0}, 1);
        while (vm_status(vm).tasks)
            vm_run_frame(vm, 1.0 / 60);
        vm_free(vm);
    }
    double longest = 0;
    for (size_t i = 0; i < watch.count; i++)
        longest = fmax(longest, watch.gaps[i]);
    printf("Longest collector pause, 100,000 live records in %s: %.3f ms\n", label, longest);
    free(watch.gaps);
    buffer_free(&program);
    buffer_free(&script);
}

static void time_frames(const char *label, const char *script, int objects) {
    Buffer program = compile(script);
    double *xs = calloc((size_t)objects, sizeof *xs), least = INFINITY;
    if (!xs)
        give_up(NULL, "out of memory");
    Vm *vm = start(&program, NULL, xs, objects);
    for (int frame = 0; frame < FRAMES; frame++) {
        double before = milliseconds();
        vm_run_frame(vm, 1.0 / 60);
        least = fmin(least, milliseconds() - before);
    }
    printf("A frame of %d %s: %.3f ms\n", objects, label, least);
    vm_free(vm);
    free(xs);
    buffer_free(&program);
}

static void time_loading(void) {
    Buffer script = {0};
    for (int i = 0; i < 2000; i++)
        buffer_format(
            &script,
            "SUB Step%d(xs AS LIST OF NUMBER)\nFOR EACH x IN xs\n"
            "IF x MOD 3 = %d THEN ME.x += x * 2 ELSE Print \"duck \" & x\nNEXT\nEND SUB\n",
            i, i);
    Buffer program = compile(buffer_text(&script));
    double least = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        double before = milliseconds();
        vm_free(start(&program, NULL, NULL, 0));
        least = fmin(least, milliseconds() - before);
    }
    printf("Checking, verifying and linking 10,000 lines (%zu KB): %.2f ms\n", program.size / 1024,
           least);
    buffer_free(&program);
    buffer_free(&script);
}

int main(void) {
    time_loading();
    time_pauses("one list", "DIM items AS LIST OF Item", "Append items,", "items[i] =");
    time_pauses("a list that shifts", "DIM items AS LIST OF Item", "Append items,",
                "Remove items, 1 : Insert items, 99900,");
    time_pauses("one map", "DIM items AS MAP OF Item", "items[Str(i)] =", "items[Str(i)] =");
    const char *ticking = "ON Tick\nME.x += 60 * Delta\nEND ON";
    time_frames("objects whose ON Tick moves them", ticking, 1000);
    time_frames("objects whose ON Tick moves them", ticking, 10000);
    time_frames("object with 100,000 sleeping tasks",
                "FOR i = 1 TO 100000 : MEANWHILE WAIT 100\nNEXT", 1);
    return 0;
}
