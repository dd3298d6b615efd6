#include "player/system/sound/slice.h"

#include "common/os.h"

#include <errno.h>

size_t slice_read(Slice *slice, void *data, size_t size) {
    uint64_t left = slice->position < slice->size ? slice->size - slice->position : 0;
    size_t wanted = size < left ? size : (size_t)left, got = 0;
    if (!slice->file)
        slice->file = os_open_to_read(pak_path(slice->pak));
    off_t place = (off_t)(slice->offset + slice->position);
    if (slice->file && (ftello(slice->file) == place || fseeko(slice->file, place, SEEK_SET) == 0))
        got = fread(data, 1, wanted, slice->file);
    slice->position += got;
    /* The next try opens the title afresh, for its disc may have been out and back. */
    if (got < wanted && slice->file) {
        fclose(slice->file);
        slice->file = NULL;
    }
    errno = got == wanted ? 0 : EIO;
    return got;
}

void slice_close(Slice *slice) {
    if (slice->file)
        fclose(slice->file);
    slice->file = NULL;
    slice->position = 0;
}
