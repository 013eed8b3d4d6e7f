// The arguments of __attribute__((...)).
#include "sema/internal.h"

// What a bare `aligned` gives, as in Clang, and the most that one may ask for.
enum { DEFAULT_ALIGNMENT = 16, MAX_ALIGNMENT = 1 << 28 };

typedef char AttributeName[26];

static const AttributeName names[ATTRIBUTE_COUNT] = {
#define ATTRIBUTE(id, name) name,
#include "builtins/attributes.def"
};

// Gives the row that spells `name` or `__name__`, or `count`.
static size_t find_name(const Ident *name, const AttributeName *rows, size_t count) {
    const char *text = name->text;
    size_t length = name->length, row = 0;
    if (length > 4 && !memcmp(text, "__", 2) && !memcmp(text + length - 2, "__", 2)) {
        text += 2;
        length -= 4;
    }
    if (length >= sizeof *rows) return count;
    while (row < count && (rows[row][length] || memcmp(rows[row], text, length) != 0)) row++;
    return row;
}

AttributeKind sema_attribute_named(const Ident *name) {
    return (AttributeKind)find_name(name, names, ATTRIBUTE_COUNT);
}

void sema_unknown_attribute(Sema *s, const Ident *name, Loc loc) {
    // Clang gives these a meaning, so ignoring them would change the program's.
    static const AttributeName meaningful[] = {"alias",      "cleanup", "constructor",
                                               "destructor", "mode",    "ms_struct"};
    if (find_name(name, meaningful, COUNT_OF(meaningful)) < COUNT_OF(meaningful))
        error_at(s->cx, loc, "the '%s' attribute is not supported", name->text);
    else
        warn_at(s->cx, WARNING_UNKNOWN_ATTRIBUTES, loc, "unknown attribute '%s' ignored",
                name->text);
}

// Gives `least` after an error.
static uint32_t bounded_argument(Sema *s, Expr *argument, const char *what, uint32_t least,
                                 uint32_t most) {
    const Expr *value = sema_integer_constant(s, argument, what);
    if (!value) return least;
    if (!is_negative(value) && value->integer >= least && value->integer <= most)
        return (uint32_t)value->integer;
    error_at(s->cx, value->first, "%s must be between %u and %u", what, least, most);
    mark(s, value);
    return least;
}

int32_t sema_unroll_count(Sema *s, Expr *count, bool allow_zero) {
    uint32_t value = bounded_argument(s, count, "an unroll count", !allow_zero, INT32_MAX);
    return value ? (int32_t)value : UNROLL_NEVER;
}

static void set_alignment(Sema *s, Attributes *attributes, Expr *argument) {
    uint32_t alignment = argument ? bounded_argument(s, argument, "an alignment", 1, MAX_ALIGNMENT)
                                  : DEFAULT_ALIGNMENT;
    if (argument && alignment & (alignment - 1))
        error_at(s->cx, argument->first, "requested alignment is not a power of 2");
    else
        attributes->alignment = MAX(attributes->alignment, alignment);
}

static void set_sizes(Sema *s, uint32_t sizes[3], Expr **arguments) {
    for (int i = 0; i < 3; i++)
        sizes[i] = bounded_argument(s, arguments[i], "a work-group size", 1, UINT32_MAX);
}

static AddressSpace numbered_space(Sema *s, Expr *number) {
    return SPACE_PRIVATE + bounded_argument(s, number, "a SPIR address space", 0, 4);
}

static bool has_right_count(Sema *s, AttributeKind kind, Loc loc, size_t count) {
    size_t least = 0, most = 0;
    switch (kind) {
    case ATTRIBUTE_ALIGNED:
    case ATTRIBUTE_OPENCL_UNROLL_HINT: most = 1; break;
    case ATTRIBUTE_REQD_WORK_GROUP_SIZE:
    case ATTRIBUTE_WORK_GROUP_SIZE_HINT: least = most = 3; break;
    case ATTRIBUTE_ADDRESS_SPACE:
    case ATTRIBUTE_EXT_VECTOR_TYPE:
    case ATTRIBUTE_VECTOR_SIZE:
    case ATTRIBUTE_VEC_TYPE_HINT:
    case ATTRIBUTE_INTEL_REQD_SUB_GROUP_SIZE: least = most = 1; break;
    default: break;
    }
    if (count >= least && count <= most) return true;
    error_at(s->cx, loc, "the '%s' attribute takes %s%zu argument%s", names[kind],
             least < most ? "at most " : "", most, most == 1 ? "" : "s");
    return false;
}

void sema_attribute(Sema *s, Attributes *attributes, AttributeKind kind, Loc loc, Expr **arguments,
                    size_t count) {
    if (!has_right_count(s, kind, loc, count)) return;
    attributes->present |= (uint64_t)1 << kind;
    attributes->loc = loc;
    KernelAttributes *kernel = &attributes->kernel;
    switch (kind) {
    case ATTRIBUTE_ALIGNED: set_alignment(s, attributes, count ? arguments[0] : NULL); break;
    case ATTRIBUTE_REQD_WORK_GROUP_SIZE: set_sizes(s, kernel->required_size, arguments); break;
    case ATTRIBUTE_WORK_GROUP_SIZE_HINT: set_sizes(s, kernel->size_hint, arguments); break;
    case ATTRIBUTE_INTEL_REQD_SUB_GROUP_SIZE:
        require(s->cx, loc, (Requirement){.feature = FEATURE_INTEL_REQUIRED_SUBGROUP_SIZE},
                "'intel_reqd_sub_group_size'");
        kernel->sub_group_size =
            bounded_argument(s, arguments[0], "a sub-group size", 1, INT32_MAX);
        break;
    case ATTRIBUTE_OPENCL_UNROLL_HINT:
        attributes->unroll = count ? sema_unroll_count(s, arguments[0], false) : UNROLL_ENABLE;
        break;
    case ATTRIBUTE_EXT_VECTOR_TYPE:
    case ATTRIBUTE_VECTOR_SIZE:
        attributes->vector_size = bounded_argument(s, arguments[0], "a vector's size", 2, 128);
        break;
    case ATTRIBUTE_ADDRESS_SPACE: attributes->space = numbered_space(s, arguments[0]); break;
    case ATTRIBUTE_OPENCL_PRIVATE:
    case ATTRIBUTE_OPENCL_GLOBAL:
    case ATTRIBUTE_OPENCL_CONSTANT:
    case ATTRIBUTE_OPENCL_LOCAL:
    case ATTRIBUTE_OPENCL_GENERIC:
        attributes->space = SPACE_PRIVATE + (kind - ATTRIBUTE_OPENCL_PRIVATE);
        break;
    default: break;
    }
}

void sema_vector_type_hint(Sema *s, Attributes *attributes, const Type *type, Loc loc) {
    const Type *lane = type_lane(type);
    if (is_vector_element(lane)) {
        attributes->present |= (uint64_t)1 << ATTRIBUTE_VEC_TYPE_HINT;
        attributes->loc = loc;
        attributes->kernel.vector_type_hint = type_vector(s->types, lane->kind, type->lanes);
    } else if (type->kind != TYPE_ERROR) {
        error_at(s->cx, loc, "'vec_type_hint' needs a vector type or an element type, not '%s'",
                 spell(s, type));
    }
}
