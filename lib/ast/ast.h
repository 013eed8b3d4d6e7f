// The checked program. Every conversion is a node, so codegen rediscovers no rule; the one
// exception is loading: an lvalue that stands where a value is needed is read.
//
// Depth is bounded by MAX_NESTING except along these spines, which walkers follow in a loop: the
// left operand of EXPR_BINARY together with the operand of EXPR_CAST, the `otherwise` of
// EXPR_CONDITIONAL together with the operand of EXPR_CAST, and the `otherwise` of STMT_IF.
#ifndef OCLCC_AST_AST_H
#define OCLCC_AST_AST_H

#include "ast/type.h"
#include "support/int128.h"

enum { MAX_NESTING = 512 };

typedef struct Decl Decl;
typedef struct Expr Expr;
typedef struct Stmt Stmt;
typedef struct Function Function;
typedef struct BuiltinOverload BuiltinOverload;

typedef enum {
    // Constants. Sema folds scalars as it goes. The initialiser of a variable with static storage
    // is a constant, an EXPR_STRING, an EXPR_BLOCK, a CAST_SAMPLER of an EXPR_INTEGER, or an
    // EXPR_VECTOR (one constant a lane) or EXPR_AGGREGATE of those.
    EXPR_INTEGER, // `integer`, sign- or zero-extended to 64 bits; or a pointer with that address
    EXPR_LARGE_INTEGER,  // `large`: a value of a 128-bit type that EXPR_INTEGER cannot hold
    EXPR_FLOATING,       // `floating`, exact in its type
    EXPR_ZERO,           // a null pointer, event, queue or clk_event_t; or any type's zero
    EXPR_STATIC_ADDRESS, // `address`, as a pointer (perhaps generic) or a pointer-sized integer

    EXPR_STRING,    // `string`: initialises a char array, cut or padded with zeros to fit
    EXPR_AGGREGATE, // `aggregate`: initialises an array or record; what it leaves out is zero
    EXPR_VECTOR,    // `list`: scalars and vectors of the result's element type, joined

    // These may be lvalues. A MEMBER, SWIZZLE or LANE is one if its base is.
    EXPR_VARIABLE,         // `decl`; a string literal is a nameless constant variable
    EXPR_COMPOUND_LITERAL, // `decl`: a nameless private variable, initialised at each evaluation
    EXPR_DEREFERENCE,      // `operand`
    EXPR_INDEX,            // `left` is a pointer and `right` a ptrdiff_t
    EXPR_MEMBER,           // `member`; p->m is (*p).m, and anonymous members are spelled out
    EXPR_SWIZZLE,          // `swizzle`; its base is never another swizzle
    EXPR_LANE,             // `left` is a vector and `right` an int

    EXPR_ADDRESS, // `operand`
    EXPR_CAST,    // `operand`; `op` is a CastKind
    EXPR_UNARY,   // `operand`; `op` is an Operator
    EXPR_BINARY,  // `left` and `right`; `op` is an Operator
    EXPR_ASSIGN,  // `right` has the bare type of `left`
    // `left op= right`, also for ++ and --. `right` is evaluated first. The operation is done in
    // the
    // type of `right`, to which `left` is converted and from which the result is converted back;
    // for OP_POINTER_ADD and OP_POINTER_SUBTRACT nothing is converted.
    EXPR_COMPOUND_ASSIGN,
    // `conditional`. A scalar condition picks one arm to evaluate; a vector of integers picks each
    // lane by its top bit, after evaluating both.
    EXPR_CONDITIONAL,
    EXPR_CALL,         // `call`
    EXPR_BUILTIN_CALL, // `call`
    EXPR_STATEMENTS,   // `statements`: runs `body`, then has the value of `result`, if any
    EXPR_BLOCK,        // `block`: a block literal, which copies its captures
    EXPR_UNREACHABLE,  // __builtin_unreachable() and __builtin_trap()

    // These never reach codegen.
    EXPR_FUNCTION, // `decl`: a function's name, about to be called
    EXPR_ERROR,
} ExprKind;

// Both operands of a binary operator have the same type, except as noted. Where a scalar is tested
// (here, in a condition or by CAST_TO_BOOL) it may have any scalar type and is compared with zero.
typedef enum {
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_ADD,
    OP_SUBTRACT,
    OP_SHIFT_LEFT, // the count is not yet reduced modulo the width
    OP_SHIFT_RIGHT,
    OP_AND,
    OP_XOR,
    OP_OR,
    // Comparisons and logical operators give an int 0 or 1, or a vector of 0 and -1. Comparisons
    // also take pointers, and the last two queues and clk_event_t.
    OP_LESS,
    OP_GREATER,
    OP_LESS_EQUAL,
    OP_GREATER_EQUAL,
    OP_EQUAL,
    OP_NOT_EQUAL,
    OP_LOGICAL_AND, // scalars may differ in type, and only scalars short-circuit
    OP_LOGICAL_OR,
    OP_COMMA,
    OP_POINTER_ADD, // a pointer and a ptrdiff_t, in either order; void counts as one byte
    OP_POINTER_SUBTRACT,
    OP_POINTER_DIFFERENCE,
    // Unary.
    OP_NEGATE,
    OP_COMPLEMENT,
    OP_LOGICAL_NOT,
} Operator;

// Multiplication to bitwise or: those that have a compound assignment.
static inline bool operator_is_arithmetic(Operator op) { return op <= OP_OR; }
static inline bool operator_is_shift(Operator op) {
    return op == OP_SHIFT_LEFT || op == OP_SHIFT_RIGHT;
}
static inline bool operator_is_bitwise(Operator op) {
    return op == OP_AND || op == OP_XOR || op == OP_OR;
}
static inline bool operator_is_comparison(Operator op) {
    return op >= OP_LESS && op <= OP_NOT_EQUAL;
}
static inline bool operator_is_logical(Operator op) {
    return op == OP_LOGICAL_AND || op == OP_LOGICAL_OR;
}
static inline bool operator_gives_truth(Operator op) {
    return operator_is_comparison(op) || operator_is_logical(op) || op == OP_LOGICAL_NOT;
}

typedef enum {
    CAST_VALUE,   // changes nothing but makes an lvalue a value
    CAST_TO_VOID, // evaluates the operand for its effects
    CAST_TO_BOOL,
    CAST_NUMERIC, // between arithmetic types, or lane by lane between vectors of them
    CAST_SPLAT,   // from the element type
    CAST_DECAY,   // an array, which need not be an lvalue, to the address of its first element
    CAST_POINTER, // another target type, or to or from the generic space, or both
    CAST_POINTER_TO_INTEGER,
    CAST_INTEGER_TO_POINTER,
    CAST_REINTERPRET, // as_type: the same size, where 3 lanes count as 4
    CAST_SAMPLER,     // from an EXPR_INTEGER of CLK_* flags
} CastKind;

enum {
    EXPR_IS_LVALUE = 1,
    EXPR_IS_POSTFIX = 2, // an EXPR_COMPOUND_ASSIGN that gives the old value
    EXPR_IS_PARENTHESIZED = 4,
    EXPR_IS_IMPLICIT = 8, // a conversion that the source does not spell
    EXPR_IS_NULL = 16,    // (void *)0, which converts to a pointer to any space
    EXPR_IS_LITERAL = 32, // a floating-point constant as it was written
    // These two are for warnings, and only on numbers.
    EXPR_IS_FOLDED = 64, // `op` and `loc` are those of the operator that gave it
    EXPR_IS_NAMED = 128, // it stands for an enumerator, a constant variable, a sizeof or a cast
};

typedef struct {
    uint64_t index; // of the element or member; a union has one entry
    Expr *value;    // has that one's bare type
} AggregateEntry;

typedef struct {
    union {
        Function *function;              // EXPR_CALL
        const BuiltinOverload *overload; // EXPR_BUILTIN_CALL
    };
    Expr *block; // when `function` is a block literal's: the block value that is called
    uint32_t count;
    Expr *arguments[]; // converted to the parameters' types
} Call;

typedef struct {
    Expr *condition, *then, *otherwise;
} Conditional;

struct Expr {
    uint8_t kind; // an ExprKind
    uint8_t op;
    uint8_t flags;
    uint8_t contraction; // of floating-point arithmetic: the Contraction in force
    Loc loc;             // where messages point: the operator, or the callee's name
    Loc first, last;     // its first and last token
    // Bare, unless this is an lvalue; then it also tells the space, volatility and alignment.
    const Type *type;
    union {
        uint64_t integer;
        Int128 large;
        double floating;
        Decl *decl;
        Expr *operand;
        struct {
            Expr *left, *right;
        };
        struct {
            Decl *variable;
            int64_t offset; // in bytes
        } address;
        struct {
            const char *bytes;
            size_t length; // with the final NUL
        } string;
        struct {
            AggregateEntry *entries; // by rising index
            size_t count;
        } aggregate;
        struct {
            Expr **items;
            size_t count;
        } list;
        struct {
            Expr *base;
            uint32_t index; // in the base's tag
        } member;
        struct {
            Expr *base;
            // Four bits for each lane of the result, the first lowest. Lane 3 of a 3-lane base
            // (from .hi and .odd) is undefined when read and ignored when written.
            uint64_t lanes;
        } swizzle;
        struct {
            Stmt *body;
            Expr *result;
        } statements;
        Conditional *conditional;
        Call *call;
        Function *block;
    };
};

_Static_assert(sizeof(Expr) <= 40, "large units hold hundreds of thousands of these");

// The value of an EXPR_INTEGER or EXPR_LARGE_INTEGER.
static inline Int128 expr_int128(const Expr *e) {
    return e->kind == EXPR_LARGE_INTEGER ? e->large
                                         : int128_extend(e->integer, type_is_signed(e->type));
}

// The bit-field that `e` names, or NULL.
static inline const Member *expr_bit_field(const Expr *e) {
    if (e->kind != EXPR_MEMBER) return NULL;
    const Member *member = &e->member.base->type->tag->members[e->member.index];
    return member->is_bit_field ? member : NULL;
}

static inline unsigned swizzle_lane(uint64_t lanes, unsigned index) {
    return (lanes >> (4 * index)) & 15;
}

typedef enum {
    STMT_EXPRESSION,  // `expr`
    STMT_DECLARATION, // `decl`: a variable in a function, of any storage

    STMT_IF,       // `branch`
    STMT_LOOP,     // `loop`; a for loop's first clause is a statement before it
    STMT_SWITCH,   // `selection`
    STMT_LABEL,    // `label`: marks a place, for goto, case or default; it has no sub-statement
    STMT_GOTO,     // `label`
    STMT_ASSEMBLY, // `assembly`
    STMT_BREAK,
    STMT_CONTINUE,
    STMT_RETURN, // `expr`, or NULL; it may be a void expression
} StmtKind;

typedef struct Label {
    Ident *name; // NULL for case and default
    Loc loc;
    bool is_defined;
    uint64_t value;     // of a case, extended like an EXPR_INTEGER
    uint64_t high_half; // the rest of it, as a 128-bit number
    struct Label *next; // the switch's next case
    void *lowered;      // codegen's
} Label;

static inline Int128 label_int128(const Label *label) {
    return (Int128){label->value, label->high_half};
}

// Other values are the number of times to unroll.
enum { UNROLL_UNSPECIFIED = 0, UNROLL_NEVER = 1, UNROLL_ENABLE = -1 };

typedef struct {
    Expr *condition, *step; // either may be NULL
    Stmt *body;
    bool tests_first; // false for do-while
    int32_t unroll;
} Loop;

typedef struct {
    Expr *value; // promoted
    Stmt *body;
    Label *cases; // in source order
    Label *default_label;
    uint32_t case_count;
    bool is_on_enum;
} Switch;

typedef struct {
    Ident *name;            // in brackets before the constraint, or NULL
    const char *constraint; // as written; that of an output starts with = or +
    Expr *value;            // an output's is an lvalue
} AssemblyOperand;

// GNU's asm statement. Its text refers to the operands by their index.
typedef struct {
    const char *text;
    AssemblyOperand *operands; // the outputs, then the inputs
    uint32_t output_count, count;
    bool is_volatile; // written so, or without outputs
    bool is_basic;    // has no colon, so that % in the text is an ordinary character
    bool clobbers_memory;
} Assembly;

// The output that an input shares its place with, as in "0"(x); or -1.
static inline int assembly_tied_output(const AssemblyOperand *input) {
    const char *digit = input->constraint;
    if (*digit < '0' || *digit > '9') return -1;
    return digit[1] >= '0' && digit[1] <= '9' ? (*digit - '0') * 10 + (digit[1] - '0')
                                              : *digit - '0';
}

// A sub-statement is the head of a list, linked by `next`, and NULL if it is empty.
struct Stmt {
    uint8_t kind; // a StmtKind
    Loc loc;
    Stmt *next;
    union {
        Expr *expr;
        Decl *decl;
        struct {
            Expr *condition;
            Stmt *then, *otherwise;
        } branch;
        Loop *loop;
        Switch *selection;
        Label *label;
        Assembly *assembly;
    };
};

typedef enum {
    DECL_VARIABLE,
    DECL_FUNCTION,
    DECL_TYPEDEF,
    DECL_ENUMERATOR,
    DECL_BUILTIN_FUNCTION,
} DeclKind;

typedef enum {
    STORAGE_AUTOMATIC, // private variables
    STORAGE_PARAMETER,
    STORAGE_CAPTURE, // a block's copy of the variable `captured` or, of an array, its address
    STORAGE_STATIC,  // in the global, constant or local space, wherever it is declared
} Storage;

// All declarations of one variable or function share one Decl.
struct Decl {
    uint8_t kind;         // a DeclKind
    uint8_t storage;      // a Storage
    bool is_external : 1; // has external linkage
    bool is_defined : 1;  // if not, it is imported
    bool is_used : 1;
    bool is_size_type : 1; // spelled with size_t or its kin
    bool is_builtin : 1;
    bool is_weak : 1;     // of a variable: a link may put another definition in its place
    bool is_stand_in : 1; // made up after an error, so that it is reported once
    bool is_constant : 1; // never changes, and `initializer` is in constant form
    bool is_marked_unused : 1, is_deprecated : 1, needs_use : 1; // by attributes
    bool is_array_parameter : 1;
    Loc loc;
    Ident *name; // may be NULL
    const Type *type;
    const Decl *typedef_decl; // in its specifiers, or NULL; for messages
    uint32_t alignment;       // what `aligned` asked for, or 0; see decl_alignment
    uint32_t scope;           // sema's: the depth of the innermost scope that declares it
    uint32_t array_bound;     // of a parameter that was declared as an array
    uint8_t read_count;       // lint's: how often the source reads it; it sticks at 255
    union {
        // Of a variable. A sampler with a constant initialiser is replaced by it at each use.
        Expr *initializer;
        Decl *captured;
        Ident *spelled_type; // of a parameter: the typedef in its specifiers, or NULL
        Function *function;
        uint64_t value; // of an enumerator
        struct BuiltinName *builtin;
    };
    Function *owner; // the function that declares it, or NULL at program scope
    void *lowered;   // codegen's
};

// The literal that a block expression stands for; NULL if it is not known, which sema refuses.
static inline Function *block_literal_of(const Expr *e) {
    while (e && e->kind == EXPR_VARIABLE) e = e->decl->initializer;
    return e && e->kind == EXPR_BLOCK ? e->block : NULL;
}

static inline unsigned decl_alignment(const Decl *decl) {
    return MAX(decl->alignment, type_alignment(decl->type));
}

typedef struct {
    uint32_t required_size[3], size_hint[3]; // zeros if absent
    uint32_t sub_group_size;                 // intel_reqd_sub_group_size, or 0
    const Type *vector_type_hint;            // or NULL
    const char *unknown; // those that oclcc ignores, such as "a(8,1) b"; or NULL
} KernelAttributes;

typedef struct Callee {
    Function *function;
    Loc loc;
    bool is_enqueued; // a block that runs as a kernel of its own
    struct Callee *next;
} Callee;

struct Function {
    Decl *decl; // nameless for a block literal
    Decl **parameters;
    Stmt *body; // NULL if it is empty or, with decl->is_defined false, absent
    Loc end;    // the closing brace
    bool is_kernel, is_overloadable, is_block;
    bool is_inline;            // only a hint
    bool is_inline_definition; // C99 6.7.4: it has a body here, but no other unit may link to it
    bool is_always_inline, is_noinline, is_const, is_pure, is_weak, is_noreturn;
    bool reaches_collective; // calls a barrier or a collective, directly or not
    bool has_labels;         // a goto or a case may jump past declarations
    const char *link_name;   // from __asm__("name"), or NULL
    KernelAttributes attributes;
    // Set if this is only a prototype that repeats a built-in: calls to it call that instead.
    const BuiltinOverload *builtin;
    Callee *callees; // each once
    LIST(Decl *) captures;
    LIST(Expr *) assumptions; // the conditions of __builtin_assume in its outermost block
    Function *parent;         // of a block literal; NULL at program scope

    // Sema's own.
    Function *next_overload, *last_caller;
    struct OverloadSet *overloads; // of the first function with a name, once it has a second
    struct BuiltinName *namesake;  // the built-in function with the same name, or NULL
    // GNU's rules for `inline`: whether they hold, and what its declarations have said.
    bool is_gnu_inline, was_plain_inline, is_now_extern_inline;
    uint8_t visit_state;
};

typedef struct {
    Context *cx;
    Types types;
    struct Builtins *builtins; // those that its calls refer to

    LIST(Function *) functions;   // in the order of their first declarations, with block literals
    LIST(Decl *) variables;       // those at program scope
    Table functions_by_link_name; // filled when a prototype is first resolved
    bool has_mismatched_builtin_call; // a pointer of the wrong type went to a built-in
} Unit;

#endif
