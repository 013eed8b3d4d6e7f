// An entry is the file FOLDER/H/HASH.oclcc, where H is the hash's first digit. It holds its whole
// key, so the hash need not be a strong one. Writers rename finished files into place, and a
// checksum catches what a crash of the machine leaves. Each of the sixteen subfolders keeps to its
// share of the size limit, so that a new entry costs a look at only a few others.
#include "layer/cache.h"

#include "layer/device.h"
#include "layer/settings.h"
#include "system/private.h"
#include "system/program.h"

#include <inttypes.h>

enum { SUBFOLDER_COUNT = 16, HASH_DIGITS = 16, NAME_CAPACITY = 64 };
#define MAGIC "oclcc cache 1"

// The identity, the module and the binary follow.
typedef struct {
    char magic[16];
    uint64_t identity_size, module_size, binary_size, binary_hash;
} Header;

// Where a key's entry is.
typedef struct {
    char *identity; // the key without its module, as text
    char *folder_path;
    SystemPrivateFolder *folder; // since a binary is code that the application will run
    char name[NAME_CAPACITY];
} Place;

bool layer_cache_is_on(cl_device_id device) {
    return *layer_settings.cache_folder &&
           layer_driver_traits(layer_device_platform(device))->gains_from_cache;
}

// Drivers' compilers also obey variables.
static void write_driver_variable(void *identity, const char *variable) {
    static const char *const patterns[] = {"AMD_OCL_*", "CL_CONFIG_*", "IGC_*"};
    for (size_t i = 0; i < COUNT_OF(patterns); i++)
        if (layer_matches(patterns[i], variable)) fprintf(identity, "%s\n", variable);
}

static char *describe(const CacheKey *key) {
    static const cl_device_info texts[] = {CL_DEVICE_NAME, CL_DEVICE_VENDOR, CL_DEVICE_VERSION,
                                           CL_DRIVER_VERSION, CL_DEVICE_EXTENSIONS};
    SystemText identity;
    if (!system_text_open(&identity)) return NULL;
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
    system_each_variable(write_driver_variable, identity.file);
    char *text = system_text_close(&identity);
    if (is_complete) return text;
    free(text);
    return NULL;
}

static bool find_place(const CacheKey *key, bool creates_folder, Place *place) {
    *place = (Place){.identity = describe(key)};
    if (!place->identity) return false;
    uint64_t hash = layer_hash(0, place->identity, strlen(place->identity));
    snprintf(place->name, sizeof place->name, "%016" PRIx64 ".oclcc",
             layer_hash(hash, key->module, key->module_size));
    place->folder_path = system_format("%s/%c", layer_settings.cache_folder, place->name[0]);
    if (!place->folder_path) return false;
    if (creates_folder) system_make_folders(place->folder_path, true);
    place->folder = system_private_open(place->folder_path);
    return place->folder != NULL;
}

static void leave_place(const Place *place) {
    system_private_close(place->folder);
    free(place->folder_path);
    free(place->identity);
}

static Header make_header(const CacheKey *key, const Place *place, Bytes binary) {
    return (Header){MAGIC, strlen(place->identity), key->module_size, binary.size,
                    layer_hash(0, binary.data, binary.size)};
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
    Bytes entry = {0};
    // Reading sets the file's time, which so says when it was last used.
    if (find_place(key, false, &place))
        entry.data = (unsigned char *)system_private_read(place.folder, place.name, &entry.size);
    if (entry.data && !unpack(&entry, key, &place)) {
        free(entry.data);
        entry = (Bytes){0};
    }
    leave_place(&place);
    return entry;
}

typedef struct {
    char name[NAME_CAPACITY];
    uint64_t used, size;
} Stored;

static int compare_latest_first(const void *first, const void *second) {
    uint64_t one = ((const Stored *)first)->used, other = ((const Stored *)second)->used;
    return (one < other) - (one > other);
}

typedef struct {
    const char *folder_path;
    SystemText stored;
} Listing;

// It also takes the unfinished entries that killed writers have left.
static void list_entry(void *user, const char *name) {
    Listing *listing = user;
    size_t length = strlen(name);
    if (length <= HASH_DIGITS || length >= NAME_CAPACITY ||
        !layer_matches(".oclcc*", name + HASH_DIGITS))
        return;
    char *path = system_format("%s/%s", listing->folder_path, name);
    SystemStatus status;
    if (path && system_status(path, &status) == 0) {
        Stored stored = {.used = status.modified, .size = status.size};
        memcpy(stored.name, name, length);
        fwrite(&stored, sizeof stored, 1, listing->stored.file);
    }
    free(path);
}

// Removes the entries that were used longest ago.
static void shrink_to(const Place *place, uint64_t size) {
    Listing listing = {.folder_path = place->folder_path};
    if (system_text_open(&listing.stored)) system_list(place->folder_path, list_entry, &listing);
    Stored *entries = (Stored *)system_text_close(&listing.stored);
    size_t count = entries ? listing.stored.size / sizeof *entries : 0;
    if (count) qsort(entries, count, sizeof *entries, compare_latest_first);
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        if ((total += entries[i].size) > size)
            system_private_remove(place->folder, entries[i].name);
    free(entries);
}

static void write_entry(const CacheKey *key, const Place *place, Bytes binary) {
    Header header = make_header(key, place, binary);
    const SystemBytes parts[] = {{&header, sizeof header},
                                 {place->identity, (size_t)header.identity_size},
                                 {key->module, key->module_size},
                                 {binary.data, binary.size}};
    uint64_t size = sizeof header + header.identity_size + key->module_size + binary.size;
    uint64_t share = layer_settings.cache_size / SUBFOLDER_COUNT;
    if (size > share) return;
    shrink_to(place, share - size);
    system_private_write(place->folder, place->name, parts, COUNT_OF(parts));
}

void layer_cache_store(const CacheKey *key, Bytes binary) {
    Place place;
    if (find_place(key, true, &place)) write_entry(key, &place, binary);
    leave_place(&place);
}
