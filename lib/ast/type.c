#include "ast/type.h"

// Clang's limit; sema refuses anything that reaches it, so sizes cannot wrap.
static const uint64_t SATURATED_SIZE = (uint64_t)1 << 61;

static Type *create(Types *types, Type prototype) {
    Type *type = arena_copy(&types->cx->arena, &prototype, sizeof prototype);
    type->bare = type;
    type->id = types->count++;
    if (!type->lanes) type->lanes = 1;
    if (type->element) type->depth = MAX(type->depth, type->element->bare->depth + 1);
    return type;
}

static unsigned pointer_size(const Types *types) { return types->cx->config->address_bits / 8; }

void types_init(Types *types, Context *cx) {
    static const uint8_t sizes[] = {
        [TYPE_ERROR] = 1, [TYPE_VOID] = 1,   [TYPE_BOOL] = 1,    [TYPE_CHAR] = 1,
        [TYPE_UCHAR] = 1, [TYPE_SHORT] = 2,  [TYPE_USHORT] = 2,  [TYPE_INT] = 4,
        [TYPE_UINT] = 4,  [TYPE_LONG] = 8,   [TYPE_ULONG] = 8,   [TYPE_HALF] = 2,
        [TYPE_FLOAT] = 4, [TYPE_DOUBLE] = 8, [TYPE_INT128] = 16, [TYPE_UINT128] = 16,
    };
    *types = (Types){.cx = cx};
    for (unsigned kind = 0; kind < TYPE_BASIC_COUNT; kind++) {
        unsigned size = kind < COUNT_OF(sizes) ? sizes[kind] : pointer_size(types);
        types->basic[kind] = create(types, (Type){.kind = kind, .size = size, .alignment = size});
    }
    bool is_wide = pointer_size(types) == 8;
    types->size = types->basic[is_wide ? TYPE_ULONG : TYPE_UINT];
    types->ptrdiff = types->basic[is_wide ? TYPE_LONG : TYPE_INT];
}

static bool same_structure(const void *value, const void *key) {
    const Type *a = value, *b = key;
    return a->kind == b->kind && a->element == b->element && a->count == b->count &&
           a->access == b->access && a->shape == b->shape && a->is_unsized == b->is_unsized &&
           a->is_variadic == b->is_variadic &&
           (!a->parameters || !memcmp(a->parameters, b->parameters, a->count * sizeof(Type *)));
}

static const Type *unique(Types *types, Type key) {
    uint64_t hash = hash_mix(key.kind | key.shape << 8 | key.access << 16, (uintptr_t)key.element);
    hash = hash_mix(hash, key.count);
    for (size_t i = 0; key.parameters && i < key.count; i++) {
        hash = hash_mix(hash, (uintptr_t)key.parameters[i]);
        key.depth = MAX(key.depth, key.parameters[i]->depth + 1);
    }
    void **slot = table_slot(types->cx, &types->derived, hash, same_structure, &key);
    if (!*slot) {
        if (key.parameters)
            key.parameters =
                arena_copy(&types->cx->arena, key.parameters, key.count * sizeof(Type *));
        *slot = create(types, key);
    }
    return *slot;
}

static const Type *unique_handle(Types *types, Type key) {
    key.size = key.alignment = pointer_size(types);
    return unique(types, key);
}

const Type *type_vector(Types *types, TypeKind element, unsigned lanes) {
    if (lanes == 1) return types->basic[element];
    const Type **slot = &types->vectors[element][lanes];
    if (!*slot) {
        const Type *lane = types->basic[element];
        unsigned size = (unsigned)lane->size * (lanes == 3 ? 4 : lanes);
        *slot = create(types, (Type){.kind = TYPE_VECTOR,
                                     .lanes = lanes,
                                     .element = lane,
                                     .size = size,
                                     .alignment = size});
    }
    return *slot;
}

const Type *type_pointer(Types *types, const Type *target) {
    if (target->pointer) return target->pointer;
    const Type *placed = target->space ? target : type_qualified(types, target, 0, SPACE_PRIVATE);
    if (!placed->pointer) {
        unsigned size = pointer_size(types);
        ((Type *)placed)->pointer = create(
            types,
            (Type){.kind = TYPE_POINTER, .element = placed, .size = size, .alignment = size});
    }
    return ((Type *)target)->pointer = placed->pointer;
}

static const Type *array_of(Types *types, const Type *element, uint64_t count, bool is_unsized) {
    uint64_t size;
    if (__builtin_mul_overflow(count, type_size(element), &size)) size = SATURATED_SIZE;
    const Type *array = unique(types, (Type){.kind = TYPE_ARRAY,
                                             .element = element->bare,
                                             .count = count,
                                             .is_unsized = is_unsized,
                                             .size = MIN(size, SATURATED_SIZE),
                                             .alignment = element->bare->alignment});
    return type_variant(types, array, element->qualifiers, element->space,
                        element->forced_alignment);
}

const Type *type_array(Types *types, const Type *element, uint64_t count) {
    return array_of(types, element, count, false);
}

const Type *type_unsized_array(Types *types, const Type *element) {
    return array_of(types, element, 0, true);
}

const Type *type_function(Types *types, const Type *result, const Type *const *parameters,
                          size_t count, bool is_variadic) {
    return unique(types, (Type){.kind = TYPE_FUNCTION,
                                .element = result->bare,
                                .parameters = count ? parameters : NULL,
                                .count = count,
                                .is_variadic = is_variadic,
                                .size = 1,
                                .alignment = 1});
}

const Type *type_image(Types *types, unsigned shape, Access access) {
    return unique_handle(types, (Type){.kind = TYPE_IMAGE, .shape = shape, .access = access});
}

const Type *type_pipe(Types *types, const Type *element, Access access) {
    return unique_handle(types,
                         (Type){.kind = TYPE_PIPE, .element = element->bare, .access = access});
}

const Type *type_atomic(Types *types, const Type *element) {
    return unique(types, (Type){.kind = TYPE_ATOMIC,
                                .element = element->bare,
                                .size = type_size(element),
                                .alignment = element->bare->alignment});
}

const Type *type_block(Types *types, const Type *function) {
    return unique_handle(types, (Type){.kind = TYPE_BLOCK, .element = function->bare});
}

const Type *type_variant(Types *types, const Type *type, unsigned qualifiers, AddressSpace space,
                         unsigned forced_alignment) {
    Type *bare = (Type *)type->bare;
    if (forced_alignment == bare->alignment) forced_alignment = 0;
    for (const Type *variant = bare; variant; variant = variant->next_variant)
        if (variant->qualifiers == qualifiers && variant->space == space &&
            variant->forced_alignment == forced_alignment)
            return variant;
    if (bare->kind == TYPE_ERROR) return bare;

    Type *variant = arena_copy(&types->cx->arena, bare, sizeof *bare);
    variant->qualifiers = qualifiers;
    variant->space = space;
    variant->forced_alignment = forced_alignment;
    variant->pointer = NULL;
    bare->next_variant = variant;
    return variant;
}

const Type *type_qualified(Types *types, const Type *type, unsigned qualifiers,
                           AddressSpace space) {
    return type_variant(types, type, type->qualifiers | qualifiers, space ? space : type->space,
                        type->forced_alignment);
}

static Tag *create_tag(Types *types, Tag prototype, TypeKind kind) {
    Tag *tag = arena_copy(&types->cx->arena, &prototype, sizeof prototype);
    tag->type = create(types, (Type){.kind = kind, .tag = tag, .alignment = 1});
    return tag;
}

Tag *tag_create_record(Types *types, Ident *name, Loc loc, bool is_union) {
    return create_tag(types, (Tag){.name = name, .loc = loc, .is_union = is_union}, TYPE_RECORD);
}

Tag *tag_create_enum(Types *types, Ident *name, Loc loc) {
    Tag *tag = create_tag(types, (Tag){.name = name, .loc = loc, .is_enum = true}, TYPE_UINT);
    tag->type->size = tag->type->alignment =
        4; // a pointer to it needs a target even if it stays incomplete
    return tag;
}

void tag_complete_enum(Types *types, Tag *tag, TypeKind integer) {
    for (Type *variant = tag->type; variant; variant = variant->next_variant)
        variant->kind = integer;
    tag->type->size = types->basic[integer]->size;
    tag->type->alignment = MAX(tag->alignment, types->basic[integer]->alignment);
    tag->is_complete = true;
}

// As in Clang, `packed` yields to `aligned` on the same member, and #pragma pack caps both.
static unsigned member_alignment(const Member *member, unsigned pack) {
    // For a bit-field, #pragma pack overrides the attribute.
    bool is_packed = member->is_packed && !(member->is_bit_field && pack);
    unsigned alignment = is_packed ? 1 : type_alignment(member->type);
    alignment = MAX(alignment, member->alignment);
    return pack ? MIN(alignment, pack) : alignment;
}

// The System V rules: a bit-field stays within one aligned unit of its type, unless it is packed.
// `start` and the result count bits.
static uint64_t place_bit_field(Member *member, uint64_t start, unsigned pack) {
    uint64_t unit = 8 * (uint64_t)type_alignment(member->type);
    bool straddles = start % unit + member->bit_width > 8 * type_size(member->type);
    if (!member->bit_width || (straddles && !member->is_packed && !pack))
        start = align_up(start, unit);
    if (member->alignment && (!pack || member->alignment <= pack))
        start = align_up(start, 8 * (uint64_t)member->alignment);
    member->offset = start / 8;
    member->bit_offset = start % 8;
    member->alignment = member->name ? member_alignment(member, pack) : 1;
    return start + member->bit_width;
}

void tag_complete_record(Tag *tag, unsigned alignment, unsigned pack) {
    Type *type = tag->type;
    uint64_t size = 0;
    unsigned spare_bits = 0; // that a bit-field has left of the last byte
    alignment = MAX(alignment, 1);
    for (Member *member = tag->members; member < tag->members + tag->member_count; member++) {
        if (member->is_bit_field) {
            uint64_t end = place_bit_field(member, tag->is_union ? 0 : 8 * size - spare_bits, pack);
            size = MAX(size, (end + 7) / 8);
            spare_bits = -end % 8;
            tag->has_bit_fields = true;
        } else {
            member->alignment = member_alignment(member, pack);
            member->offset = tag->is_union ? 0 : align_up(size, member->alignment);
            size = MIN(MAX(size, member->offset + type_size(member->type)), SATURATED_SIZE);
            spare_bits = 0;
        }
        alignment = MAX(alignment, member->alignment);
        type->depth = MAX(type->depth, member->type->bare->depth + 1);
    }
    type->size = align_up(size, alignment);
    type->alignment = alignment;
    tag->is_complete = true;
}
