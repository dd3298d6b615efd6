#include "common/cli.h"

#include "common/folder.h"
#include "common/text.h"

#include <assert.h>
#include <getopt.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { MAX_OPTIONS = 32, FIRST_CODE = 256, HELP_CODE = 'h', VERSION_CODE = 'V' };

int cli_usage_error(const char *program, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "%s: ", program);
    vfprintf(stderr, format, arguments);
    fprintf(stderr, "\nTry '%s --help'.\n", program);
    va_end(arguments);
    return EXIT_BAD_USAGE;
}

int cli_fail(const char *program, const Error *error) {
    fprintf(stderr, "%s: error: %s\n", program, error->message);
    return EXIT_BAD_INPUT;
}

static void print_option(const CliOption *option) {
    char letter[] = {'-', option->letter, ',', 0}, name[64];
    snprintf(name, sizeof name, "--%s %s", option->name, option->value ? option->value : "");
    printf("  %3s %-22s %s\n", option->letter ? letter : "", name, option->help);
}

static void print_help(const Cli *cli) {
    printf("%s\nOptions:\n", cli->usage);
    for (size_t i = 0; i < cli->option_count; i++)
        print_option(&cli->options[i]);
    print_option(&(CliOption){.name = "help", .letter = 'h', .help = "show this help"});
    print_option(&(CliOption){.name = "version", .help = "show the version"});
}

static bool would_lose_work(const CliOption *option, const char *path) {
    static const char kinds[] = "pak play ini"
#define TITLE_FILE(kind, folders, extensions, converter) " " extensions
#include "common/title_files.def"
#undef TITLE_FILE
        ;
    const char *extension = path_extension(path);
    return option->writes && !text_same_word(extension, option->writes) &&
           text_has_word(kinds, extension) && access(path, F_OK) == 0;
}

static int store(const Cli *cli, const CliOption *option, const char *value) {
    double number;
    if (option->text && would_lose_work(option, value))
        return cli_usage_error(
            cli->program, "--%s writes a .%s file, and '%s' would be lost. Give it another name",
            option->name, option->writes, value);
    if (option->flag)
        *option->flag = true;
    else if (option->text)
        *option->text = value;
    else if (text_to_number(value, &number) && number >= option->low && number <= option->high &&
             (!option->whole || number == floor(number)))
        *option->number = number;
    else
        return cli_usage_error(cli->program, "--%s needs a %snumber from %.16g to %.16g, not '%s'",
                               option->name, option->whole ? "whole " : "", option->low,
                               option->high, value);
    return EXIT_DONE;
}

static int code_of(const Cli *cli, size_t index) {
    return cli->options[index].letter ? cli->options[index].letter : FIRST_CODE + (int)index;
}

static int refuse_option(const Cli *cli, int code, const char *word) {
    if (code == ':')
        return cli_usage_error(cli->program, "%s needs a value", word);
    if (optopt > 0 && optopt < FIRST_CODE && strncmp(word, "--", 2) != 0)
        return cli_usage_error(cli->program, "there is no option '-%c'", optopt);
    return cli_usage_error(cli->program, "there is no option '%s'", word);
}

static int check_complete(const Cli *cli, const bool *given) {
    if (cli->operand_count < cli->fewest_operands)
        return cli_usage_error(cli->program, "a file or folder to work on is missing");
    if (cli->operand_count > cli->most_operands)
        return cli_usage_error(cli->program, "'%s' is one argument too many",
                               cli->operands[cli->most_operands]);
    for (size_t i = 0; i < cli->option_count; i++) {
        const CliOption *option = &cli->options[i];
        if (option->required && !given[i])
            return cli_usage_error(cli->program, "--%s %s is missing", option->name, option->value);
    }
    return EXIT_DONE;
}

bool cli_parse(Cli *cli, int argc, char **argv) {
    assert(cli->option_count <= MAX_OPTIONS);
    struct option names[MAX_OPTIONS + 3] = {{"help", no_argument, NULL, HELP_CODE},
                                            {"version", no_argument, NULL, VERSION_CODE}};
    char letters[2 * MAX_OPTIONS + 3] = ":h";
    for (size_t i = 0, used = 2; i < cli->option_count; i++) {
        const CliOption *option = &cli->options[i];
        names[i + 2] = (struct option){option->name, !option->flag, NULL, code_of(cli, i)};
        if (option->letter)
            letters[used++] = option->letter;
        if (option->letter && !option->flag)
            letters[used++] = ':';
    }

    bool given[MAX_OPTIONS] = {0};
    cli->status = EXIT_DONE;
    optind = 0; /* start afresh */
    for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;) {
        size_t i = 0;
        while (i < cli->option_count && code_of(cli, i) != code)
            i++;
        if (code == HELP_CODE)
            print_help(cli);
        else if (code == VERSION_CODE)
            printf("%s %s\n", cli->program, TUMBLEBRICK_VERSION);
        else if (i == cli->option_count)
            cli->status = refuse_option(cli, code, argv[optind - 1]);
        else
            cli->status = store(cli, &cli->options[i], optarg);
        if (i == cli->option_count || cli->status != EXIT_DONE)
            return false;
        given[i] = true;
    }
    cli->operands = argv + optind;
    cli->operand_count = argc - optind;
    cli->status = check_complete(cli, given);
    return cli->status == EXIT_DONE;
}

static int choose_command(const char *program, const char *purpose, const CliCommand *commands,
                          size_t count, int argc, char **argv) {
    if (argc < 2)
        return cli_usage_error(program, "a command is missing");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0) {
        printf("Usage: %s COMMAND ...\n%s\n\nCommands:\n", program, purpose);
        for (size_t i = 0; i < count; i++)
            printf("  %-6s %-18s %s\n", commands[i].name, commands[i].operands, commands[i].help);
        printf("\n'%s COMMAND --help' shows a command's options, and '%s --version' the version.\n",
               program, program);
        return EXIT_DONE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("%s %s\n", program, TUMBLEBRICK_VERSION);
        return EXIT_DONE;
    }
    Suggestion suggestion = {.wanted = argv[1]};
    for (size_t i = 0; i < count; i++) {
        if (strcmp(argv[1], commands[i].name) == 0)
            return commands[i].run(argc - 1, argv + 1);
        suggestion_offer(&suggestion, commands[i].name);
    }
    char phrase[NAME_SIZE];
    return cli_usage_error(program, "there is no %s '%s'.%s",
                           argv[1][0] == '-' ? "option" : "command", argv[1],
                           suggestion_phrase(&suggestion, phrase));
}

int cli_run_command(const char *program, const char *purpose, const CliCommand *commands,
                    size_t count, int argc, char **argv) {
    int status = choose_command(program, purpose, commands, count, argc, argv);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    return cli_fail(program, &(Error){"standard output cannot be written"});
}
