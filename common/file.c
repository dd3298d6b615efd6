#include "common/file.h"

#include "common/buffer.h"
#include "common/os.h"
#include "common/random.h"
#include "common/text.h"

#include <errno.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

FILE *file_open(const char *path, uint64_t *size, Error *error) {
    FileFacts facts;
    bool found = os_file_facts(path, &facts);
    if (found && !facts.is_ordinary) {
        error_set(error, "%s: this is %s", path,
                  facts.is_folder ? "a folder, not a file" : "not an ordinary file");
        return NULL;
    }
    FILE *file = found ? os_open_to_read(path) : NULL;
    if (!file) {
        error_set(error, "%s: cannot open it: %s", path, strerror(errno));
        return NULL;
    }
    *size = facts.size;
    return file;
}

static bool read_all(FILE *file, uint64_t size, size_t limit, Arena *arena, Bytes *contents,
                     Error *error) {
    if (size > limit)
        return error_set(error, "the file is too large: the limit is %zu KB", limit / 1024);
    /* A jump out of here would leave the file open. */
    jmp_buf *on_failure = arena->on_failure;
    arena->on_failure = NULL;
    uint8_t *data = arena_alloc(arena, size + 1, 1);
    arena->on_failure = on_failure;
    if (!data)
        return error_no_memory(error);
    *contents = (Bytes){data, fread(data, 1, size, file)};
    return !ferror(file) || error_set(error, "cannot read it: %s", strerror(errno));
}

bool file_read(const char *path, size_t limit, Arena *arena, Bytes *contents, Error *error) {
    uint64_t size;
    FILE *file = file_open(path, &size, error);
    if (!file)
        return false;
    bool ok = read_all(file, size, limit, arena, contents, error);
    fclose(file);
    return ok || error_prefix(error, "%s", path);
}

bool file_read_text(const char *path, size_t limit, Arena *arena, Bytes *text, Error *error) {
    return file_read(path, limit, arena, text, error) && file_check_text(path, text, error);
}

bool file_check_text(const char *path, Bytes *text, Error *error) {
    *text = text_without_mark(*text);
    size_t valid = text_valid_length(*text);
    if (valid == text->size)
        return true;
    int line = 1;
    for (size_t i = 0; i < valid; i++)
        line += text->data[i] == '\n';
    return error_set(error, "%s:%d: this is not UTF-8 text. Save the file as UTF-8", path, line);
}

uint64_t file_stamp(const char *path) {
    FileFacts file;
    if (!os_file_facts(path, &file))
        return 0;
    const uint64_t facts[] = {file.identity, file.size, (uint64_t)file.changed};
    uint64_t stamp = 0;
    for (size_t i = 0; i < COUNT_OF(facts); i++)
        stamp = random_next(&(Random){stamp ^ facts[i]});
    return stamp | 1;
}

bool output_open(OutputFile *output, const char *path, Error *error) {
    static atomic_uint serial; /* threads may write the same path at once */
    *output = (OutputFile){0};
    FileFacts facts;
    if (os_file_facts(path, &facts) && !facts.is_ordinary)
        return error_set(error, "%s: cannot write it: a folder or a device has that name", path);

    Buffer name = {0};
    buffer_format(&name, "%s.%ld-%u.tmp", path, (long)getpid(), atomic_fetch_add(&serial, 1));
    output->temporary_path = (char *)name.data;
    output->path = strdup(path);
    if (output->path && !name.failed)
        output->stream = fopen(output->temporary_path, "wb");
    if (output->stream)
        return true;
    error_set(error, "%s: cannot write it: %s", path, strerror(errno));
    output_abandon(output);
    return false;
}

bool output_commit(OutputFile *output, Error *error) {
    const char *cause = NULL;
    if (fflush(output->stream) != 0 || (!output->is_scratch && !os_flush_to_disk(output->stream)))
        cause = strerror(errno);
    else if (ferror(output->stream)) /* a stream does not keep the reason */
        cause = "part of it was lost. The disk may be full";
    if (fclose(output->stream) != 0 || (!cause && !os_rename(output->temporary_path, output->path)))
        cause = cause ? cause : strerror(errno);
    output->stream = NULL;
    bool ok = !cause || error_set(error, "%s: cannot write it: %s", output->path, cause);
    if (!ok)
        remove(output->temporary_path);
    output_abandon(output);
    return ok;
}

void output_abandon(OutputFile *output) {
    if (output->stream) {
        fclose(output->stream);
        remove(output->temporary_path);
    }
    free(output->path);
    free(output->temporary_path);
    *output = (OutputFile){0};
}

bool file_write(const char *path, Bytes contents, Error *error) {
    OutputFile output;
    if (!output_open(&output, path, error))
        return false;
    if (contents.size)
        fwrite(contents.data, 1, contents.size, output.stream);
    return output_commit(&output, error);
}
