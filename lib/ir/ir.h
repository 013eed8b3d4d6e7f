// A small typed SSA form. Codegen builds it, analysis reads it, and two emitters write it out.
// Structs and arrays are never values, except as initialisers: they stay in memory.
#ifndef OCLCC_IR_IR_H
#define OCLCC_IR_IR_H

#include "ast/ast.h"
#include "ir/type.h"

typedef struct IrValue IrValue;
typedef struct IrBlock IrBlock;
typedef struct IrFunction IrFunction;
typedef struct IrGlobal IrGlobal;

typedef enum {
    // Constants belong to the module. All but structs, arrays and addresses are unique.
    IR_CONSTANT,  // `bits`: a bool, an integer (zero-extended) or a float's encoding
    IR_NULL,      // all zeros, of a type that is not a scalar number
    IR_UNDEFINED, //
    IR_COMPOSITE, // operands: every lane, element or member
    IR_SAMPLER,   // `bits`: CLK_* flags with Clang's values
    IR_GLOBAL,    // `global`: its address
    // Only in initialisers: operand 0 (an IR_GLOBAL, or IR_NULL for a plain number) plus `bits`
    // bytes, as any pointer type (in the same or the generic space) or a pointer-sized integer.
    IR_CONSTANT_ADDRESS,
    IR_FUNCTION, // `function`: a block's kernel, as an operand of IR_BUILTIN

    IR_PARAMETER, // `bits` is its index

    // Memory. Loads, stores, copies and variables have an `alignment`.
    IR_VARIABLE, // the address of private memory; `name` may be NULL
    IR_LOAD,     // pointer
    IR_STORE,    // pointer, value
    IR_COPY,     // target, source (any pointer types and spaces); `bits` bytes, more than 0
    IR_CLEAR,    // target; `bits` bytes, more than 0
    IR_OFFSET,   // pointer, pointer-sized index: pointer arithmetic
    IR_ELEMENT,  // pointer to an array or vector, pointer-sized index: the element's address
    IR_MEMBER,   // pointer to a struct: the address of member `bits`

    // Arithmetic, on scalars or vectors. All operands have the result's type.
    IR_ADD,
    IR_SUBTRACT,
    IR_MULTIPLY,
    IR_SIGNED_DIVIDE,
    IR_UNSIGNED_DIVIDE,
    IR_SIGNED_REMAINDER,
    IR_UNSIGNED_REMAINDER,
    IR_SHIFT_LEFT, // counts are below the width
    IR_SIGNED_SHIFT_RIGHT,
    IR_UNSIGNED_SHIFT_RIGHT,
    IR_AND, // these four also take bools
    IR_OR,
    IR_XOR,
    IR_NOT,
    IR_NEGATE,
    IR_FLOAT_ADD,
    IR_FLOAT_SUBTRACT,
    IR_FLOAT_MULTIPLY,
    IR_FLOAT_DIVIDE,
    IR_FLOAT_NEGATE,
    IR_FLOAT_MULTIPLY_ADD, // a * b + c within one expression: may be fused

    // Comparisons give bools. Pointers are converted to integers first.
    IR_EQUAL,
    IR_NOT_EQUAL,
    IR_SIGNED_LESS,
    IR_SIGNED_LESS_EQUAL,
    IR_SIGNED_GREATER,
    IR_SIGNED_GREATER_EQUAL,
    IR_UNSIGNED_LESS,
    IR_UNSIGNED_LESS_EQUAL,
    IR_UNSIGNED_GREATER,
    IR_UNSIGNED_GREATER_EQUAL,
    IR_FLOAT_EQUAL,
    IR_FLOAT_NOT_EQUAL, // true for NaN; the others are false
    IR_FLOAT_LESS,
    IR_FLOAT_LESS_EQUAL,
    IR_FLOAT_GREATER,
    IR_FLOAT_GREATER_EQUAL,

    // Conversions.
    IR_TRUNCATE,
    IR_ZERO_EXTEND, // the extensions also take bools, giving 1 or -1
    IR_SIGN_EXTEND,
    IR_FLOAT_CONVERT,
    IR_FLOAT_TO_SIGNED,
    IR_FLOAT_TO_UNSIGNED,
    IR_SIGNED_TO_FLOAT,
    IR_UNSIGNED_TO_FLOAT,
    IR_BITCAST,            // the same number of bits, or pointers in one space
    IR_SPACE_CAST,         // to or from the generic space, with the same target type
    IR_POINTER_TO_INTEGER, // to a pointer-sized integer; also takes queues and clk_event_t
    IR_INTEGER_TO_POINTER,

    IR_SELECT,  // bool (a scalar, or one for each lane), if true, if false
    IR_EXTRACT, // vector, 32-bit index
    IR_INSERT,  // vector, scalar, 32-bit index
    IR_SHUFFLE, // two vectors of one element type, perhaps of different lengths; `lanes`
    IR_VECTOR,  // one scalar for each lane

    IR_PHI,  // one operand for each of the block's predecessors, in their order
    IR_CALL, // `function`; the arguments
    // `overload`; the arguments. A struct argument is a private pointer to a copy, and a struct
    // result is written through a private pointer that comes first. Special forms differ so:
    //   printf       the format as a constant pointer to 8 bits; then the promoted arguments
    //   pipes        the packet as a generic pointer to 8 bits; after the arguments, the packet's
    //                size and alignment as 32-bit constants
    //   a block      four operands: its kernel (IR_FUNCTION), its literal as a generic pointer to 8
    //                bits, and the literal's size and alignment as 32-bit constants
    //   enqueue_kernel  always has the three event arguments; the local sizes are size_t
    IR_BUILTIN,

    // Each block ends with one of these; its `successors` are the targets.
    IR_JUMP,
    IR_BRANCH, // bool; if true, if false, which differ
    IR_SWITCH, // integer; the default, then one for each of `cases`
    IR_RETURN, // the value, if any
    IR_UNREACHABLE,
} IrOp;

enum {
    IR_NO_SIGNED_WRAP = 1,
    IR_VOLATILE = 2,
    IR_MAY_CONTRACT = 4,     // a float operation that may be fused with any other such one
    IR_ADDS_OWN_PRODUCT = 8, // an IR_FLOAT_MULTIPLY_ADD whose addend is a product in its expression
};

enum { IR_UNDEFINED_LANE = 0xff, IR_MAX_LANES = 16 };

// What one SPIR-V instruction holds. The builder keeps within these by itself.
enum { IR_MAX_CASES = 16383, IR_MAX_PHI_OPERANDS = 32766 };
// Keeping within these is up to whoever makes the constant or type.
enum { IR_MAX_COMPOSITE_PARTS = 65532, IR_MAX_STRUCT_MEMBERS = 16383 };

struct IrValue {
    uint8_t op; // an IrOp
    uint8_t flags;
    uint8_t alignment_log2;
    uint32_t count; // of operands
    Loc loc;
    // From 0: among the module's constants, or among its function's parameters and instructions.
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
    };
    IrValue *operands[];
};

static inline bool ir_is_constant(const IrValue *value) { return value->op <= IR_FUNCTION; }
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
};

typedef enum {
    LINKAGE_INTERNAL,
    LINKAGE_EXPORT,
    LINKAGE_IMPORT,
} Linkage;

struct IrGlobal {
    const char *name; // unique in the module
    Linkage linkage;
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
};

struct IrModule {
    Context *cx;
    Unit *unit;
    // Emitters write only the globals that are exported or that written code reaches.
    LIST(IrGlobal *) globals;
    LIST(IrFunction *) functions;
    uint32_t type_count, constant_count;
    const IrType *size_type;
    struct IrTables *tables; // the unique types and constants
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

// Returns NULL, or what is wrong. For tests and assertions.
const char *ir_verify(IrModule *module);
void ir_print(IrModule *module, Buffer *output);
const char *ir_op_name(IrOp op); // of an instruction

#endif
