/* `noggin run`: one script, with no stage, on a simulated clock. */
#include "common/cli.h"
#include "noggin/command/commands.h"
#include "noggin/vm/vm.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The one object. Its fields are only stored. */
typedef struct {
    Vm *vm;
    ObjectRef object;
    Value fields[FIELD_COUNT];
    char *texts[FIELD_COUNT];
} Runner;

static CallOutcome call_stage(void *context, StageBuiltin builtin, Call *call) {
    (void)context;
    error_format(call->fault, "%s needs a stage, and `noggin run` has none. Play it in a title.",
                 stage_builtins[builtin].name);
    return CALL_FAULT;
}

static Value get_field(void *context, void *data, FieldId field) {
    (void)data;
    return ((Runner *)context)->fields[field];
}

static bool set_field(void *context, void *data, FieldId field, Value value, Error *fault) {
    (void)data;
    Runner *runner = context;
    if (value.kind == VALUE_STRING) {
        char *copy = strdup(value.string);
        if (!copy)
            return error_no_memory(fault);
        free(runner->texts[field]);
        value.string = runner->texts[field] = copy;
    }
    if (field == FIELD_RATE)
        vm_set_rate(runner->vm, runner->object, value.number);
    runner->fields[field] = value;
    return true;
}

static void print_line(void *context, const char *text) {
    (void)context;
    puts(text);
}

/* Flushing keeps the two streams in order when they go to one place. */
static void log_line(void *context, const char *text) {
    (void)context;
    fflush(stdout);
    fprintf(stderr, "%s\n", text);
}

static void set_first_fields(Runner *runner, const char *name) {
    for (FieldId id = 0; id < FIELD_COUNT; id++) {
        ValueKind kind = object_fields[id].kind;
        runner->fields[id] = kind == VALUE_NUMBER    ? value_number(field_first_values[id])
                             : kind == VALUE_BOOLEAN ? value_boolean(field_first_values[id] != 0)
                             : kind == VALUE_STRING  ? value_string("")
                                                     : value_object(0);
    }
    runner->fields[FIELD_NAME] = value_string(name);
}

static bool run_to_end(Runner *runner, double fps, Error *error) {
    const char *script = vm_main_script(runner->vm);
    if (!script)
        return error_set(error, "there is no script in it");
    set_first_fields(runner, script);
    if (!(runner->object = vm_add_object(runner->vm, script, runner, error)))
        return false;
    VmStatus status;
    do {
        vm_run_frame(runner->vm, 1 / fps);
        status = vm_status(runner->vm);
    } while (!status.quit && !ferror(stdout) &&
             (status.tasks || status.messages || vm_may_quit_later(runner->vm)));
    return true;
}

static int run_program(const char *path, Bytes program, double fps, uint64_t seed) {
    Runner runner = {0};
    const VmHost host = {&runner, call_stage, get_field,  set_field,
                         NULL,    NULL,       print_line, log_line};
    Error error;
    runner.vm = vm_create_in_place(program, &host, seed, &error);
    bool ran = (runner.vm && run_to_end(&runner, fps, &error)) || error_prefix(&error, "%s", path);
    int status = !ran                          ? cli_fail("noggin", &error)
                 : vm_status(runner.vm).faults ? EXIT_BAD_INPUT
                                               : EXIT_DONE;
    vm_free(runner.vm);
    for (FieldId id = 0; id < FIELD_COUNT; id++)
        free(runner.texts[id]);
    return status;
}

int command_run(int argc, char **argv) {
    double fps = 60, seed = 1;
    bool plain = false;
    const CliOption options[] = {
        {"fps", 0, "N", "frames in a simulated second (60)", .number = &fps, .low = 1,
         .high = 10000},
        {"seed", 0, "N", "where Random starts from (1)", .number = &seed, .high = 0x1p53,
         .whole = true},
        {"no-optimise", 0, NULL, "compile to the plainest bytecode", .flag = &plain},
    };
    Cli cli = {.program = "noggin run",
               .usage =
                   "Usage: noggin run SCRIPT.nog|PROGRAM.nob [OPTIONS]\n"
                   "Runs a script with no stage, on a simulated clock, until no task is left.\n"
                   "If it has a Quit, then ON Tick and ON Every keep it going too.\n",
               .options = options,
               .option_count = COUNT_OF(options),
               .fewest_operands = 1,
               .most_operands = 1};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    Buffer program = {0};
    int status = command_load_program(cli.operands[0], !plain, &program)
                     ? run_program(cli.operands[0], buffer_bytes(&program), fps, (uint64_t)seed)
                     : EXIT_BAD_INPUT;
    buffer_free(&program);
    return status;
}
