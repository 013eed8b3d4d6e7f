// The rows of the tables of built-ins, and the notation that they are written in.
//
// A name may hold placeholders, which fill in NameParts:
//   %n  2, 3, 4, 8 or 16     %w  those, or nothing    %b  nothing, 2, 4 or 8    %c  those, or 16
//   %i  an integer type      %f  a floating type      %s  _sat, or nothing
//   %r  a rounding mode, or nothing                   %x  _explicit, or nothing
//   %o  reduce, scan_inclusive or scan_exclusive      %e  inclusive or exclusive
//
// A signature such as "T(T,any intN*)" stands for one overload for each type T in the row's set.
// A name with a width narrows the set to that width. A term is a built-in type's name, or one of:
//   T  the type               S  its element          D  the name's element, as wide as T
//   I  signed, U  unsigned, W  doubled, R  a comparison's result: T with such an integer element
//   image  each shape in the row's set, and for that shape: texel, coordinate, position (a
//          floating coordinate), gradient, extent
// A number after a term sets its width, and N gives it that of T. These words may come before it:
//   const, volatile, atomic, global, local, constant, private, generic
//   any       generic if the language has that space; otherwise global, local and private
//   shared    generic; otherwise global and local
//   own       generic; otherwise private
//   each      global, local and, if it exists, generic. The row's first feature is for global
//             memory and its second for local memory.
//   readable, writable, sampled (read-only)    an image's access; without one, all three
// Parameters after '?' may be left out. Those after '|' belong to the _explicit name alone.
#ifndef OCLCC_BUILTINS_ROW_H
#define OCLCC_BUILTINS_ROW_H

#include "builtins/builtins.h"

// A set of types: elements and widths, or shapes of images. With no width, it holds scalars.
#define KIND(name) (1U << (TYPE_##name - TYPE_CHAR))
enum {
    CHARS = KIND(CHAR) | KIND(UCHAR),
    SHORTS = KIND(SHORT) | KIND(USHORT),
    INTS = KIND(INT) | KIND(UINT),
    LONGS = KIND(LONG) | KIND(ULONG),
    SIGNED_INTEGERS = KIND(CHAR) | KIND(SHORT) | KIND(INT) | KIND(LONG),
    INTEGERS = CHARS | SHORTS | INTS | LONGS,
    FLOATS = KIND(HALF) | KIND(FLOAT) | KIND(DOUBLE),
    NUMBERS = INTEGERS | FLOATS,

    FIRST_WIDTH_BIT = TYPE_DOUBLE - TYPE_CHAR + 1,
    WIDTH_1 = 1 << FIRST_WIDTH_BIT,
    WIDTH_2 = WIDTH_1 << 1,
    WIDTH_3 = WIDTH_1 << 2,
    WIDTH_4 = WIDTH_1 << 3,
    WIDTH_8 = WIDTH_1 << 4,
    WIDTH_16 = WIDTH_1 << 5,
    VECTORS = WIDTH_2 | WIDTH_3 | WIDTH_4 | WIDTH_8 | WIDTH_16,
    ANY_WIDTH = WIDTH_1 | VECTORS,

    FIRST_SHAPE_BIT = FIRST_WIDTH_BIT + 6,
    PLAIN_2D_IMAGE = 1 << FIRST_SHAPE_BIT,
    ARRAY_2D_IMAGE = PLAIN_2D_IMAGE << 1,
    PLAIN_1D_IMAGE = PLAIN_2D_IMAGE << 2,
    ARRAY_1D_IMAGE = PLAIN_2D_IMAGE << 3,
    BUFFER_IMAGE = PLAIN_2D_IMAGE << 4,
    PLAIN_3D_IMAGE = PLAIN_2D_IMAGE << 5,
    DEPTH_IMAGES = PLAIN_2D_IMAGE * 3 << 6, // each of these is a plain shape and then its array
    MSAA_IMAGES = DEPTH_IMAGES << 2,
    MSAA_DEPTH_IMAGES = DEPTH_IMAGES << 4,
    ALL_IMAGES = PLAIN_2D_IMAGE * 0xfff,
    ARRAY_IMAGES = PLAIN_2D_IMAGE * 0xa8a,
};

// The type or constant that a row stands for. as_type is a function that has one too.
typedef enum {
    DEFINE_NOTHING,
    DEFINE_TYPE,   // `value` is a TypeKind; the name may give a width
    DEFINE_SIZE,   // `value` says whether it is signed
    DEFINE_IMAGE,  // `value` is the shape
    DEFINE_ATOMIC, // `signature` names the element
    DEFINE_ORDER,
    DEFINE_SCOPE,
    DEFINE_NDRANGE,
    DEFINE_CONSTANT,
} Definition;

// Several rows may have one name; their overloads are joined.
typedef struct {
    const char *name;
    const char *signature; // NULL for a special form
    uint32_t types;
    uint16_t version;
    uint16_t operation; // a BuiltinOperation
    uint8_t features[2];
    uint8_t definition; // a Definition
    uint8_t form;       // a BuiltinForm
    uint8_t group;      // a GroupScope
    uint8_t query;      // a WorkItemQuery
    uint8_t value;      // see Definition; for FORM_TO_SPACE, the AddressSpace
} BuiltinRow;

// After the operation may come any other fields, by name or through the macros below.
#define ROW(name_, signature_, types_, ...)                                                        \
    {                                                                                              \
        .name = (name_), .signature = (signature_), .types = (types_),                             \
        .operation = OPERATION_##__VA_ARGS__                                                       \
    }
#define SINCE(version_) .version = CL_##version_
#define NEEDS(feature) .features = {FEATURE_##feature}
#define NEEDS_BOTH(first, second) .features = {FEATURE_##first, FEATURE_##second}

// Rows are in the order of their first two letters, which lets a search skip most of them. The
// first three are never a placeholder.
typedef struct {
    const BuiltinRow *rows;
    size_t count;
    size_t shortest; // the length of its shortest name
} BuiltinFamily;

#define FAMILY(rows, shortest_name)                                                                \
    { rows, COUNT_OF(rows), sizeof(shortest_name) - 1 }

extern const BuiltinFamily builtin_types, builtin_math, builtin_integers, builtin_memory,
    builtin_atomics, builtin_images, builtin_groups, builtin_sub_groups, builtin_queues;

#endif
