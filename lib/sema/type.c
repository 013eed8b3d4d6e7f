// Builds the types that declarators describe, and refuses those that OpenCL C forbids.
#include "sema/internal.h"

#define REJECT_TYPE(s, loc, ...) (error_at((s)->cx, loc, __VA_ARGS__), (s)->error_type)

AddressSpace sema_default_pointer_space(const Sema *s) {
    return has_feature(s->cx, FEATURE_GENERIC_ADDRESS_SPACE) ? SPACE_GENERIC : SPACE_PRIVATE;
}

void sema_allow_half(Sema *s) { s->is_half_allowed = true; }

bool sema_check_half(Sema *s, const Type *type, Loc loc, const char *what) {
    if (LIKELY(type->kind != TYPE_HALF) || s->pragmas->half_enabled) return true;
    if (!require(s->cx, loc, (Requirement){.feature = FEATURE_KHR_FP16},
                 arena_format(s->arena, "%s of type 'half'", what)))
        return false;
    if (s->is_half_allowed) return true;
    error_at(s->cx, loc,
             "%s of type 'half' requires '#pragma OPENCL EXTENSION cl_khr_fp16 : enable'; "
             "without it, use vload_half and vstore_half",
             what);
    return false;
}

bool sema_check_object_size(Sema *s, const Type *type, Loc loc) {
    if (type->bare->depth > MAX_NESTING)
        fatal_at(s->cx, loc, "type is nested deeper than the limit of %d levels", MAX_NESTING);
    if (type_size(type) <= MAX_OBJECT_SIZE) return true;
    error_at(s->cx, loc, "'%s' is larger than the limit of %d bytes for an object", spell(s, type),
             MAX_OBJECT_SIZE);
    return false;
}

const Type *sema_element_of_array(Sema *s, const Type *array) {
    return type_variant(s->types, array->element, array->qualifiers, array->space,
                        MIN(type_alignment(array), type_alignment(array->element)));
}

static const Type *within_limits(Sema *s, const Type *type, Loc loc) {
    return sema_check_object_size(s, type, loc) ? type : s->error_type;
}

const Type *sema_basic_type(Sema *s, TypeKind kind, Loc loc) {
    if (kind == TYPE_DOUBLE)
        require(s->cx, loc, (Requirement){.feature = FEATURE_FP64}, "'double'");
    if (type_is_integer(basic(s, kind)) && type_size(basic(s, kind)) >= 8)
        require(s->cx, loc, (Requirement){.feature = FEATURE_INT64}, "a 64-bit integer type");
    return basic(s, kind);
}

void sema_add_space(Sema *s, Qualifiers *qualifiers, AddressSpace space, Loc loc) {
    if (space == SPACE_GENERIC &&
        !require(s->cx, loc,
                 (Requirement){.version = CL_2_0, .feature = FEATURE_GENERIC_ADDRESS_SPACE},
                 "the generic address space"))
        return;
    if (qualifiers->space && qualifiers->space != space)
        error_at(s->cx, loc, "multiple address spaces for one type: '%s' and '%s'",
                 space_name(qualifiers->space), space_name(space));
    else
        qualifiers->space = space;
}

static const Type *with_access(Sema *s, const Type *type, Qualifiers qualifiers) {
    bool is_both = qualifiers.access == ACCESS_READ_WRITE;
    const Type *result;
    if (type->kind == TYPE_PIPE) {
        if (is_both) return REJECT_TYPE(s, qualifiers.loc, "a pipe cannot be 'read_write'");
        result = type_pipe(s->types, type->element, qualifiers.access);
    } else if (type->kind == TYPE_IMAGE) {
        if (is_both)
            require(s->cx, qualifiers.loc,
                    (Requirement){.version = CL_2_0, .feature = FEATURE_READ_WRITE_IMAGES},
                    "a 'read_write' image");
        else if (qualifiers.access == ACCESS_WRITE_ONLY && type->shape == IMAGE_3D)
            require(s->cx, qualifiers.loc, (Requirement){.feature = FEATURE_3D_IMAGE_WRITES},
                    "a 'write_only' 3D image");
        if (type->access != ACCESS_READ_ONLY && type->access != qualifiers.access)
            error_at(s->cx, qualifiers.loc, "multiple access qualifiers");
        result = type_image(s->types, type->shape, qualifiers.access);
    } else {
        error_at(s->cx, qualifiers.loc, "an access qualifier applies only to images and pipes");
        return type;
    }
    return type_qualified(s->types, result, type->qualifiers, type->space);
}

const Type *sema_qualify(Sema *s, const Type *type, Qualifiers qualifiers) {
    if (type->kind == TYPE_ERROR) return type;
    if (qualifiers.has_access) type = with_access(s, type, qualifiers);
    if (qualifiers.flags & QUALIFIER_RESTRICT && innermost_element(type)->kind != TYPE_POINTER) {
        error_at(s->cx, qualifiers.loc, "'restrict' requires a pointer, not '%s'", spell(s, type));
        qualifiers.flags &= ~QUALIFIER_RESTRICT;
    }
    if (type->kind == TYPE_FUNCTION) {
        if (qualifiers.space)
            error_at(s->cx, qualifiers.loc, "a function type cannot have an address space");
        return type;
    }
    if (type->space) sema_add_space(s, &qualifiers, type->space, qualifiers.loc);
    return type_qualified(s->types, type, qualifiers.flags, qualifiers.space);
}

const Type *sema_attributed_type(Sema *s, const Type *type, const Attributes *attributes) {
    if (!attributes->vector_size || type->kind == TYPE_ERROR) return type;
    if (!is_vector_element(type))
        return REJECT_TYPE(s, attributes->loc, "invalid vector element type '%s'", spell(s, type));
    uint64_t lanes = attributes->vector_size;
    if (has_attribute(attributes, ATTRIBUTE_VECTOR_SIZE))
        lanes = lanes % type_size(type) ? 0 : lanes / type_size(type);
    if (!is_vector_length(lanes))
        return REJECT_TYPE(s, attributes->loc, "a vector must have 2, 3, 4, 8 or 16 components");
    return type_qualified(s->types, type_vector(s->types, type->kind, (unsigned)lanes),
                          type->qualifiers, type->space);
}

// These stand only by themselves, never behind a pointer or in an array.
static bool stands_alone(const Type *type) {
    return type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER || type->kind == TYPE_PIPE ||
           type->kind == TYPE_BLOCK;
}

const Type *sema_pointer_type(Sema *s, const Type *target, Loc loc) {
    if (target->kind == TYPE_ERROR) return target;
    if (target->kind == TYPE_FUNCTION)
        return REJECT_TYPE(s, loc, "pointers to functions are not allowed");
    if (stands_alone(target))
        return REJECT_TYPE(s, loc, "a pointer to '%s' is not allowed", spell(s, target));
    if (!target->space) target = type_qualified(s->types, target, 0, sema_default_pointer_space(s));
    return within_limits(s, type_pointer(s->types, target), loc);
}

const Type *sema_block_type(Sema *s, const Type *function, Loc loc) {
    if (function->kind == TYPE_ERROR ||
        !require(s->cx, loc, (Requirement){.version = CL_2_0, .feature = FEATURE_DEVICE_ENQUEUE},
                 "a block"))
        return s->error_type;
    if (function->kind != TYPE_FUNCTION)
        return REJECT_TYPE(s, loc, "a block must have a function type, not '%s'",
                           spell(s, function));
    if (function->is_variadic) return REJECT_TYPE(s, loc, "a block cannot be variadic");
    return within_limits(s, type_block(s->types, function), loc);
}

const Type *sema_array_type(Sema *s, const Type *element, Expr *count, Loc loc) {
    if (element->kind == TYPE_ERROR || (count && is_error(count))) return s->error_type;
    if (stands_alone(element) || element->kind == TYPE_FUNCTION)
        return REJECT_TYPE(s, loc, "an array of '%s' is not allowed", spell(s, element));
    if (!type_is_complete(element))
        return REJECT_TYPE(s, loc, "array has incomplete element type '%s'", spell(s, element));
    if (type_size(element) % type_alignment(element))
        return REJECT_TYPE(s, loc,
                           "the size of the array's element '%s' is not a multiple of its "
                           "alignment, %u",
                           spell(s, element), type_alignment(element));
    if (!count) return within_limits(s, type_unsized_array(s->types, element), loc);

    count = sema_value(s, count);
    if (is_error(count)) return s->error_type;
    if (!type_is_integer(count->type))
        return REJECT(s, count, "size of array has non-integer type %s", quote_type_of(s, count))
            ->type;
    const Expr *culprit, *value = sema_constant_form(s, count, &culprit);
    if (!value || !is_number(value))
        return REJECT(s, count, "variable-length arrays are not supported in OpenCL C")->type;
    if (is_negative(value)) return REJECT(s, count, "array has a negative size")->type;
    if (value->kind == EXPR_LARGE_INTEGER || value->integer > MAX_OBJECT_SIZE)
        return REJECT(s, count, "array is larger than the limit of %d bytes for an object",
                      MAX_OBJECT_SIZE)
            ->type;
    return within_limits(s, type_array(s->types, element, value->integer), loc);
}

static bool check_result(Sema *s, const Type *result, Loc loc) {
    if (result->kind == TYPE_ERROR) return false;
    if (stands_alone(result) || result->kind == TYPE_ARRAY || result->kind == TYPE_FUNCTION ||
        result->kind == TYPE_ATOMIC) {
        error_at(s->cx, loc, "a function cannot return '%s'", spell(s, result));
        return false;
    }
    if (result->space) error_at(s->cx, loc, "a return type cannot have an address space");
    sema_check_half(s, result, loc, "a return value");
    return true;
}

// A part that is in error becomes TYPE_ERROR, so that the function can still be declared.
const Type *sema_function_type(Sema *s, const Type *result, Decl **parameters, size_t count,
                               bool is_variadic, Loc loc) {
    if (!check_result(s, result, loc)) result = s->error_type;
    ArenaMark scratch = arena_mark(&s->cx->scratch);
    const Type **types = ARENA_ARRAY(&s->cx->scratch, const Type *, count);
    for (size_t i = 0; i < count; i++) types[i] = parameters[i]->type->bare;
    const Type *type = type_function(s->types, result, types, count, is_variadic);
    arena_rewind(&s->cx->scratch, scratch);
    return within_limits(s, type, loc);
}

const Type *sema_pipe_type(Sema *s, const Type *element, Loc loc) {
    if (element->kind == TYPE_ERROR ||
        !require(s->cx, loc, (Requirement){.version = CL_2_0, .feature = FEATURE_PIPES}, "a pipe"))
        return s->error_type;
    if (!type_is_complete(element) || type_is_opaque(element) || element->kind == TYPE_BLOCK)
        return REJECT_TYPE(s, loc, "a pipe cannot carry '%s'", spell(s, element));
    return type_pipe(s->types, element, ACCESS_READ_ONLY);
}

const Type *sema_atomic_type(Sema *s, const Type *element, Loc loc) {
    if (element->kind == TYPE_ERROR ||
        !require(s->cx, loc, (Requirement){.version = CL_2_0}, "'_Atomic'"))
        return s->error_type;
    warn_at(s->cx, WARNING_ATOMIC_KEYWORD, loc,
            "OpenCL C does not support '_Atomic'; use a type such as 'atomic_int'");
    if (!is_vector_element(element) || (type_is_integer(element) && type_size(element) < 4))
        return REJECT_TYPE(s, loc, "there is no atomic form of '%s'", spell(s, element));
    return type_atomic(s->types, basic(s, element->kind));
}

// The space says where the operand lives, which is rarely where a new object should. So it is set
// aside, for sema_in_operand_space to restore.
const Type *sema_typeof(Sema *s, Specifiers *specifiers, const Expr *e) {
    const Type *type = e->kind == EXPR_FUNCTION ? e->decl->type : e->type;
    if (!type) return REJECT(s, e, "a built-in function has no single type")->type;
    if (type->space > SPACE_PRIVATE) specifiers->operand_space = type->space;
    unsigned alignment =
        type->forced_alignment > type->bare->alignment ? type->forced_alignment : 0;
    return type_variant(s->types, type, type->qualifiers, SPACE_NONE, alignment);
}

const Type *sema_in_operand_space(Sema *s, const Specifiers *specifiers, const Type *type) {
    if (!specifiers->operand_space || type->space) return type;
    return type_qualified(s->types, type, 0, specifiers->operand_space);
}

// C99 6.2.7.
bool sema_types_compatible(const Type *a, const Type *b) {
    for (;; a = a->element, b = b->element) {
        a = a->bare;
        b = b->bare;
        if (a == b || a->kind == TYPE_ERROR || b->kind == TYPE_ERROR) return true;
        if (a->kind != b->kind) return false;
        if (type_is_integer(a)) return !a->tag || !b->tag;
        if (a->kind == TYPE_ARRAY) {
            if (!a->is_unsized && !b->is_unsized && a->count != b->count) return false;
        } else if (a->kind == TYPE_POINTER) {
            if (a->element->qualifiers != b->element->qualifiers ||
                a->element->space != b->element->space)
                return false;
        } else if (a->kind == TYPE_FUNCTION) {
            if (a->count != b->count || a->is_variadic != b->is_variadic) return false;
            for (size_t i = 0; i < a->count; i++)
                if (!sema_types_compatible(a->parameters[i], b->parameters[i])) return false;
        } else if (a->kind != TYPE_BLOCK) {
            return false;
        }
    }
}
