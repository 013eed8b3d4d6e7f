// Saving and loading results. The format is: the signature, the version, the SHA-256 of the rest,
// and then what transfer_result lists. A number is unsigned LEB128, and a string or a module is its
// size and then its bytes. One set of functions walks a result in both directions, so that reading
// and writing cannot disagree.
#include "result/result.h"
#include "support/sha256.h"

static const char signature[8] = "\x89oclcc\r\n";

enum { FIRST_VERSION = 1, FORMAT_VERSION = 2 };
enum { DIGEST_OFFSET = sizeof signature + 1, HEADER_SIZE = DIGEST_OFFSET + SHA256_SIZE };

typedef struct {
    oclcc_result *result; // only read from, unless `input` is set
    const uint8_t *input; // NULL when writing
    uint8_t *output;      // NULL when only measuring
    size_t position, size;
    size_t first_struct;   // when reading: how many the result had before
    bool is_first_version; // which has only the module, its kernels and their structs
} Archive;

static void expect(const Archive *archive, bool condition) {
    if (!condition) context_unwind(&archive->result->store, UNWIND_FATAL_ERROR);
}

// Returns the bytes in the input, if there is one.
static const void *transfer_bytes(Archive *archive, const void *data, uint64_t size) {
    if (archive->input) {
        expect(archive, size <= archive->size - archive->position);
        data = archive->input + archive->position;
    } else if (archive->output) {
        memcpy(archive->output + archive->position, data, size);
    }
    archive->position += size;
    return data;
}

static uint64_t transfer_number(Archive *archive, uint64_t value) {
    uint64_t transferred = 0;
    for (unsigned shift = 0;; shift += 7, value >>= 7) {
        uint8_t byte = (value & 0x7f) | (value > 0x7f ? 0x80 : 0);
        byte = *(const uint8_t *)transfer_bytes(archive, &byte, 1);
        transferred |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80) return transferred;
        expect(archive, shift < 63);
    }
}

// A saved result may be shared by threads, so writing never assigns.
#define TRANSFER(archive, member, lowest, highest)                                                 \
    do {                                                                                           \
        uint64_t value_ = transfer_number(archive, member);                                        \
        if (!(archive)->input) break;                                                              \
        expect(archive, value_ - (lowest) <= (uint64_t)(highest) - (lowest));                      \
        (member) = (__typeof__(member))value_;                                                     \
    } while (0)

// Each item takes at least a byte, so a count cannot make the reader allocate without bound.
static size_t transfer_count(Archive *archive, size_t count) {
    TRANSFER(archive, count, 0, archive->size - archive->position);
    return count;
}

static void transfer_string(Archive *archive, const char **text) {
    size_t length = transfer_count(archive, archive->input ? 0 : strlen(*text));
    const char *bytes = transfer_bytes(archive, *text, length);
    if (archive->input) *text = arena_string(&archive->result->store.arena, bytes, length);
}

static void transfer_plain_type(Archive *archive, const char **text) {
    if (archive->is_first_version)
        *text = "";
    else
        transfer_string(archive, text);
}

static void transfer_struct_reference(Archive *archive, const oclcc_struct **structure) {
    const oclcc_result *result = archive->result;
    size_t number = *structure ? (*structure)->index + 1 : 0;
    TRANSFER(archive, number, 0, result->structs.count - archive->first_struct);
    if (archive->input && number)
        *structure = result->structs.items[archive->first_struct + number - 1];
}

// Transfers a record's `count`; when reading, also makes its `items`, all zeros.
#define TRANSFER_ITEMS(archive, Item, items, count)                                                \
    do {                                                                                           \
        size_t count_ = transfer_count(archive, count);                                            \
        if (!(archive)->input) break;                                                              \
        Arena *arena_ = &(archive)->result->store.arena;                                           \
        const Item **items_ = ARENA_ARRAY(arena_, const Item *, count_);                           \
        for (size_t i_ = 0; i_ < count_; i_++) items_[i_] = ARENA_NEW(arena_, Item);               \
        (items) = items_;                                                                          \
        (count) = count_;                                                                          \
    } while (0)

static void transfer_struct(Archive *archive, oclcc_struct *structure) {
    transfer_string(archive, &structure->name);
    TRANSFER(archive, structure->is_union, 0, 1);
    TRANSFER(archive, structure->size, 0, UINT64_MAX);
    TRANSFER(archive, structure->alignment, 0, UINT64_MAX);
    TRANSFER_ITEMS(archive, oclcc_member, structure->members, structure->member_count);
    for (size_t i = 0; i < structure->member_count; i++) {
        oclcc_member *member = (oclcc_member *)structure->members[i];
        transfer_string(archive, &member->name);
        transfer_string(archive, &member->type_name);
        TRANSFER(archive, member->offset, 0, UINT64_MAX);
        TRANSFER(archive, member->size, 0, UINT64_MAX);
        transfer_struct_reference(archive, &member->structure);
        transfer_plain_type(archive, &member->plain_type);
        if (archive->is_first_version) continue;
        TRANSFER(archive, member->bit_offset, 0, UINT32_MAX);
        TRANSFER(archive, member->bit_width, 0, UINT32_MAX);
    }
}

static void transfer_argument(Archive *archive, oclcc_argument *argument) {
    transfer_string(archive, &argument->name);
    transfer_string(archive, &argument->type_name);
    TRANSFER(archive, argument->kind, OCLCC_ARGUMENT_VALUE, OCLCC_ARGUMENT_QUEUE);
    TRANSFER(archive, argument->address_space, OCLCC_ADDRESS_GLOBAL, OCLCC_ADDRESS_PRIVATE);
    TRANSFER(archive, argument->access, OCLCC_ACCESS_READ_ONLY, OCLCC_ACCESS_NONE);
    TRANSFER(archive, argument->type_qualifiers, 0, 2 * OCLCC_TYPE_PIPE - 1);
    TRANSFER(archive, argument->size, 0, UINT64_MAX);
    TRANSFER(archive, argument->alignment, 0, UINT64_MAX);
    TRANSFER(archive, argument->pointee_alignment, 0, UINT64_MAX);
    transfer_struct_reference(archive, &argument->structure);
    transfer_plain_type(archive, &argument->plain_type);
}

static void transfer_kernel(Archive *archive, oclcc_kernel *kernel) {
    transfer_string(archive, &kernel->name);
    transfer_string(archive, &kernel->attributes);
    for (size_t i = 0; i < 3; i++) {
        TRANSFER(archive, kernel->required_work_group_size[i], 0, UINT32_MAX);
        TRANSFER(archive, kernel->work_group_size_hint[i], 0, UINT32_MAX);
    }
    TRANSFER(archive, kernel->required_sub_group_size, 0, UINT32_MAX);
    transfer_string(archive, &kernel->vector_type_hint);
    TRANSFER(archive, kernel->local_memory_size, 0, UINT64_MAX);
    TRANSFER(archive, kernel->needs_uniform_work_groups, 0, 1);
    TRANSFER(archive, kernel->has_source_info, 0, 1);
    TRANSFER_ITEMS(archive, oclcc_argument, kernel->arguments, kernel->argument_count);
    for (size_t i = 0; i < kernel->argument_count; i++)
        transfer_argument(archive, (oclcc_argument *)kernel->arguments[i]);
}

// Reading appends to what the result has.
static void transfer_reflection(Archive *archive) {
    oclcc_result *result = archive->result;
    Context *store = &result->store;
    archive->first_struct = archive->input ? result->structs.count : 0;
    size_t count = transfer_count(archive, result->structs.count);
    for (size_t i = 0; archive->input && i < count; i++) {
        LIST_PUSH(store, &result->structs, ARENA_NEW(&store->arena, oclcc_struct));
        LIST_LAST(&result->structs)->index = archive->first_struct + i;
    }
    for (size_t i = 0; i < count; i++)
        transfer_struct(archive, result->structs.items[archive->first_struct + i]);

    count = transfer_count(archive, result->kernels.count);
    for (size_t i = 0; i < count; i++) {
        if (archive->input)
            LIST_PUSH(store, &result->kernels, ARENA_NEW(&store->arena, oclcc_kernel));
        transfer_kernel(archive,
                        archive->input ? LIST_LAST(&result->kernels) : result->kernels.items[i]);
    }
}

static void transfer_backend(Archive *archive) {
    Backend *backend = &archive->result->backend;
    TRANSFER(archive, backend->switches, 0, UINT32_MAX);
    TRANSFER(archive, backend->language_version, 0, UINT32_MAX);
    TRANSFER(archive, backend->compute_capability, 0, UINT32_MAX);
    TRANSFER(archive, backend->sanitizers, 0, UINT32_MAX);
    size_t count = transfer_count(archive, backend->vendor_options.count);
    for (size_t i = 0; i < count; i++) {
        if (archive->input) LIST_PUSH(&archive->result->store, &backend->vendor_options, "");
        transfer_string(archive, &backend->vendor_options.items[i]);
    }
}

static void transfer_result(Archive *archive) {
    oclcc_result *result = archive->result;
    TRANSFER(archive, result->format, OCLCC_FORMAT_SPIRV, OCLCC_FORMAT_PTX);
    TRANSFER(archive, result->binary_type, OCLCC_BINARY_OBJECT, OCLCC_BINARY_EXECUTABLE);
    TRANSFER(archive, result->address_bits, 32, 64);
    size_t size = transfer_count(archive, result->size);
    const void *data = transfer_bytes(archive, result->data, size);
    if (archive->input) result_set_data(result, result->format, data, size);
    transfer_reflection(archive);
    if (archive->is_first_version) return;
    TRANSFER(archive, result->global_variable_size, 0, UINT64_MAX);
    transfer_backend(archive);
}

void result_copy_reflection(oclcc_result *result, const oclcc_result *source) {
    Archive measure = {.result = (oclcc_result *)source};
    transfer_reflection(&measure);
    uint8_t *bytes = heap_allocate(&result->store, measure.position);
    transfer_reflection(&(Archive){.result = measure.result, .output = bytes});
    transfer_reflection(&(Archive){.result = result, .input = bytes, .size = measure.position});
    heap_release(&result->store, bytes);
    result->global_variable_size += source->global_variable_size;
}

static void make_header(uint8_t header[HEADER_SIZE], uint8_t version, const uint8_t *saved,
                        size_t size) {
    memcpy(header, signature, sizeof signature);
    header[sizeof signature] = version;
    Sha256 sha;
    sha256_start(&sha);
    sha256_add(&sha, saved + HEADER_SIZE, size - HEADER_SIZE);
    sha256_finish(&sha, header + DIGEST_OFFSET);
}

size_t oclcc_result_save(const oclcc_result *result, void *buffer, size_t capacity) {
    if (!oclcc_result_binary_type(result)) return 0;
    Archive measure = {.result = (oclcc_result *)result, .position = HEADER_SIZE};
    transfer_result(&measure);
    if (buffer && capacity >= measure.position) {
        transfer_result(
            &(Archive){.result = measure.result, .output = buffer, .position = HEADER_SIZE});
        make_header(buffer, FORMAT_VERSION, buffer, measure.position);
    }
    return measure.position;
}

static void read_result(void *user) {
    Archive *archive = user;
    const oclcc_result *result = archive->result;
    transfer_result(archive);
    expect(archive, archive->position == archive->size && result->address_bits % 32 == 0 &&
                        __builtin_popcount(result->binary_type) == 1 &&
                        result->format != OCLCC_FORMAT_TEXT);
    result_spell_backend(archive->result);
    result_index_kernels(archive->result);
}

oclcc_status result_read(oclcc_result *result, const void *data, size_t size) {
    if (size < HEADER_SIZE || memcmp(data, signature, sizeof signature) != 0)
        return OCLCC_INVALID_BINARY;
    uint8_t header[HEADER_SIZE], version = ((const uint8_t *)data)[sizeof signature];
    if (version < FIRST_VERSION || version > FORMAT_VERSION) return OCLCC_INVALID_BINARY;
    make_header(header, version, data, size);
    if (memcmp(data, header, HEADER_SIZE) != 0) return OCLCC_INVALID_BINARY;

    Archive archive = {.result = result,
                       .input = data,
                       .position = HEADER_SIZE,
                       .size = size,
                       .is_first_version = version == FIRST_VERSION};
    int reason = context_guard(&result->store, read_result, &archive);
    return reason == UNWIND_OUT_OF_MEMORY ? OCLCC_OUT_OF_MEMORY
           : reason                       ? OCLCC_INVALID_BINARY
                                          : OCLCC_SUCCESS;
}
