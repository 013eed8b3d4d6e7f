#include "path.h"

#include "decode.h"
#include "system/folder.h"
#include "system/path.h"
#include "system/stream.h"

#include <ctype.h>

const char *path_of_uri(const char *uri) {
    if (!uri || !starts_with(uri, "file:")) return NULL;
    uri += strlen("file:");
    if (starts_with(uri, "///")) uri += strlen("//");
    if (starts_with(uri, "//localhost/")) uri += strlen("//localhost");
    char *path = temporary(copy_string(uri)), *to = path;
    for (; *uri; uri++) {
        bool is_escape =
            *uri == '%' && isxdigit((unsigned char)uri[1]) && isxdigit((unsigned char)uri[2]);
        *to++ = is_escape ? (char)strtoul((char[]){uri[1], uri[2], '\0'}, NULL, 16) : *uri;
        if (is_escape) uri += 2;
    }
    *to = '\0';
    if (*path && system_path_has_drive(path + 1)) path++;
    return system_path_is_absolute(path) ? path : NULL;
}

// Leaves out "." and the folders that ".." cancels.
static const char *tidy(const char *name) {
    char *start = temporary(copy_string(name)), *end = start;
    for (size_t length; *name; name += length + (name[length] != '\0')) {
        length = strcspn(name, SYSTEM_SEPARATORS);
        if (length == 2 && starts_with(name, "..") && end > start + 1) {
            for (end--; end > start && end[-1] != '/';) end--;
        } else if (length != 1 || *name != '.') {
            end = (char *)memcpy(end, name, length) + length;
            if (name[length]) *end++ = '/';
        }
    }
    *end = '\0';
    return start;
}

const char *path_real(const char *name) {
    char real[SYSTEM_PATH_CAPACITY];
    if (!system_real_path(name, real)) return temporary(copy_string(real));
    const char *folder = path_folder(name);
    if (!folder || system_real_path(folder, real)) return tidy(name);
    return path_join(real, system_path_name(name));
}

const char *path_to_uri(const char *name) {
    // The user knows the file by the links that led to it, unless ".." went back through one.
    const char *path = tidy(name), *real = path_real(name);
    if (strcmp(path_real(path), real) != 0) path = real;
    Text uri = {0};
    text_add(&uri, system_path_has_drive(path) ? "file:///"
                   : starts_with(path, "//")   ? "file:"
                                               : "file://");
    for (; *path; path++) {
        if (isalnum((unsigned char)*path) || strchr("/-._~:", *path))
            text_append(&uri, path, 1);
        else
            TEXT_FORMAT(&uri, "%%%02X", (unsigned char)*path);
    }
    return text_finish(&uri);
}

const char *path_join(const char *folder, const char *name) {
    if (system_path_is_absolute(name)) return name;
    return TEMPORARY_FORMAT("%s%s%s", folder, ends_with(folder, "/") ? "" : "/", name);
}

const char *path_folder(const char *name) {
    size_t length = (size_t)(system_path_name(name) - name);
    if (!length || !name[length]) return NULL;
    bool is_root = length == (system_path_has_drive(name) ? 3 : 1);
    return temporary(copy_bytes(name, length - !is_root));
}

bool path_is_inside(const char *name, const char *folder) {
    return starts_with(name, path_join(folder, ""));
}

bool path_is_file(const char *name) {
    SystemStatus status;
    return !system_status(name, &status) && status.is_regular;
}

bool path_is_kernel(const char *name) { return ends_with(name, ".cl") || ends_with(name, ".ocl"); }

bool path_is_source(const char *name) {
    return path_is_kernel(name) || ends_with(name, ".h") || ends_with(name, ".clh") ||
           ends_with(name, ".inc");
}

uint64_t path_stamp(const char *name) {
    SystemStatus status;
    if (system_status(name, &status)) return 0;
    return status.modified ^ status.size << 40 ^ status.number << 20;
}

static void add_name(void *names, const char *name) {
    if (*name != '.') words_add(names, temporary(copy_string(name)));
}

static int compare_names(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

Words path_list(const char *folder) {
    Words names = {0};
    (void)system_list(folder, add_name, &names);
    if (names.count) qsort(temporary(names.items), names.count, sizeof(char *), compare_names);
    return names;
}

char *path_read(const char *name) {
    size_t size;
    char *bytes = temporary(system_read_file(name, &size));
    return bytes ? temporary(decode_text(bytes, size)) : NULL;
}
