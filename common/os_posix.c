#include "common/os.h"

#include "common/buffer.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <limits.h>
#include <mach-o/dyld.h>
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#define USUAL_CACHE "Library/Caches"
#else
#define USUAL_CACHE ".cache"
#endif

static int64_t nanoseconds(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

bool os_file_facts(const char *path, FileFacts *facts) {
    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    *facts = (FileFacts){.is_folder = S_ISDIR(status.st_mode),
                         .is_ordinary = S_ISREG(status.st_mode),
                         .size = (uint64_t)status.st_size,
                         .volume = status.st_dev,
                         .identity = status.st_ino,
                         .written = nanoseconds(status.st_mtim),
                         .changed = nanoseconds(status.st_ctim)};
    return true;
}

FILE *os_open_to_read(const char *path) {
    return fopen(path, "rb");
}

bool os_flush_to_disk(FILE *file) {
    return fsync(fileno(file)) == 0;
}

bool os_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool os_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool os_make_private_folder(char *path) {
    return mkdtemp(path) != NULL;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    return remove(path);
}

bool os_remove_tree(const char *path) {
    enum { MOST_OPEN_FOLDERS = 16 };
    return nftw(path, remove_entry, MOST_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS) == 0;
}

bool os_path_is_absolute(const char *path) {
    return *path == '/';
}

char *os_real_path(const char *path) {
    return realpath(path, NULL);
}

char *os_program_path(void) {
#ifdef __APPLE__
    char path[PATH_MAX];
    return _NSGetExecutablePath(path, &(uint32_t){sizeof path}) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL);
#endif
}

char *os_cache_folder(void) {
    const char *cache = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
    if (cache && os_path_is_absolute(cache))
        return strdup(cache);
    Buffer path = {0};
    if (home && *home)
        buffer_format(&path, "%s/" USUAL_CACHE, home);
    return (char *)path.data;
}

char *os_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return strdup(folder && *folder ? folder : "/tmp");
}

int os_processor_count(void) {
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}
