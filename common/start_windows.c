/* Runs in place of main, by the linker's --wrap, so that each program finds what it would find
 * elsewhere: streams of plain bytes, a terminal that shows UTF-8, and '/' in its paths. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

int real_main(int argc, char **argv) __asm__("__real_main");
int start_program(int argc, char **argv) __asm__("__wrap_main");

/* cmd.exe leaves *.nog for the program to expand, and this has mingw do so. */
int expands_wildcards __asm__("_dowildcard") = -1;

/* The player has no console of its own. What is not redirected goes to the one that started it. */
static void borrow_console(void) {
    BOOL has_output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) != FILE_TYPE_UNKNOWN;
    BOOL has_errors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    BOOL has_console = !(has_output && has_errors) && AttachConsole(ATTACH_PARENT_PROCESS);
    if (has_console && !has_output)
        freopen("CONOUT$", "w", stdout);
    if (has_console && !has_errors)
        freopen("CONOUT$", "w", stderr);
}

static void prepare_stream(FILE *stream) {
    int number = _fileno(stream);
    if (number < 0)
        return;
    HANDLE handle = (HANDLE)_get_osfhandle(number);
    DWORD mode;
    if (!GetConsoleMode(handle, &mode))
        _setmode(number, _O_BINARY);
    else if (stream != stdin)
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int start_program(int argc, char **argv) {
    /* Without this, looking at an empty disc drive opens a box that asks for a disc. */
    SetErrorMode(SEM_FAILCRITICALERRORS);
    borrow_console();
    prepare_stream(stdin);
    prepare_stream(stdout);
    prepare_stream(stderr);
    for (int i = 0; i < argc; i++)
        for (char *at = argv[i]; (at = strchr(at, '\\'));)
            *at = '/';
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    int status = real_main(argc, argv);
    fflush(NULL);
    SetConsoleOutputCP(code_page);
    return status;
}
