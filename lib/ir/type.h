// IR types. All but named structs are unique, so compare addresses. Integers have no sign.
#ifndef OCLCC_IR_TYPE_H
#define OCLCC_IR_TYPE_H

#include "ast/type.h"

typedef struct IrModule IrModule;
typedef struct IrType IrType;

typedef enum {
    IR_TYPE_VOID,
    IR_TYPE_BOOL, // the result of a comparison; never in memory, where bool is 8 bits
    IR_TYPE_INT,
    IR_TYPE_FLOAT,
    IR_TYPE_VECTOR,
    IR_TYPE_POINTER, // typed; void * points to 8-bit integers
    IR_TYPE_ARRAY,   // never of 0 elements
    // Members lie at their natural alignment or, if packed, one after another. Any other padding is
    // a member. A 3-lane vector has the size and alignment of 4 lanes.
    IR_TYPE_STRUCT,
    IR_TYPE_FUNCTION,
    IR_TYPE_IMAGE, // the handles, from here on
    IR_TYPE_PIPE,
    IR_TYPE_SAMPLER,
    IR_TYPE_EVENT,
    IR_TYPE_QUEUE,
    IR_TYPE_CLK_EVENT,
    IR_TYPE_RESERVE_ID,
} IrTypeKind;

struct IrType {
    uint8_t kind;          // an IrTypeKind
    uint8_t bits;          // of an integer or float
    uint8_t lanes;         // of a vector; 1 otherwise
    uint8_t space;         // a pointer's AddressSpace, never SPACE_NONE
    uint8_t shape, access; // as in Type
    bool is_packed;
    bool is_opaque; // a named struct with no body
    uint32_t id;    // counts types from 0, for side tables
    uint32_t alignment;
    uint64_t size;
    const IrType *element;        // of a vector or array; a pointer's target; a function's result
    uint64_t count;               // of elements, members or parameters
    const IrType *const *members; // or parameters
    const uint64_t *offsets;      // of the members
    const char *name;             // of a named struct
};

const IrType *ir_type_basic(IrModule *module, IrTypeKind kind); // void, bool, sampler and later
const IrType *ir_type_int(IrModule *module, unsigned bits);
const IrType *ir_type_float(IrModule *module, unsigned bits);
const IrType *ir_type_vector(IrModule *module, const IrType *element, unsigned lanes); // 1: scalar
const IrType *ir_type_pointer(IrModule *module, const IrType *target, AddressSpace space);
const IrType *ir_type_array(IrModule *module, const IrType *element, uint64_t count);
const IrType *ir_type_image(IrModule *module, unsigned shape, Access access);
const IrType *ir_type_pipe(IrModule *module, Access access);
// These copy their arrays.
const IrType *ir_type_function(IrModule *module, const IrType *result,
                               const IrType *const *parameters, size_t count);
const IrType *ir_type_struct(IrModule *module, const IrType *const *members, size_t count,
                             bool is_packed);
// A named struct starts opaque, so that its members can point to it.
IrType *ir_type_named_struct(IrModule *module, const char *name);
void ir_type_set_body(IrModule *module, IrType *type, const IrType *const *members, size_t count,
                      bool is_packed);

// The index of the last member, element or lane that starts at or before `offset`, which becomes
// relative to that part. The offset is below the type's size.
uint64_t ir_type_part_at(const IrType *type, uint64_t *offset);

static inline const IrType *ir_type_lane(const IrType *type) {
    return type->kind == IR_TYPE_VECTOR ? type->element : type;
}

// A scalar bool, integer or float.
static inline bool ir_type_is_number(const IrType *type) {
    return type->kind == IR_TYPE_BOOL || type->kind == IR_TYPE_INT || type->kind == IR_TYPE_FLOAT;
}

// An image, a sampler, an event or one of their kin, which a kernel can only pass on.
static inline bool ir_type_is_handle(const IrType *type) { return type->kind >= IR_TYPE_IMAGE; }

// Of a scalar number.
static inline unsigned ir_type_width(const IrType *type) { return type->bits ? type->bits : 1; }

// The bits that a scalar of this type has.
static inline uint64_t ir_type_mask(const IrType *type) {
    return type->bits ? UINT64_MAX >> (64 - type->bits) : 1;
}

#endif
