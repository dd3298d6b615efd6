/* Every program's manifest makes UTF-8 its code page, so the narrow functions take any name. */
#include "common/os.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { PATH_SIZE = 4 * MAX_PATH };

static bool fail(void) {
    switch (GetLastError()) {
    case ERROR_ACCESS_DENIED: errno = EACCES; break;
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    case ERROR_FILENAME_EXCED_RANGE: errno = ENAMETOOLONG; break;
    case ERROR_SHARING_VIOLATION: errno = EBUSY; break;
    case ERROR_WRITE_PROTECT: errno = EROFS; break;
    case ERROR_INVALID_NAME: errno = EINVAL; break;
    case ERROR_BAD_NETPATH:
    case ERROR_FILE_NOT_FOUND:
    case ERROR_NOT_READY:
    case ERROR_PATH_NOT_FOUND: errno = ENOENT; break;
    default: errno = EIO;
    }
    return false;
}

static HANDLE open_shared(const char *path, DWORD access, DWORD flags) {
    HANDLE file = CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, OPEN_EXISTING, flags, NULL);
    return file != INVALID_HANDLE_VALUE || fail() ? file : NULL;
}

/* Windows counts tenths of a microsecond from 1601. */
static int64_t nanoseconds(LARGE_INTEGER time) {
    return (int64_t)(((uint64_t)time.QuadPart - 116444736000000000) * 100);
}

bool os_file_facts(const char *path, FileFacts *facts) {
    HANDLE file = open_shared(path, FILE_READ_ATTRIBUTES, FILE_FLAG_BACKUP_SEMANTICS);
    if (!file)
        return false;
    BY_HANDLE_FILE_INFORMATION about = {0};
    FILE_BASIC_INFO times = {0};
    bool is_stored = GetFileType(file) == FILE_TYPE_DISK;
    bool ok = !is_stored ||
              (GetFileInformationByHandle(file, &about) &&
               GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times)) ||
              fail();
    CloseHandle(file);
    bool is_folder = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY;
    /* FAT keeps no time of change. */
    LARGE_INTEGER changed = times.ChangeTime.QuadPart ? times.ChangeTime : times.LastWriteTime;
    *facts = (FileFacts){.is_folder = is_folder,
                         .is_ordinary = is_stored && !is_folder,
                         .size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                         .volume = about.dwVolumeSerialNumber,
                         .identity = (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow,
                         .written = nanoseconds(times.LastWriteTime),
                         .changed = nanoseconds(changed)};
    return ok;
}

FILE *os_open_to_read(const char *path) {
    HANDLE handle = open_shared(path, GENERIC_READ, 0);
    if (!handle)
        return NULL;
    int number = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY);
    FILE *file = number >= 0 ? _fdopen(number, "rb") : NULL;
    if (number < 0)
        CloseHandle(handle);
    else if (!file)
        _close(number);
    return file;
}

bool os_flush_to_disk(FILE *file) {
    return _commit(_fileno(file)) == 0;
}

/* A file that is being read cannot be replaced, but it can be moved away and then removed. */
static bool replace_open_file(const char *from, const char *to) {
    char aside[PATH_SIZE];
    snprintf(aside, sizeof aside, "%s.%llx.tmp", to, GetTickCount64());
    DWORD kind = GetFileAttributesA(to);
    if (kind & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY) || !MoveFileA(to, aside))
        return false;
    if (!MoveFileA(from, to)) {
        MoveFileA(aside, to);
        return false;
    }
    DeleteFileA(aside);
    return true;
}

/* A virus scanner holds on to a new file for a moment. */
bool os_rename(const char *from, const char *to) {
    enum { TRIES = 10, PAUSE_MILLISECONDS = 30 };
    for (int i = 0; i < TRIES; i++) {
        if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
            return true;
        fail();
        if (errno != EACCES && errno != EBUSY)
            break;
        if (replace_open_file(from, to))
            return true;
        Sleep(PAUSE_MILLISECONDS);
    }
    return false;
}

bool os_make_folder(const char *path) {
    return CreateDirectoryA(path, NULL) || fail();
}

/* The temporary folder is the user's own already. */
bool os_make_private_folder(char *path) {
    char *ending = path + strlen(path) - 6;
    for (unsigned long number = GetCurrentProcessId() * 256;; number++) {
        snprintf(ending, 7, "%06lx", number & 0xFFFFFF);
        if (os_make_folder(path))
            return true;
        if (errno != EEXIST)
            return false;
    }
}

static void empty_folder(const char *path) {
    char inner[PATH_SIZE];
    WIN32_FIND_DATAA entry;
    snprintf(inner, sizeof inner, "%s/*", path);
    HANDLE search = FindFirstFileA(inner, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        if (strcmp(entry.cFileName, ".") != 0 && strcmp(entry.cFileName, "..") != 0 &&
            snprintf(inner, sizeof inner, "%s/%s", path, entry.cFileName) < PATH_SIZE)
            os_remove_tree(inner);
    } while (FindNextFileA(search, &entry));
    FindClose(search);
}

bool os_remove_tree(const char *path) {
    DWORD kind = GetFileAttributesA(path);
    if (kind == INVALID_FILE_ATTRIBUTES)
        return fail();
    if (!(kind & FILE_ATTRIBUTE_DIRECTORY))
        return DeleteFileA(path) || fail();
    if (!(kind & FILE_ATTRIBUTE_REPARSE_POINT))
        empty_folder(path);
    return RemoveDirectoryA(path) || fail();
}

bool os_path_is_absolute(const char *path) {
    return *path == '/' || *path == '\\' || (isalpha((unsigned char)*path) && path[1] == ':');
}

/* `length` is the result of the call that filled a buffer of PATH_SIZE. */
static char *our_path(char *path, DWORD length) {
    if (length == 0 || length >= PATH_SIZE) {
        errno = length ? ENAMETOOLONG : ENOENT;
        return NULL;
    }
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    if (length > strlen("C:/") && path[length - 1] == '/')
        path[length - 1] = 0;
    return strdup(path);
}

char *os_real_path(const char *path) {
    HANDLE file = open_shared(path, 0, FILE_FLAG_BACKUP_SEMANTICS);
    if (!file)
        return NULL;
    char whole[PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleA(file, whole, PATH_SIZE, 0);
    CloseHandle(file);
    /* It is \\?\C:\..., unless the file is on a network. */
    const DWORD prefix = 4;
    if (length > prefix && length < PATH_SIZE && whole[prefix + 1] == ':')
        return our_path(whole + prefix, length - prefix);
    return our_path(whole, GetFullPathNameA(path, PATH_SIZE, whole, NULL));
}

char *os_program_path(void) {
    char path[PATH_SIZE];
    return our_path(path, GetModuleFileNameA(NULL, path, PATH_SIZE));
}

char *os_cache_folder(void) {
    char path[PATH_SIZE];
    return our_path(path, GetEnvironmentVariableA("LOCALAPPDATA", path, PATH_SIZE));
}

char *os_temporary_folder(void) {
    char path[PATH_SIZE];
    return our_path(path, GetTempPathA(PATH_SIZE, path));
}

int os_processor_count(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}
