// What the files of codegen share.
//
// The value of a scalar or vector is an IR value, in which a bool has 8 bits and a 128-bit
// integer is a vector of two 64-bit halves, the low one first. The value of a
// struct, union or array is the address of a private copy that nothing else refers to. The value of
// a block is the generic address of its literal, and a void expression gives NULL.
#ifndef OCLCC_CODEGEN_LOWER_H
#define OCLCC_CODEGEN_LOWER_H

#include "codegen/codegen.h"
#include "ir/builder.h"

// An object in memory.
typedef struct {
    IrValue *pointer;
    unsigned alignment;
    unsigned flags; // IR_VOLATILE or 0
} Address;

// What can be assigned to: an object, some lanes of a vector, or a bit-field of a record.
typedef struct {
    Address address;
    IrValue *index;          // of one lane, or NULL
    uint64_t lanes;          // as in a swizzle
    unsigned lane_count;     // 0 unless `lanes` applies
    const Member *bit_field; // or NULL
} Lvalue;

// A place to jump forward to. Its block is made by the first jump, so one that nothing jumps to
// costs nothing and leaves dead code dead.
typedef struct {
    IrBlock *block;
} JumpTarget;

enum { NO_FIELD = UINT32_MAX };

typedef struct {
    const IrType *type;
    // Of a record, once it has a body: for each member, its index in `type`; or NO_FIELD if it is
    // reached by a cast.
    uint32_t *fields;
} LoweredType;

// An address in an initialiser, whose variable may not exist yet.
typedef struct {
    IrValue *address;
    Decl *variable;
} PendingAddress;

// Assembly that the target cannot take, which is an error if it can run.
typedef struct {
    IrFunction *function;
    IrBlock *block;
    Loc loc;
} ForeignAssembly;

// The kernel that runs an enqueued block.
typedef struct {
    IrFunction *kernel;
    Function *block;
} BlockKernel;

struct Codegen {
    Context *cx;
    Unit *unit;
    IrModule *module;
    const IrType *void_type, *bool_type, *byte_type, *int_type;

    LIST(LoweredType) types;         // by Type.id
    LIST(const Type *) bare_records; // those that still need a body
    LIST(const Type *) record_stack; // those getting one
    LIST(const IrType *) type_stack; // members and parameters being collected
    LIST(IrValue *) values;          // operands being collected
    LIST(Expr *) spine;              // operators waiting for their left operand
    LIST(struct PendingArm) arms;    // conditionals waiting for their last operand
    LIST(struct PendingTest) tests;  // && and || waiting for their left operand
    LIST(Function *) pending_functions;
    LIST(BlockKernel) pending_kernels;
    LIST(PendingAddress) pending_addresses;
    LIST(ForeignAssembly) foreign_assembly;
    IrFunction *int128_divide; // once some division needs it
    Table names;               // those taken in the module
    Table blocks;              // Function to BlockLayout
    unsigned name_suffix, block_count;
    bool is_analysis_only; // of the functions that are found now

    // The function being lowered.
    IrBuilder b;
    const Function *function;
    IrValue *result; // where a struct is returned, or NULL
    JumpTarget *break_target, *continue_target;
    bool has_int128;   // it takes a 128-bit value apart
    bool has_clusters; // it calls a built-in that takes a cluster size
};

// types.c
const IrType *codegen_type(Codegen *g, const Type *type);
uint32_t codegen_field(Codegen *g, const Type *record, uint32_t member);
const IrType *codegen_byte_pointer_type(Codegen *g, AddressSpace space);
// Makes an unnamed struct or a function type of the stack's items from `start` on, and pops them.
const IrType *codegen_pop_packed_type(Codegen *g, size_t start);
const IrType *codegen_pop_function_type(Codegen *g, const IrType *result, size_t start);

// symbols.c. Each of these makes its result when first asked, and queues what is left to do.
const char *codegen_unique_name(Codegen *g, const char *name);
IrFunction *codegen_function_symbol(Codegen *g, Function *function);
IrGlobal *codegen_variable_symbol(Codegen *g, Decl *variable);
IrGlobal *codegen_constant_symbol(Codegen *g, const Expr *initializer, unsigned alignment);
void codegen_resolve_addresses(Codegen *g);
const char *codegen_name_as_prefix(const Function *function, const char *otherwise); // accepts NULL

// constant.c. The result has the size of the initialiser's type, but perhaps another IR type.
IrValue *codegen_constant(Codegen *g, const Expr *initializer);

// function.c
const IrType *codegen_signature(Codegen *g, const Function *function);
void codegen_describe_parameters(const Function *function, IrFunction *lowered);
void codegen_define_function(Codegen *g, Function *function);

// statement.c
void codegen_statements(Codegen *g, Stmt *list);
IrBlock *codegen_target_block(Codegen *g, JumpTarget *target);
void codegen_jump_to(Codegen *g, JumpTarget *target);
void codegen_continue_at(Codegen *g,
                         JumpTarget *target); // the current block, if open, falls through

// expression.c
IrValue *codegen_value(Codegen *g, Expr *expr);
void codegen_effects(Codegen *g, Expr *expr);

// condition.c
void codegen_branch(Codegen *g, Expr *condition, JumpTarget *if_true, JumpTarget *if_false);
IrValue *codegen_short_circuit(Codegen *g, const Expr *expr, IrValue *left);
IrValue *codegen_conditional(Codegen *g, Expr *expr);

// operator.c
IrValue *codegen_guard_divisor(Codegen *g, IrValue *divisor);
IrValue *codegen_apply_unary(Codegen *g, const Expr *expr, IrValue *operand);
IrValue *codegen_apply_binary(Codegen *g, const Expr *expr, IrValue *left, IrValue *right);
IrValue *codegen_apply_compound(Codegen *g, const Expr *expr, IrValue *left, IrValue *right);

// convert.c
IrValue *codegen_apply_cast(Codegen *g, const Expr *cast, IrValue *operand);
IrValue *codegen_convert_number(Codegen *g, IrValue *value, const Type *from, const Type *to);
IrValue *codegen_convert_pointer(Codegen *g, IrValue *pointer, const IrType *type);
IrValue *codegen_address_bits(Codegen *g, IrValue *value); // numbers pass unchanged
IrValue *codegen_test_nonzero(Codegen *g, IrValue *value, const Type *type);
IrValue *codegen_test_top_bits(Codegen *g, IrValue *vector);
IrValue *codegen_widen_truth(Codegen *g, IrValue *truth, const Type *type); // 1, or -1 in a vector

// int128.c and int128_convert.c
IrValue *codegen_int128_constant(Codegen *g, Int128 value);
IrValue *codegen_int128_unary(Codegen *g, Operator op, IrValue *operand);
// A comparison gives a bool.
IrValue *codegen_int128_binary(Codegen *g, Operator op, bool is_signed, IrValue *left,
                               IrValue *right);
IrValue *codegen_int128_convert(Codegen *g, IrValue *value, const Type *from, const Type *to);
void codegen_forward_halves(Codegen *g, IrFunction *function); // of a finished function
void codegen_define_int128_divide(Codegen *g);

// lvalue.c
Address codegen_variable_address(Codegen *g, Decl *variable);
Address codegen_temporary_address(Codegen *g, const Type *type);
Address codegen_offset_address(Codegen *g, Address base, int64_t offset, const IrType *type);
Address codegen_member_address(Codegen *g, Address base, const Type *record, uint32_t index);
Address codegen_element_address(Codegen *g, Address base, const Type *array, IrValue *index);
Address codegen_address(Codegen *g, Expr *expr); // of an lvalue, or of any aggregate
Lvalue codegen_lvalue(Codegen *g, Expr *expr);
IrValue *codegen_load_lvalue(Codegen *g, const Lvalue *lvalue);
// Gives the value that was stored, which a bit-field may have cut.
IrValue *codegen_store_lvalue(Codegen *g, const Lvalue *lvalue, IrValue *value);
IrValue *codegen_pick_lanes(Codegen *g, IrValue *vector, uint64_t lanes, unsigned count);

// bit_field.c
IrValue *codegen_load_bit_field(Codegen *g, Address record, const Member *field);
IrValue *codegen_store_bit_field(Codegen *g, Address record, const Member *field, IrValue *value);

// initializer.c
void codegen_copy_object(Codegen *g, Address target, Address source, const Type *type);
// `value` may be evaluated piece by piece into the target, so it must not depend on it.
void codegen_initialize_object(Codegen *g, Address target, Expr *value);
void codegen_assign_object(Codegen *g, Address target, Expr *value); // `value` may read the target

// call.c
IrValue *codegen_call(Codegen *g, Expr *expr);

// assembly.c and ptx_assembly.c
void codegen_assembly(Codegen *g, const Stmt *stmt);
void codegen_ptx_assembly(Codegen *g, const Stmt *stmt);

// late_checks.c
void codegen_check_clusters(Codegen *g, const IrFunction *function);
void codegen_check_assembly(Codegen *g);

// block.c
const char *codegen_block_name(Codegen *g, const Function *block); // a new one at each call
IrValue *codegen_block_literal(Codegen *g, Function *block);
void codegen_unpack_captures(Codegen *g, Function *block, IrValue *pointer);
void codegen_push_block_operands(Codegen *g, Expr *block); // the four that ir.h lists
void codegen_define_block_kernel(Codegen *g, BlockKernel pending);

static inline bool is_reachable(const Codegen *g) { return g->b.block != NULL; }

static inline IrValue *int_constant(Codegen *g, uint32_t value) {
    return ir_constant(g->module, g->int_type, value);
}

static inline IrValue *size_constant(Codegen *g, uint64_t value) {
    return ir_constant(g->module, g->module->size_type, value);
}

static inline IrValue *load_from(Codegen *g, Address address) {
    return ir_load(&g->b, address.pointer, address.alignment, address.flags);
}

static inline void store_to(Codegen *g, Address address, IrValue *value) {
    ir_store(&g->b, address.pointer, value, address.alignment, address.flags);
}

static inline bool is_volatile(const Type *type) { return type->qualifiers & QUALIFIER_VOLATILE; }

#endif
