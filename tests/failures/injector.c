#include "tests/failures/injector.h"

#include <SDL.h>
#include <dirent.h>
#include <errno.h>
#include <execinfo.h>
#include <fcntl.h>
#include <sqlite3.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* The calls that this replaces have no argument to carry it. */
static struct {
    bool is_on;
    Failure failure;
    InjectorCounts counts;
    void *place[12];
    int depth;
    sqlite3_mem_methods sqlite;
} injector;

static bool fails(FailureKind kind) {
    static const int causes[] = {ENOMEM, EIO, ENOSPC};
    if (!injector.is_on)
        return false;
    long call = ++injector.counts.calls[kind], turn = injector.failure.turn;
    if (kind != injector.failure.kind || !turn || call < turn ||
        (call > turn && !injector.failure.lasts))
        return false;
    if (call == turn)
        injector.depth = backtrace(injector.place, COUNT_OF(injector.place));
    errno = causes[kind];
    return true;
}

void injector_start(Failure failure) {
    injector.failure = failure;
    injector.counts = (InjectorCounts){0};
    injector.depth = 0;
    injector.is_on = true;
}

InjectorCounts injector_stop(void) {
    injector.is_on = false;
    return injector.counts;
}

void injector_print_place(void) {
    backtrace_symbols_fd(injector.place, injector.depth, STDERR_FILENO);
}

/* Our own code's calls come here by the linker's --wrap. */
#define WRAP(Result, name, parameters)                                                             \
    Result real_##name parameters __asm__("__real_" #name);                                        \
    Result wrapped_##name parameters __asm__("__wrap_" #name);                                     \
    Result wrapped_##name parameters

WRAP(void *, malloc, (size_t size)) {
    return fails(FAIL_ALLOCATION) ? NULL : real_malloc(size);
}

WRAP(void *, calloc, (size_t count, size_t size)) {
    return fails(FAIL_ALLOCATION) ? NULL : real_calloc(count, size);
}

WRAP(void *, realloc, (void *block, size_t size)) {
    return fails(FAIL_ALLOCATION) ? NULL : real_realloc(block, size);
}

WRAP(char *, strdup, (const char *text)) {
    return fails(FAIL_ALLOCATION) ? NULL : real_strdup(text);
}

WRAP(DIR *, opendir, (const char *path)) {
    DIR *folder = fails(FAIL_READ) ? NULL : real_opendir(path);
    injector.counts.files_left_open += folder != NULL;
    return folder;
}

WRAP(struct dirent *, readdir64, (DIR * folder)) {
    return fails(FAIL_READ) ? NULL : real_readdir64(folder);
}

WRAP(int, closedir, (DIR * folder)) {
    injector.counts.files_left_open--;
    return real_closedir(folder);
}

WRAP(int, mkdir, (const char *path, mode_t mode)) {
    return access(path, F_OK) != 0 && fails(FAIL_WRITE) ? -1 : real_mkdir(path, mode);
}

WRAP(int, rename, (const char *from, const char *to)) {
    return fails(FAIL_WRITE) ? -1 : real_rename(from, to);
}

WRAP(SDL_Thread *, SDL_CreateThread, (SDL_ThreadFunction run, const char *name, void *context)) {
    return injector.is_on ? NULL : real_SDL_CreateThread(run, name, context);
}

/* A stream of our own over the real one, so that a failure comes through stdio as a disk's does. */
static ssize_t read_stream(void *file, char *data, size_t size) {
    return fails(FAIL_READ) ? -1 : read(fileno(file), data, size);
}

static ssize_t write_stream(void *file, const char *data, size_t size) {
    return write(fileno(file), data, fails(FAIL_WRITE) ? size / 2 : size);
}

static int seek_stream(void *file, off64_t *offset, int whence) {
    *offset = lseek(fileno(file), *offset, whence);
    return *offset < 0 ? -1 : 0;
}

static int close_stream(void *file) {
    bool was_written = (fcntl(fileno(file), F_GETFL) & O_ACCMODE) != O_RDONLY;
    injector.counts.files_left_open--;
    return fclose(file) != 0 || (was_written && fails(FAIL_WRITE)) ? EOF : 0;
}

WRAP(FILE *, fopen64, (const char *path, const char *mode)) {
    FILE *file = fails(*mode == 'r' ? FAIL_READ : FAIL_WRITE) ? NULL : real_fopen64(path, mode);
    if (!file)
        return NULL;
    injector.counts.files_left_open++;
    return fopencookie(
        file, mode, (cookie_io_functions_t){read_stream, write_stream, seek_stream, close_stream});
}

/* Unbuffered, such a stream would be read a byte at a time. */
WRAP(int, setvbuf, (FILE * file, char *buffer, int mode, size_t size)) {
    return mode == _IONBF ? 0 : real_setvbuf(file, buffer, mode, size);
}

/* SQLite's calls come here too, since a program's own functions hide the C library's. */
#define REPLACE(Result, name, parameters)                                                          \
    Result replaced_##name parameters __asm__(#name);                                              \
    Result replaced_##name parameters

REPLACE(ssize_t, pread64, (int file, void *data, size_t size, off_t offset)) {
    return fails(FAIL_READ) ? -1 : syscall(SYS_pread64, file, data, size, offset);
}

REPLACE(ssize_t, pwrite64, (int file, const void *data, size_t size, off_t offset)) {
    return fails(FAIL_WRITE) ? -1 : syscall(SYS_pwrite64, file, data, size, offset);
}

REPLACE(int, unlink, (const char *path)) {
    return fails(FAIL_WRITE) ? -1 : unlinkat(AT_FDCWD, path, 0);
}

REPLACE(int, fsync, (int file)) {
    (void)file;
    return fails(FAIL_WRITE) ? -1 : 0;
}

REPLACE(int, fdatasync, (int file)) {
    return replaced_fsync(file);
}

static void *allocate_for_sqlite(int size) {
    return fails(FAIL_ALLOCATION) ? NULL : injector.sqlite.xMalloc(size);
}

static void *reallocate_for_sqlite(void *block, int size) {
    return fails(FAIL_ALLOCATION) ? NULL : injector.sqlite.xRealloc(block, size);
}

__attribute__((constructor)) static void replace_allocators(void) {
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &injector.sqlite);
    sqlite3_mem_methods methods = injector.sqlite;
    methods.xMalloc = allocate_for_sqlite;
    methods.xRealloc = reallocate_for_sqlite;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &methods);
    SDL_SetMemoryFunctions(wrapped_malloc, wrapped_calloc, wrapped_realloc, free);
    /* As opening a window does. With no room for its first error, SDL recurses without end. */
    SDL_ClearError();
}
