// Where one function's private and generic pointers point, and what is written through them.
#ifndef OCLCC_ANALYSIS_POINTERS_H
#define OCLCC_ANALYSIS_POINTERS_H

#include "analysis/region.h"
#include "ir/ir.h"

typedef struct Pointers Pointers;

// A place that a pointer may point to.
typedef struct {
    const IrValue *object; // an IR_VARIABLE, or the IR_PARAMETER that points to it
    MemoryRegion address;
    bool is_certain; // the pointer has no other target
} Pointee;

// An instruction that may write to an object.
typedef struct Write {
    const IrValue *instruction;
    uint32_t operand; // the pointer
    Pointee target;
    MemoryRegion region;
    struct Write *next; // in the order of the function's instructions
} Write;

typedef struct {
    Write *writes, *last_write;
    // Its address goes where it is not followed, so there may be other writes.
    bool escapes;
    // Of a parameter, after first use: the bytes that span all that its function and callees write.
    bool has_extent;
    int64_t first_written, end_written;
} Object;

enum { MAX_TARGETS = 4 };

// The result is on the context's arena.
const Pointers *analysis_pointers_create(Context *cx, const IrFunction *function);

// Returns how many targets it wrote. A pointer that was loaded or returned has none.
size_t analysis_pointers_targets(const Pointers *pointers, const IrValue *value,
                                 Pointee targets[MAX_TARGETS]);
Object *analysis_pointers_object(const Pointers *pointers, const IrValue *object);

// The bytes that a built-in function reads or writes through its operand, measured from there.
MemoryRegion analysis_pointers_builtin_access(const IrValue *call, uint32_t operand);

// Whether an instruction may write through this operand, which is a pointer.
bool analysis_pointer_is_written(const IrValue *instruction, uint32_t operand);
// Whether the instruction writes a function of what it replaces, as `bins[value] += weight` and
// most atomic functions do.
bool analysis_pointer_is_updated(const IrValue *instruction);
// Whether a load only fetches the value that a compare-exchange soon after it verifies.
bool analysis_pointer_is_verified(const IrFunction *function, const IrValue *load, uint32_t block);
uint64_t analysis_member_offset(const IrType *type, uint64_t index);

// Whether a pointer is made from its operand 0, and points into the same object.
static inline bool pointer_is_derived(const IrValue *value) {
    return ir_op_has(value->op, IR_ADDRESS) || value->op == IR_BITCAST ||
           value->op == IR_SPACE_CAST;
}

// The first pointer that it is derived from, looking a few steps back.
static inline const IrValue *pointer_root(const IrValue *value) {
    for (unsigned step = 0; step < 16 && pointer_is_derived(value); step++)
        value = value->operands[0];
    return value;
}

static inline bool may_point_to_private(const IrType *type) {
    return type->kind == IR_TYPE_POINTER &&
           (type->space == SPACE_PRIVATE || type->space == SPACE_GENERIC);
}

#endif
