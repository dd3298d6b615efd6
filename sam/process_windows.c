#include "sam/process.h"

#include "common/buffer.h"
#include "common/cli.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

const char process_file_ending[] = ".exe";

static atomic_bool interrupted;

/* A program is given one line, in which backslashes are doubled if a quote comes next. */
static void append_quoted(Buffer *line, const char *word) {
    buffer_append_text(line, line->size ? " \"" : "\"");
    for (const char *at = word; *at; at++) {
        char after_backslashes = at[strspn(at, "\\")];
        if (after_backslashes == '"' || after_backslashes == 0)
            buffer_append_byte(line, '\\');
        buffer_append_byte(line, (uint8_t)*at);
    }
    buffer_append_text(line, "\"");
}

bool process_start(Process *process, char *const *words, Error *error) {
    Buffer line = {0};
    for (char *const *word = words; *word; word++)
        append_quoted(&line, *word);
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started = {0};
    bool ok = buffer_check(&line, error) &&
              (CreateProcessA(NULL, (char *)buffer_text(&line), NULL, NULL, TRUE, 0, NULL, NULL,
                              &start, &started) ||
               error_set(error, "%s: cannot run it (Windows error %lu)", words[0], GetLastError()));
    buffer_free(&line);
    if (ok)
        CloseHandle(started.hThread);
    process->handle = (intptr_t)started.hProcess;
    return ok;
}

bool process_has_ended(Process *process, int milliseconds, int *status) {
    HANDLE handle = (HANDLE)process->handle;
    if (WaitForSingleObject(handle, (DWORD)milliseconds) == WAIT_TIMEOUT)
        return false;
    DWORD code;
    *status = GetExitCodeProcess(handle, &code) && code < 256 ? (int)code : EXIT_BAD_INPUT;
    CloseHandle(handle);
    return true;
}

void process_stop(Process *process) {
    TerminateProcess((HANDLE)process->handle, EXIT_BAD_INPUT);
}

void process_become(char *const *words, Error *error) {
    Process process;
    int status;
    if (process_start(&process, words, error) && process_has_ended(&process, -1, &status))
        exit(status);
}

static BOOL WINAPI note_interruption(DWORD kind) {
    (void)kind;
    interrupted = true;
    return TRUE;
}

void process_catch_interruptions(void) {
    SetConsoleCtrlHandler(note_interruption, TRUE);
}

bool process_was_interrupted(void) {
    return interrupted;
}
