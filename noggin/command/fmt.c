/* `noggin fmt`. */
#include "noggin/command/commands.h"

#include "common/cli.h"
#include "common/file.h"
#include "common/os.h"
#include "noggin/compiler/layout.h"
#include "noggin/compiler/surroundings.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

/* 0 if there is none. */
static int first_different_line(Bytes a, Bytes b) {
    int line = 1;
    size_t at = 0;
    for (; at < a.size && at < b.size && a.data[at] == b.data[at]; at++)
        line += a.data[at] == '\n';
    return at == a.size && at == b.size ? 0 : line;
}

/* A link stays a link, and the file keeps its permissions. */
static bool rewrite(const char *path, Bytes text, Error *error) {
    char *target = os_real_path(path);
    struct stat status;
    bool ok =
        (target && stat(target, &status) == 0) || error_set(error, "%s: %s", path, strerror(errno));
    ok = ok && ((status.st_mode & S_IWUSR) ||
                error_set(error, "%s: it is read-only, so it is left as it is", path));
    ok = ok && file_write(target, text, error);
    if (ok)
        chmod(target, status.st_mode);
    free(target);
    return ok;
}

static bool apply_layout(const Compilation *parsed, const char *path, bool only_check,
                         Error *error) {
    Buffer text = {0};
    Arena arena = {0};
    Bytes old;
    bool ok =
        layout_write(parsed, &text, error) && file_read(path, MAX_SCRIPT_SIZE, &arena, &old, error);
    int line = ok ? first_different_line(old, buffer_bytes(&text)) : 0;
    if (line && only_check)
        ok =
            error_set(error, "%s:%d: this is not the standard layout. 'noggin fmt' will rewrite it",
                      path, line);
    else if (line && text.size > MAX_SCRIPT_SIZE)
        ok =
            error_set(error, "%s: in the standard layout it would be too large: the limit is %d KB",
                      path, MAX_SCRIPT_SIZE / 1024);
    else if (line)
        ok = rewrite(path, buffer_bytes(&text), error);
    arena_free(&arena);
    buffer_free(&text);
    return ok;
}

static bool format_file(const char *path, bool only_check) {
    Surroundings surroundings;
    Error error;
    Compilation *parsed = NULL;
    if (surroundings_find(&surroundings, path, &error))
        parsed = compilation_parse(surroundings.sources.items, surroundings.sources.count, &error);
    bool ok = parsed ? command_report(parsed) : command_fail(&error);
    ok = ok && (apply_layout(parsed, path, only_check, &error) || command_fail(&error));
    compilation_free(parsed);
    surroundings_free(&surroundings);
    return ok;
}

int command_fmt(int argc, char **argv) {
    bool only_check = false;
    const CliOption options[] = {
        {"check", .help = "change nothing, but fail if a file would change", .flag = &only_check},
    };
    Cli cli = {
        .program = "noggin fmt",
        .usage =
            "Usage: noggin fmt [--check] SCRIPT.nog...\n"
            "Rewrites scripts in the standard layout. One that cannot be read is left alone.\n",
        .options = options,
        .option_count = COUNT_OF(options),
        .fewest_operands = 1,
        .most_operands = INT_MAX};
    if (!cli_parse(&cli, argc, argv))
        return cli.status;
    bool ok = true;
    for (int i = 0; i < cli.operand_count; i++)
        ok = format_file(cli.operands[i], only_check) && ok;
    return ok ? EXIT_DONE : EXIT_BAD_INPUT;
}
