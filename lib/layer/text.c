#include "layer/text.h"

#include <fcntl.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <unistd.h>

char *layer_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text;
    if (vasprintf(&text, format, arguments) < 0) text = NULL;
    va_end(arguments);
    return text;
}

bool layer_has_word(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *found = list; found && (found = strstr(found, word)); found++)
        if ((found == list || found[-1] == ' ') && (found[length] == ' ' || !found[length]))
            return true;
    return false;
}

bool layer_text_open(Text *text) {
    *text = (Text){0};
    text->file = open_memstream(&text->string, &text->size);
    return text->file != NULL;
}

char *layer_text_close(Text *text) {
    if (!text->file) return NULL;
    bool is_complete = !ferror(text->file);
    if (fclose(text->file) == 0 && is_complete) return text->string;
    free(text->string);
    return NULL;
}

Bytes layer_read_file(int file) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) return (Bytes){0};
    Bytes bytes = {malloc((size_t)status.st_size + 1), (size_t)status.st_size};
    if (!bytes.data || read(file, bytes.data, bytes.size) != status.st_size) {
        free(bytes.data);
        return (Bytes){0};
    }
    bytes.data[bytes.size] = '\0';
    return bytes;
}

Bytes layer_read_path(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0) return (Bytes){0};
    Bytes bytes = layer_read_file(file);
    close(file);
    return bytes;
}

void layer_make_parent_folders(char *path, mode_t mode) {
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, mode);
        *slash = '/';
    }
}
