// An entry is the file FOLDER/H/HASH.oclcc, where H is the hash's first digit. It holds its whole
// key, so the hash need not be a strong one. Writers rename finished files into place, and a
// checksum catches what a crash of the machine leaves. Each of the sixteen subfolders keeps to its
// share of the size limit, so that a new entry costs a look at only a few others.
#include "layer/cache.h"

#include "layer/device.h"
#include "layer/settings.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>

enum { SUBFOLDER_COUNT = 16, NAME_CAPACITY = 64 };
#define MAGIC "oclcc cache 1"

// The identity, the module and the binary follow.
typedef struct {
    char magic[16];
    uint64_t identity_size, module_size, binary_size, binary_hash;
} Header;

// Where a key's entry is.
typedef struct {
    char *identity; // the key without its module, as text
    int folder;
    char name[NAME_CAPACITY];
} Place;

static uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
    for (size_t offset = 0; offset < size; offset += sizeof hash) {
        uint64_t word = 0;
        memcpy(&word, (const char *)data + offset,
               size - offset < sizeof word ? size - offset : sizeof word);
        hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
        hash ^= hash >> 29;
    }
    return hash;
}

bool layer_cache_is_on(cl_device_id device) {
    return *layer_settings.cache_folder &&
           layer_driver_traits(layer_device_platform(device))->gains_from_cache;
}

// Drivers' compilers also obey variables.
static void write_driver_variables(FILE *identity) {
    static const char *const prefixes[] = {"AMD_OCL_", "CL_CONFIG_", "IGC_"};
    for (char **variable = environ; variable && *variable; variable++)
        for (size_t i = 0; i < COUNT_OF(prefixes); i++)
            if (strncmp(*variable, prefixes[i], strlen(prefixes[i])) == 0)
                fprintf(identity, "%s\n", *variable);
}

static char *describe(const CacheKey *key) {
    static const cl_device_info texts[] = {CL_DEVICE_NAME, CL_DEVICE_VENDOR, CL_DEVICE_VERSION,
                                           CL_DRIVER_VERSION, CL_DEVICE_EXTENSIONS};
    Text identity;
    if (!layer_text_open(&identity)) return NULL;
    bool is_complete = true;
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        char *text = layer_device_info(layer_driver->clGetDeviceInfo, key->device, texts[i], NULL);
        is_complete = is_complete && text;
        if (text) fprintf(identity.file, "%s\n", text);
        free(text);
    }
    char platform[256] = "";
    layer_driver->clGetPlatformInfo(layer_device_platform(key->device), CL_PLATFORM_VERSION,
                                    sizeof platform - 1, platform, NULL);
    // Processors with different instruction sets may have one name.
    fprintf(identity.file, "%s\n%u\n%s\n", platform,
            layer_device_number(key->device, CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT), key->options);
    write_driver_variables(identity.file);
    char *text = layer_text_close(&identity);
    if (is_complete) return text;
    free(text);
    return NULL;
}

// A binary is code that the application will run, so nobody else may have had a hand in it.
static int open_private(int folder, const char *path, int flags) {
    int file = openat(folder, path, flags | O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    struct stat status;
    if (file < 0 || (fstat(file, &status) == 0 && status.st_uid == geteuid() &&
                     !(status.st_mode & (S_IWGRP | S_IWOTH))))
        return file;
    close(file);
    return -1;
}

static bool find_place(const CacheKey *key, bool creates_folder, Place *place) {
    *place = (Place){.identity = describe(key), .folder = -1};
    if (!place->identity) return false;
    uint64_t hash = hash_bytes(0, place->identity, strlen(place->identity));
    snprintf(place->name, sizeof place->name, "%016" PRIx64 ".oclcc",
             hash_bytes(hash, key->module, key->module_size));
    char *path = layer_format("%s/%c", layer_settings.cache_folder, place->name[0]);
    if (path && creates_folder) {
        layer_make_parent_folders(path, S_IRWXU);
        mkdir(path, S_IRWXU);
    }
    if (path) place->folder = open_private(AT_FDCWD, path, O_DIRECTORY);
    free(path);
    return place->folder >= 0;
}

static void leave_place(const Place *place) {
    if (place->folder >= 0) close(place->folder);
    free(place->identity);
}

static Header make_header(const CacheKey *key, const Place *place, Bytes binary) {
    return (Header){MAGIC, strlen(place->identity), key->module_size, binary.size,
                    hash_bytes(0, binary.data, binary.size)};
}

// If the entry is whole and is the key's, this leaves only its binary in it.
static bool unpack(Bytes *entry, const CacheKey *key, const Place *place) {
    size_t identity_size = strlen(place->identity);
    size_t module_offset = sizeof(Header) + identity_size;
    size_t binary_offset = module_offset + key->module_size;
    if (entry->size <= binary_offset) return false;
    Bytes binary = {entry->data + binary_offset, entry->size - binary_offset};
    Header header = make_header(key, place, binary);
    if (memcmp(entry->data, &header, sizeof header) != 0 ||
        memcmp(entry->data + sizeof header, place->identity, identity_size) != 0 ||
        memcmp(entry->data + module_offset, key->module, key->module_size) != 0)
        return false;
    memmove(entry->data, binary.data, binary.size);
    entry->size = binary.size;
    return true;
}

Bytes layer_cache_load(const CacheKey *key) {
    Place place;
    int file = find_place(key, false, &place) ? open_private(place.folder, place.name, 0) : -1;
    Bytes entry = {0};
    if (file >= 0) {
        entry = layer_read_file(file);
        futimens(file, NULL); // a file's time says when it was last used
        close(file);
    }
    if (entry.data && !unpack(&entry, key, &place)) {
        free(entry.data);
        entry = (Bytes){0};
    }
    leave_place(&place);
    return entry;
}

typedef struct {
    char name[NAME_CAPACITY];
    struct timespec used;
    uint64_t size;
} Stored;

static int compare_latest_first(const void *first, const void *second) {
    struct timespec one = ((const Stored *)first)->used, other = ((const Stored *)second)->used;
    if (one.tv_sec != other.tv_sec) return one.tv_sec > other.tv_sec ? -1 : 1;
    return (one.tv_nsec < other.tv_nsec) - (one.tv_nsec > other.tv_nsec);
}

// The entries, with the unfinished ones that killed writers have left. For the caller to free.
static Stored *list_entries(int folder, size_t *count) {
    Text list;
    struct dirent **files;
    int file_count = layer_text_open(&list) ? scandirat(folder, ".", &files, NULL, NULL) : -1;
    for (int i = 0; i < file_count; i++) {
        const char *name = files[i]->d_name;
        struct stat status;
        if (fnmatch("????????????????.oclcc*", name, 0) == 0 && strlen(name) < NAME_CAPACITY &&
            fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0) {
            Stored stored = {.used = status.st_mtim, .size = (uint64_t)status.st_size};
            memcpy(stored.name, name, strlen(name));
            fwrite(&stored, sizeof stored, 1, list.file);
        }
        free(files[i]);
    }
    if (file_count >= 0) free(files);
    Stored *entries = (Stored *)layer_text_close(&list);
    *count = entries ? list.size / sizeof *entries : 0;
    return entries;
}

// Removes the entries that were used longest ago.
static void shrink_to(int folder, uint64_t size) {
    size_t count;
    Stored *entries = list_entries(folder, &count);
    if (count) qsort(entries, count, sizeof *entries, compare_latest_first);
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        if ((total += entries[i].size) > size) unlinkat(folder, entries[i].name, 0);
    free(entries);
}

// Writing past the process's limit would end the application with a signal.
static bool may_write(uint64_t size) {
    struct rlimit limit;
    return getrlimit(RLIMIT_FSIZE, &limit) == 0 && size <= limit.rlim_cur;
}

static void write_entry(const CacheKey *key, const Place *place, Bytes binary) {
    Header header = make_header(key, place, binary);
    const struct iovec parts[] = {{&header, sizeof header},
                                  {place->identity, header.identity_size},
                                  {(void *)key->module, key->module_size},
                                  {binary.data, binary.size}};
    uint64_t size = sizeof header + header.identity_size + key->module_size + binary.size;
    uint64_t share = layer_settings.cache_size / SUBFOLDER_COUNT;
    if (size > share || !may_write(size)) return;
    shrink_to(place->folder, share - size);

    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    char temporary[2 * NAME_CAPACITY];
    snprintf(temporary, sizeof temporary, "%s.%d.%ld", place->name, getpid(), now.tv_nsec);
    int file = openat(place->folder, temporary, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                      S_IRUSR | S_IWUSR);
    if (file < 0) return;
    bool is_whole = writev(file, parts, COUNT_OF(parts)) == (ssize_t)size;
    if (close(file) != 0 || !is_whole ||
        renameat(place->folder, temporary, place->folder, place->name) != 0)
        unlinkat(place->folder, temporary, 0);
}

void layer_cache_store(const CacheKey *key, Bytes binary) {
    Place place;
    if (find_place(key, true, &place)) write_entry(key, &place, binary);
    leave_place(&place);
}
