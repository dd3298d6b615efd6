#include "sam/process.h"

#include "common/cli.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ;

const char process_file_ending[] = "";

static volatile sig_atomic_t interrupted;

bool process_start(Process *process, char *const *words, Error *error) {
    pid_t id = 0;
    int cause = posix_spawnp(&id, words[0], NULL, NULL, words, environ);
    *process = (Process){.handle = id};
    return cause == 0 || error_set(error, "%s: cannot run it: %s", words[0], strerror(cause));
}

bool process_has_ended(Process *process, int milliseconds, int *status) {
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
    int ending;
    pid_t ended = waitpid((pid_t)process->handle, &ending, WNOHANG);
    *status = ended > 0 && WIFEXITED(ending) ? WEXITSTATUS(ending) : EXIT_BAD_INPUT;
    return ended != 0;
}

void process_stop(Process *process) {
    if (!process->was_asked_to_stop)
        kill((pid_t)process->handle, SIGTERM);
    process->was_asked_to_stop = true;
}

void process_become(char *const *words, Error *error) {
    execv(words[0], words);
    error_format(error, "%s: cannot run it: %s", words[0], strerror(errno));
}

static void note_interruption(int signal_number) {
    (void)signal_number;
    interrupted = 1;
}

void process_catch_interruptions(void) {
    struct sigaction action = {.sa_handler = note_interruption, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

bool process_was_interrupted(void) {
    return interrupted;
}
