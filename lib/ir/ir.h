// A small typed SSA form. Codegen builds it, passes read and edit it, and writers turn it into a
// module. ir/ops.def lists the instructions.
// Structs and arrays are never values, except as initialisers: they stay in memory.
#ifndef OCLCC_IR_IR_H
#define OCLCC_IR_IR_H

#include "ast/ast.h"
#include "ir/ops.h"
#include "ir/type.h"

typedef struct IrValue IrValue;
typedef struct IrBlock IrBlock;
typedef struct IrFunction IrFunction;
typedef struct IrGlobal IrGlobal;

enum {
    IR_NO_SIGNED_WRAP = 1,
    IR_VOLATILE = 2,
    IR_MAY_CONTRACT = 4,     // a float operation that may be fused with any other such one
    IR_ADDS_OWN_PRODUCT = 8, // an IR_FLOAT_MULTIPLY_ADD whose addend is a product in its expression
};

// Marks that last only until a function is finished.
enum {
    IR_REPLACED = 1,        // the instruction is gone, and `replacement` stands for its value
    IR_ESCAPES = 2,         // of a variable: it is used other than by plain loads and stores
    IR_MERGES_VARIABLE = 4, // of a phi that SSA construction is filling in
    IR_LIVE = 8,
};

enum { IR_UNDEFINED_LANE = 0xff, IR_MAX_LANES = 16 };

// What one SPIR-V instruction holds. The builder keeps within these by itself.
enum { IR_MAX_CASES = 16383, IR_MAX_PHI_OPERANDS = 32766 };
// Keeping within these is up to whoever makes the constant or type.
enum { IR_MAX_COMPOSITE_PARTS = 65532, IR_MAX_STRUCT_MEMBERS = 16383 };

// Inline assembly, which only the target's writer understands.
typedef struct {
    const char *text;
    const char *const *constraints; // of the outputs, then of the inputs
    const IrType *const *output_types;
    uint32_t output_count;
    bool has_effect; // it is volatile, has no output, or clobbers memory
} IrAssembly;

struct IrValue {
    uint8_t op; // an IrOp
    uint8_t flags;
    uint8_t alignment_log2;
    uint8_t marks;
    uint32_t count; // of operands
    Loc loc;
    // From 0: among the module's constants, or among its function's parameters and instructions.
    // Finishing a function numbers its values again, in order.
    uint32_t id;
    const IrType *type;
    IrValue *next; // in its block
    union {
        uint64_t bits;
        const char *name;
        IrGlobal *global;
        IrFunction *function;
        const BuiltinOverload *overload;
        const uint8_t *lanes;  // indexes into the two vectors joined
        const uint64_t *cases; // zero-extended
        const IrAssembly *assembly;
        IrValue *replacement;
    };
    IrValue *operands[];
};

static inline bool ir_is_constant(const IrValue *value) {
    return ir_op_has(value->op, IR_CONSTANT_VALUE);
}
static inline bool ir_is_instruction(const IrValue *value) {
    return !ir_is_constant(value) && value->op != IR_PARAMETER;
}
// A constant that is not an address or a function.
static inline bool ir_is_literal(const IrValue *value) {
    return ir_is_constant(value) && value->op != IR_GLOBAL && value->op != IR_CONSTANT_ADDRESS &&
           value->op != IR_FUNCTION;
}
static inline bool ir_is_zero(const IrValue *value) {
    return value->op == IR_NULL || (value->op == IR_CONSTANT && !value->bits);
}
static inline unsigned ir_alignment(const IrValue *value) { return 1U << value->alignment_log2; }

struct IrBlock {
    uint32_t id;           // its place in the function's `blocks`
    IrValue *first, *last; // phis come first
    IrBlock **successors;
    uint32_t successor_count;
    uint32_t predecessor_count;
    IrBlock **predecessors; // each once, even if a switch has several edges here
    IrBlock *dominator;     // the immediate one; NULL for the entry
    // Of a loop's header, when the source gives a hint (UNROLL_* or a count): the hint, and the
    // loop's blocks that `break` and `continue` go to, or NULL where they cannot be reached.
    int32_t unroll;
    IrBlock *loop_exit, *loop_continue;

    // For lib/ir's own use while it arranges edges; otherwise zero.
    uint32_t edge_count;
    IrBlock *stand_in;
};

// Where the block's branch or switch goes when its operand has these bits.
IrBlock *ir_taken_successor(const IrBlock *block, uint64_t bits);

typedef enum {
    LINKAGE_INTERNAL,
    LINKAGE_EXPORT,
    LINKAGE_IMPORT,
} Linkage;

struct IrGlobal {
    const char *name; // unique in the module
    Linkage linkage;
    bool is_weak; // of an export: a link may put another definition in its place
    AddressSpace space;
    const IrType *type;   // of what it holds
    IrValue *initializer; // NULL for local memory and imports
    unsigned alignment;
    bool is_constant;
    Loc loc;
    uint32_t id; // its place in the module's `globals`
    IrValue *address;
};

enum {
    IR_PARAMETER_BY_VALUE = 1, // a private pointer to a struct that the callee may change freely
    IR_PARAMETER_RESULT = 2,   // a private pointer to the struct that the function returns
    IR_PARAMETER_RESTRICT = 4,
    IR_PARAMETER_SIGN_EXTEND = 8,
    IR_PARAMETER_ZERO_EXTEND = 16,
    IR_PARAMETER_READ_ONLY = 32, // nothing is written through it
};

typedef struct {
    IrValue *value;
    unsigned flags;
    unsigned alignment; // of what it points to, where that is promised; else 0
    const Decl *decl;   // its name and source type; NULL if codegen made it up
} IrParameter;

// A kernel may be called like any function; an emitter that needs a wrapper makes its own.
struct IrFunction {
    const char *name; // unique in the module
    Linkage linkage;
    bool is_weak; // of an export: a link may put another definition in its place
    const IrType *type;
    IrParameter *parameters;
    unsigned result_flags;  // IR_PARAMETER_SIGN_EXTEND or _ZERO_EXTEND
    const Function *source; // attributes and inlining hints; NULL if codegen made it up
    bool is_kernel;
    bool is_called;
    bool is_analysis_only; // no kernel or export reaches it: emitters skip it
    Loc loc;
    uint32_t id; // its place in the module's `functions`

    // After ir_finish_function: only reachable blocks, in reverse postorder, so each after its
    // dominator. The entry has no predecessor and starts with every IR_VARIABLE.
    IrBlock **blocks;
    uint32_t block_count; // 0 for an import
    uint32_t value_count;
    uint64_t ops[(IR_OP_COUNT + 63) / 64]; // as a set
};

// Whether the function had such an instruction when it was last finished.
static inline bool ir_contains(const IrFunction *function, IrOp op) {
    return function->ops[op / 64] >> op % 64 & 1;
}

struct IrModule {
    Context *cx;
    Unit *unit;
    // Emitters write only the globals that are exported or that written code reaches.
    LIST(IrGlobal *) globals;
    LIST(IrFunction *) functions;
    uint32_t type_count, constant_count;
    const IrType *size_type;
    struct IrTables *tables;      // the unique types and constants
    struct DeviceLibrary *device; // what lib/device has added; NULL until it is first asked
};

IrModule *ir_module_create(Unit *unit);
IrGlobal *ir_global_create(IrModule *module, const char *name, const IrType *type,
                           AddressSpace space);
IrFunction *ir_function_create(IrModule *module, const char *name, const IrType *type);

// For a vector type these give the value in every lane.
IrValue *ir_constant(IrModule *module, const IrType *type, uint64_t bits);      // cut to the width
IrValue *ir_constant_float(IrModule *module, const IrType *type, double value); // exact in `type`
IrValue *ir_null(IrModule *module, const IrType *type); // an IR_CONSTANT for scalar numbers
IrValue *ir_undefined(IrModule *module, const IrType *type);
IrValue *ir_composite(IrModule *module, const IrType *type, IrValue *const *parts, size_t count);
IrValue *ir_sampler(IrModule *module, uint32_t flags);
IrValue *ir_constant_address(IrModule *module, const IrType *type, IrValue *base, int64_t offset);
IrValue *ir_function_value(IrModule *module, IrFunction *function);

// Whether an instruction must stay although nothing uses its value.
bool ir_has_effect(const IrValue *instruction);

// Returns NULL, or what is wrong. For tests and assertions.
const char *ir_verify(IrModule *module);
const char *ir_verify_function(IrModule *module, const IrFunction *function);
void ir_print(IrModule *module, Buffer *output);

#endif
