// Writes a device's structs so that every host compiler lays them out in the same way. Hosts differ
// in how far they align cl_ types, but none goes beyond a type's size. So it is enough to fill each
// gap, and to pack a struct in which a member is aligned to less than that.
#include "host.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char start_packing[] =
    "OCLCC_GCC_PRAGMA(GCC diagnostic push)\n"
    "OCLCC_GCC_PRAGMA(GCC diagnostic ignored \"-Wpacked-not-aligned\")\n"
    "#pragma pack(push, 1)\n";
static const char end_packing[] = "#pragma pack(pop)\nOCLCC_GCC_PRAGMA(GCC diagnostic pop)\n";

// A member, of the struct itself or of an anonymous one inside it.
typedef struct {
    const oclcc_member *member;
    uint64_t offset; // in the outermost struct
    HostType type;
    const char *name; // on the host
} Field;

typedef struct {
    Host *host;
    const char *name;
    Field *fields;
    size_t field_count, written_count, gap_count;
    Scope names;
    bool needs_packing;
    bool needs_extensions; // of C99 and C++: an anonymous member, or an array of no length
} Record;

// Where a member's pointers are in an array, they share its size.
static uint64_t element_size(const oclcc_member *member) {
    uint64_t size = member->size;
    for (const char *c = member->plain_type; size && (c = strchr(c, '[')); c++)
        size /= strtoull(c + 1, NULL, 10);
    return size;
}

static bool is_anonymous(const oclcc_member *member) { return !*member->name && member->structure; }

// An unnamed bit-field is only a gap, and an empty struct would take a byte in C++.
static bool is_left_out(const oclcc_member *member) {
    return host_is_struct(member->plain_type) ? !member->structure->size : !*member->name;
}

static HostType member_type(Record *record, const oclcc_member *member, const char *source_name) {
    if (!host_is_struct(member->plain_type))
        return host_basic_type(member->plain_type, element_size(member));
    const char *fallback = format_text("%s_%s", source_name, member->name);
    return (HostType){host_define_struct(record->host, member->structure, fallback),
                      member->plain_type + strcspn(member->plain_type, "["),
                      member->structure->alignment};
}

// Returns the alignment that the members ask for on the host.
static uint64_t gather_fields(Record *record, const oclcc_struct *structure, uint64_t base,
                              const char *source_name) {
    uint64_t most = 1;
    for (size_t i = 0; i < structure->member_count; i++) {
        const oclcc_member *member = structure->members[i];
        if (is_left_out(member)) continue;
        record->needs_extensions |= is_anonymous(member) || !member->size;
        uint64_t alignment;
        if (is_anonymous(member)) {
            alignment =
                gather_fields(record, member->structure, base + member->offset, source_name);
        } else {
            Field field = {member, base + member->offset, member_type(record, member, source_name),
                           NULL};
            if (!field.type.name || member->bit_width > 64)
                fail(EXIT_ERROR, "--embed-host has no host type for '%s' of '%s', which is a '%s'",
                     member->name, source_name, member->type_name);
            alignment = member->bit_width ? 1 : field.type.alignment;
            record->fields = reallocate(record->fields, (record->field_count + 1) * sizeof field);
            record->fields[record->field_count++] = field;
        }
        record->needs_packing |= member->offset % alignment || alignment > structure->alignment;
        if (alignment > most) most = alignment;
    }
    return most;
}

// A member that can keep its name does so, before any other is given a new one. C++ lets no member
// take the name of a type that the struct uses.
static void name_fields(Record *record) {
    Field *end = record->fields + record->field_count;
    scope_add(&record->names, "cl_uchar", record);
    for (Field *field = record->fields; field < end; field++)
        scope_add(&record->names, field->type.name, record);
    for (Field *field = record->fields; field < end; field++) {
        const char *name = field->member->name;
        if (is_identifier(name) && scope_is_free(&record->names, name))
            field->name = scope_claim(&record->names, name);
    }
    for (Field *field = record->fields; field < end; field++)
        if (!field->name)
            field->name = scope_claim(&record->names, as_identifier(field->member->name));
}

static void print_gap(Record *record, int indent, uint64_t size, bool holds_bit_fields) {
    if (!size) return;
    const char *name =
        format_text("%s%zu", holds_bit_fields ? "bit_fields" : "padding", record->gap_count++);
    fprintf(record->host->out, "%*scl_uchar %s[%" PRIu64 "];\n", indent, "",
            scope_claim(&record->names, name), size);
}

static void print_members(Record *record, const oclcc_struct *structure, int indent) {
    FILE *out = record->host->out;
    uint64_t end = 0;
    bool has_bit_fields = false; // in the gap after `end`
    bool ends_open = false;
    for (size_t i = 0; i < structure->member_count; i++) {
        const oclcc_member *member = structure->members[i];
        if (is_left_out(member)) continue;
        const Field *field = is_anonymous(member) ? NULL : &record->fields[record->written_count++];
        has_bit_fields |= member->bit_width != 0;
        ends_open = !member->size && !structure->is_union;
        if (member->bit_width) continue;
        if (!structure->is_union) {
            print_gap(record, indent, member->offset - end, has_bit_fields);
            has_bit_fields = false;
        }
        if (field) {
            fprintf(out, "%*s%s %s%s;\n", indent, "", field->type.name, field->name,
                    field->type.dimensions);
        } else {
            fprintf(out, "%*s%s {\n", indent, "", member->structure->is_union ? "union" : "struct");
            print_members(record, member->structure, indent + 4);
            fprintf(out, "%*s};\n", indent, "");
        }
        if (member->offset + member->size > end) end = member->offset + member->size;
    }
    if (structure->is_union && (end < structure->size || has_bit_fields)) end = 0;
    // C++ lets nothing follow an array of no length.
    if (!ends_open) print_gap(record, indent, structure->size - end, has_bit_fields);
}

// Compilers do not agree on where bit-fields go, so functions reach them.
static void print_accessors(const Record *record, const Field *field) {
    Host *host = record->host;
    const oclcc_member *member = field->member;
    const char *type = field->type.name, *name = as_identifier(member->name);
    const char *getter = scope_claim(&host->names, format_text("%s_get_%s", record->name, name));
    const char *setter = scope_claim(&host->names, format_text("%s_set_%s", record->name, name));
    const char *place =
        format_text("%" PRIu64 ", %u", 8 * field->offset + member->bit_offset, member->bit_width);
    bool is_bool = strcmp(member->plain_type, "bool") == 0;
    bool is_signed = !is_bool && member->plain_type[0] != 'u';
    fprintf(host->out,
            "static inline %s %s(const %s *object) {\n"
            "    return OCLCC_CAST(%s, oclcc_read_bits(object, %s, %d));\n}\n"
            "static inline void %s(%s *object, %s value) {\n"
            "    oclcc_write_bits(object, %s, %s);\n}\n",
            type, getter, record->name, type, place, is_signed, setter, record->name, type, place,
            is_bool ? "value != 0" : "OCLCC_CAST(cl_ulong, value)");
}

static void print_record(Record *record, const oclcc_struct *structure, uint64_t alignment) {
    FILE *out = record->host->out;
    const char *name = record->name;
    fprintf(out, "\n%s%stypedef %s ", record->needs_packing ? start_packing : "",
            record->needs_extensions ? "OCLCC_EXTENSION " : "",
            structure->is_union ? "union" : "struct");
    if (structure->alignment > (record->needs_packing ? 1 : alignment))
        fprintf(out, "OCLCC_ALIGNED(%" PRIu64 ") ", structure->alignment);
    fprintf(out, "%s {\n", name);
    print_members(record, structure, 4);
    fprintf(out, "} %s;\n%s", name, record->needs_packing ? end_packing : "");

    const Field *end = record->fields + record->field_count;
    fprintf(out, "OCLCC_CHECK_LAYOUT(sizeof(%s) == %" PRIu64 ");\n", name, structure->size);
    for (const Field *field = record->fields; field < end; field++)
        if (!field->member->bit_width)
            fprintf(out, "OCLCC_CHECK_LAYOUT(offsetof(%s, %s) == %" PRIu64 ");\n", name,
                    field->name, field->offset);
    for (const Field *field = record->fields; field < end; field++)
        if (field->member->bit_width) print_accessors(record, field);
}

// The structs inside both must have been written.
static bool are_alike(const Host *host, const oclcc_struct *first, const oclcc_struct *second) {
    if (first->is_union != second->is_union || first->size != second->size ||
        first->alignment != second->alignment || first->member_count != second->member_count)
        return false;
    for (size_t i = 0; i < first->member_count; i++) {
        const oclcc_member *a = first->members[i], *b = second->members[i];
        if (strcmp(a->name, b->name) != 0 || strcmp(a->plain_type, b->plain_type) != 0 ||
            a->offset != b->offset || a->bit_offset != b->bit_offset ||
            a->bit_width != b->bit_width)
            return false;
        if (!host_is_struct(a->plain_type)) continue;
        if (is_anonymous(a) ? !are_alike(host, a->structure, b->structure)
                            : host->struct_names[a->structure->index] !=
                                  host->struct_names[b->structure->index])
            return false;
    }
    return true;
}

const char *host_source_name(const oclcc_struct *structure) {
    const char *space = strrchr(structure->name, ' '), *name = space ? space + 1 : structure->name;
    return *name == '(' ? NULL : name;
}

const char *host_define_struct(Host *host, const oclcc_struct *structure, const char *fallback) {
    const char **known = &host->struct_names[structure->index];
    if (*known || !structure->size) return *known;
    const char *source_name = host_source_name(structure);
    if (!source_name) source_name = fallback;
    Record record = {.host = host};
    uint64_t alignment = gather_fields(&record, structure, 0, source_name);

    // Each source has its own copy of a struct from a shared header.
    const char *name = format_text("%s_%s", host->prefix, as_identifier(source_name));
    for (; !scope_is_free(&host->names, name); name = format_text("%s_", name)) {
        const oclcc_struct *other = scope_find(&host->structs, name);
        if (other && are_alike(host, structure, other))
            return *known = host->struct_names[other->index];
    }
    *known = record.name = scope_claim(&host->names, name);
    scope_add(&host->structs, name, structure);
    name_fields(&record);
    print_record(&record, structure, alignment);
    return name;
}
