// The C library has no streams in memory. A temporary file that goes when it is closed comes near:
// Windows does not write it to the disk while there is memory.
#include "system/text.h"

#include "system/stream.h"
#include "system/windows/wide.h"

bool system_text_open(SystemText *text) {
    *text = (SystemText){0};
    char path[SYSTEM_PATH_CAPACITY];
    HANDLE handle;
    int descriptor;
    if (system_open_temporary("oclcc", FILE_FLAG_DELETE_ON_CLOSE, path, &handle) ||
        system_adopt_handle(handle, &descriptor))
        return false;
    text->file = _fdopen(descriptor, "w+b");
    if (!text->file) system_close(descriptor);
    return text->file != NULL;
}

char *system_text_close(SystemText *text) {
    if (!text->file) return NULL;
    int descriptor = _fileno(text->file);
    if (fflush(text->file) == 0 && !ferror(text->file) && _lseek(descriptor, 0, SEEK_SET) == 0)
        text->string = system_read_open_file(descriptor, &text->size);
    (void)fclose(text->file);
    return text->string;
}
