// Types are unique, so two are the same exactly if their addresses are. A typedef leaves no trace.
#ifndef OCLCC_AST_TYPE_H
#define OCLCC_AST_TYPE_H

#include "language/config.h"
#include "support/table.h"

// Arithmetic kinds are in the order of their rank (OpenCL C, "Usual Arithmetic Conversions").
typedef enum {
    TYPE_ERROR, // passes silently through every check
    TYPE_VOID,
    TYPE_BOOL,
    TYPE_CHAR,
    TYPE_UCHAR,
    TYPE_SHORT,
    TYPE_USHORT,
    TYPE_INT,
    TYPE_UINT,
    TYPE_LONG,
    TYPE_ULONG,
    TYPE_INT128, // `long long` and `__int128`
    TYPE_UINT128,
    TYPE_HALF,
    TYPE_FLOAT,
    TYPE_DOUBLE,
    TYPE_SAMPLER,
    TYPE_EVENT,
    TYPE_QUEUE,
    TYPE_CLK_EVENT,
    TYPE_RESERVE_ID,
    TYPE_BASIC_COUNT, // the kinds above need nothing more to describe them
    TYPE_IMAGE = TYPE_BASIC_COUNT,
    TYPE_PIPE,
    TYPE_VECTOR,
    TYPE_POINTER,
    TYPE_ARRAY,
    TYPE_RECORD,
    TYPE_ATOMIC,
    TYPE_FUNCTION,
    TYPE_BLOCK,
} TypeKind;

// What a pointer points to always has a space. An object with SPACE_NONE is private.
typedef enum {
    SPACE_NONE,
    SPACE_PRIVATE,
    SPACE_GLOBAL,
    SPACE_CONSTANT,
    SPACE_LOCAL,
    SPACE_GENERIC,
} AddressSpace;

enum { QUALIFIER_CONST = 1, QUALIFIER_VOLATILE = 2, QUALIFIER_RESTRICT = 4 };

typedef enum { ACCESS_READ_ONLY, ACCESS_WRITE_ONLY, ACCESS_READ_WRITE } Access;

// An image's shape is one of the first four, plus any of the flags.
enum {
    IMAGE_1D,
    IMAGE_2D,
    IMAGE_3D,
    IMAGE_BUFFER,
    IMAGE_DIMENSION_MASK = 3,
    IMAGE_ARRAY = 4,
    IMAGE_DEPTH = 8,
    IMAGE_MSAA = 16,
};

typedef struct Type Type;

typedef struct {
    Ident *name; // NULL for an anonymous struct or union
    const Type *type;
    uint64_t offset;
    Loc loc;
    uint32_t alignment;              // before layout: what `aligned` asked for, or 0
    const struct Decl *typedef_decl; // in its specifiers, or NULL
    bool is_packed;
    bool is_size_type; // spelled with size_t or its kin
    bool is_bit_field;
    uint8_t bit_width,
        bit_offset; // of a bit-field, which starts at this bit of the byte at `offset`
} Member;

// A struct, union or enumeration.
typedef struct Tag {
    Ident *name; // its tag or, failing that, its first typedef; may be NULL
    Loc loc;
    bool is_union, is_enum, is_complete, is_named_by_typedef, has_bit_fields;
    bool is_being_defined, has_const_member, suits_kernels; // sema's
    bool is_packed; // this and `alignment` gather the attributes of all its declarations
    uint32_t alignment;
    uint32_t member_count;
    Member *members;
    Type *type;
    Table member_index; // by name, for large records
} Tag;

struct Type {
    uint8_t kind;              // a TypeKind; an enumeration has that of its integer type
    uint8_t qualifiers;        // those of an array's elements are on the array
    uint8_t space;             // an AddressSpace; likewise
    uint8_t lanes;             // of a vector; 1 otherwise
    uint8_t access;            // of an image or pipe
    uint8_t shape;             // of an image
    bool is_unsized;           // an array declared with []
    bool is_variadic;          // a function that ends with ...
    uint32_t forced_alignment; // by an attribute on a typedef, or by packing; 0 for none
    uint32_t depth;            // how many types are nested in this one
    const Type *bare;          // without qualifiers, space and forced alignment
    // A vector's, array's, pipe's or atomic's element; a pointer's target; a function's result; a
    // block's function type.
    const Type *element;
    uint64_t count;                // of an array's elements or a function's parameters
    const Type *const *parameters; // bare
    Tag *tag;                      // of a record or an enumeration

    // Valid in bare types only; use type_size and type_alignment.
    uint64_t size;
    uint32_t alignment;
    uint32_t id; // counts bare types from 0, for side tables

    Type *next_variant;  // the other types with the same bare type
    const Type *pointer; // to this type, once asked for
};

typedef struct {
    Context *cx;
    const Type *basic[TYPE_BASIC_COUNT];
    const Type *size, *ptrdiff; // also uintptr_t and intptr_t
    const Type *vectors[TYPE_DOUBLE + 1][17];
    Table derived;
    uint32_t count; // of bare types
} Types;

void types_init(Types *types, Context *cx);

static inline const Type *type_basic(const Types *types, TypeKind kind) {
    return types->basic[kind];
}

// With 1 lane, the result is the scalar.
const Type *type_vector(Types *types, TypeKind element, unsigned lanes);
const Type *type_pointer(Types *types, const Type *target); // a target with no space is private
const Type *type_array(Types *types, const Type *element, uint64_t count);
const Type *type_unsized_array(Types *types, const Type *element);
const Type *type_function(Types *types, const Type *result, const Type *const *parameters,
                          size_t count, bool is_variadic);
const Type *type_image(Types *types, unsigned shape, Access access);
const Type *type_pipe(Types *types, const Type *element, Access access);
const Type *type_atomic(Types *types, const Type *element);
const Type *type_block(Types *types, const Type *function);

// `type` with exactly these qualifiers, space and forced alignment.
const Type *type_variant(Types *types, const Type *type, unsigned qualifiers, AddressSpace space,
                         unsigned forced_alignment);
// `type` with more qualifiers and, unless it is SPACE_NONE, another space.
const Type *type_qualified(Types *types, const Type *type, unsigned qualifiers, AddressSpace space);

// Each call makes a new, incomplete type.
Tag *tag_create_record(Types *types, Ident *name, Loc loc, bool is_union);
Tag *tag_create_enum(Types *types, Ident *name, Loc loc);
void tag_complete_enum(Types *types, Tag *tag, TypeKind integer);
// Lays out tag->members. `alignment` is what `aligned` asked for and `pack` is #pragma pack; either
// may be 0.
void tag_complete_record(Tag *tag, unsigned alignment, unsigned pack);

// The type as OpenCL C spells it, for messages and reflection. It lasts as long as the context.
const char *type_name(Context *cx, const Type *type);
// The same, with `name` in place of the part that is `named`. NULL if there is no such part.
const char *type_name_using(Context *cx, const Type *type, const Type *named, const char *name);
// A declaration of `declarator`, which may be empty, as people write it: "global u32 *words". It
// uses the name of `typedef_decl`, which may be NULL, where that fits.
const char *type_declaration(Context *cx, const Type *type, const struct Decl *typedef_decl,
                             const char *declarator);
const char *type_list_name(Context *cx, const Type *const *types, size_t count); // with commas
const char *space_name(AddressSpace space); // "__global" and so on

static inline uint64_t type_size(const Type *type) { return type->bare->size; }

static inline unsigned type_alignment(const Type *type) {
    return type->forced_alignment ? type->forced_alignment : type->bare->alignment;
}

static inline AddressSpace type_space(const Type *type) {
    return type->space ? (AddressSpace)type->space : SPACE_PRIVATE;
}

// The element of a vector, or else the type itself.
static inline const Type *type_lane(const Type *type) {
    return type->kind == TYPE_VECTOR ? type->element : type;
}

// These test scalars; pass type_lane(type) to test vectors too. bool counts as an integer.
static inline bool type_is_integer(const Type *type) {
    return type->kind >= TYPE_BOOL && type->kind <= TYPE_UINT128;
}
static inline bool type_is_int128(const Type *type) {
    return type->kind == TYPE_INT128 || type->kind == TYPE_UINT128;
}
static inline bool type_is_floating(const Type *type) {
    return type->kind >= TYPE_HALF && type->kind <= TYPE_DOUBLE;
}
static inline bool type_is_arithmetic(const Type *type) {
    return type->kind >= TYPE_BOOL && type->kind <= TYPE_DOUBLE;
}
static inline bool type_is_signed(const Type *type) {
    return type->kind >= TYPE_CHAR && type->kind <= TYPE_INT128 &&
           (type->kind - TYPE_CHAR) % 2 == 0;
}
static inline bool type_is_scalar(const Type *type) {
    return type_is_arithmetic(type) || type->kind == TYPE_POINTER;
}
static inline bool type_is_opaque(const Type *type) {
    return type->kind >= TYPE_SAMPLER && type->kind <= TYPE_PIPE;
}
static inline bool type_is_aggregate(const Type *type) {
    return type->kind == TYPE_ARRAY || type->kind == TYPE_RECORD;
}
static inline bool type_is_complete(const Type *type) {
    if (type->tag) return type->tag->is_complete;
    return type->kind != TYPE_VOID && type->kind != TYPE_FUNCTION && !type->is_unsized;
}

#endif
