// The writer's state, and what its parts ask of each other.
#ifndef OCLCC_SPIRV_STATE_H
#define OCLCC_SPIRV_STATE_H

#include "spirv/writer.h"

typedef LIST(uint32_t) Words;

// In the order of a module.
typedef enum {
    SECTION_PREAMBLE, // from the capabilities to the memory model
    SECTION_ENTRY_POINTS,
    SECTION_EXECUTION_MODES,
    SECTION_SOURCE,
    SECTION_NAMES,
    SECTION_DECORATIONS,
    SECTION_DECLARATIONS, // types, constants and variables
    SECTION_CODE,
    SECTION_COUNT,
} Section;

typedef struct {
    SpvId id;
    SpvId value_id;      // the same, once the capabilities for values of the type are declared
    SpvId input_pointer; // to this type
    SpvId sampled_image;
    uint16_t nesting; // of structs
    bool is_being_declared;
    bool holds_odd_null; // in a member or an element
} TypeRecord;

typedef struct {
    SpvId id;
    bool is_specialized; // is, or holds, an OpSpecConstantOp
} ConstantRecord;

// A node in the graph of what each kernel reaches.
typedef enum { USE_FUNCTION, USE_GLOBAL } UseKind;

typedef struct SpirvUse {
    uint8_t kind;     // a UseKind
    bool is_complete; // `uses` is known
    uint32_t word;    // a variable's id
    uint32_t visit;
    uint32_t count;
    struct SpirvUse **uses;
} SpirvUse;

typedef LIST(SpirvUse *) UseList;

typedef struct {
    SpirvUse use;
    const IrGlobal *global;
    uint32_t next_use; // while the variables in its initialiser are being declared
} GlobalRecord;

typedef struct {
    SpvBuiltIn input;
    SpvId id;
} InputRecord;

enum { MAX_INPUTS = 22 }; // OpenCL has no more

typedef struct FunctionRecord {
    SpirvUse use;
    const IrFunction *function;
    SpvId id;
    SpvId entry_point; // the function or its wrapper
    struct FunctionRecord **callees;
    uint32_t callee_count;
    const struct FunctionRecord *latest_caller;
    uint64_t inputs; // that it reaches: a bit for each of the writer's
    uint64_t flows;  // see contraction.c
    bool *is_held;   // by value id, or NULL; see held_loads.c
    bool has_barrier, is_result_held;
    bool is_reached, is_called;
    bool needs_contraction_off;    // as a kernel
    bool exports_contraction_off;  // to kernels in other modules
    bool is_under_contraction_off; // so it must spell out what may be fused
    bool is_shared;                // the driver is asked not to inline it
} FunctionRecord;

// A phi's operands may not have ids until its function ends.
typedef struct {
    const IrValue *phi;
    const IrBlock *block;
    size_t position; // of its first operand in the code
} PendingPhi;

typedef struct DebugState DebugState;

struct SpirvWriter {
    Context *cx;
    IrModule *module;
    Words sections[SECTION_COUNT];
    SpvId bound;
    Loc loc; // for errors

    unsigned version;
    Words capabilities;
    LIST(SpirvExtension) extensions;
    SpvId opencl_import, debug_import;
    bool declares_half, has_products, has_imports;

    // By the ids in the IR.
    LIST(TypeRecord) types;
    LIST(ConstantRecord) constants;
    LIST(GlobalRecord *) globals;
    FunctionRecord *functions;

    LIST(FunctionRecord *) order; // the functions to write, callees first
    LIST(const IrType *) forward_pointers;
    Table zeros; // constant variables that IR_CLEAR copies from
    uint32_t variable_count;
    LIST(InputRecord) inputs;
    SpvId first_input; // they have consecutive ids
    uint32_t visit;
    DebugState *debug; // NULL without -g

    // Of the current function.
    FunctionRecord *current;
    bool writes_mad;   // for IR_FLOAT_MULTIPLY_ADD
    SpvId *values;     // by value id
    SpvId first_label; // blocks have consecutive labels
    SpvId *end_labels; // by block id: the label under which its terminator stands
    bool *is_merge;    // by block id: a loop has named it as its merge block
    UseList uses;
    Words temporaries;
    LIST(PendingPhi) phis;
};

// words.c

static inline SpvId spirv_new_id(SpirvWriter *w) { return w->bound++; }

// Appends an instruction with room for `count` operands, and returns that room. Nothing else may
// be added to the section until it is filled.
static inline uint32_t *spirv_reserve(SpirvWriter *w, Section section, SpvOp op, size_t count) {
    Words *words = &w->sections[section];
    LIST_RESERVE(w->cx, words, count + 1);
    uint32_t *start = words->items + words->count;
    words->count += count + 1;
    start[0] = spirv_format_first_word(op, count + 1);
    return start + 1;
}

void spirv_append(SpirvWriter *w, Section section, SpvOp op, const uint32_t *operands,
                  size_t count);
#define SPIRV_APPEND(w, section, op, ...) spirv_append(w, section, op, SPIRV_WORDS(__VA_ARGS__))

// A type or constant. `type` is 0 for a type.
SpvId spirv_declare(SpirvWriter *w, SpvOp op, SpvId type, const uint32_t *operands, size_t count);
#define SPIRV_DECLARE(w, op, type, ...) spirv_declare(w, op, type, SPIRV_WORDS(__VA_ARGS__))

// An instruction with a string between two runs of words.
void spirv_append_text(SpirvWriter *w, Words *words, SpvOp op, const uint32_t *before,
                       size_t before_count, const char *text, const uint32_t *after,
                       size_t after_count);
void spirv_name(SpirvWriter *w, SpvId target, const char *name);
SpvId spirv_string(SpirvWriter *w, const char *text);

// Unless count <= limit, reports "SPIR-V allows at most LIMIT WHAT" and ends the compilation.
void spirv_check_limit(SpirvWriter *w, size_t count, size_t limit, const char *what);
// For a limit that a driver may or may not have.
void spirv_exceed_limit(SpirvWriter *w, size_t limit, const char *what);

// Extends a list that is indexed by id with zeroed records.
#define SPIRV_COVER(w, list, wanted)                                                               \
    do {                                                                                           \
        size_t missing_ = (wanted) - (list)->count;                                                \
        LIST_RESERVE((w)->cx, list, missing_);                                                     \
        memset((list)->items + (list)->count, 0, missing_ * sizeof *(list)->items);                \
        (list)->count += missing_;                                                                 \
    } while (0)

// calls.c

// The function's type as it is written, which may differ from the IR's.
const IrType *spirv_signature(SpirvWriter *w, const IrFunction *function);
// At the start of the body, gives each parameter the IR's type.
void spirv_receive_parameters(SpirvWriter *w, const IrFunction *function);
void spirv_write_return(SpirvWriter *w, const IrValue *instruction);
SpvId spirv_write_call(SpirvWriter *w, const IrValue *call);

// sharing.c

void spirv_find_shared_functions(SpirvWriter *w);

// names.c

void spirv_link(SpirvWriter *w, SpvId target, const char *name, SpvLinkageType linkage);
void spirv_export(SpirvWriter *w, SpvId target, const char *name, bool is_weak);
bool spirv_is_exported(const SpirvWriter *w, const IrFunction *function);
// Gives it its linkage too.
void spirv_name_function(SpirvWriter *w, const FunctionRecord *record);

// target.c

bool spirv_has_capability(const SpirvWriter *w, SpvCapability capability);

// types.c

SpvStorageClass spirv_storage_class(AddressSpace space);
SpvId spirv_input_pointer_type(SpirvWriter *w, const IrType *type);

// In Mesa, private and local pointers are offsets: 0 is an object's address, and null is all ones.
static inline bool spirv_has_odd_null(const IrType *type) {
    return type->kind == IR_TYPE_POINTER &&
           (type->space == SPACE_PRIVATE || type->space == SPACE_LOCAL);
}

// Whether the type, which has been declared, is or holds such a pointer.
static inline bool spirv_holds_odd_null(const SpirvWriter *w, const IrType *type) {
    return spirv_has_odd_null(type) ||
           (type->id < w->types.count && w->types.items[type->id].holds_odd_null);
}

static inline SpvId spirv_type_id(SpirvWriter *w, const IrType *type) {
    if (LIKELY(type->id < w->types.count && w->types.items[type->id].value_id))
        return w->types.items[type->id].value_id;
    return spirv_type(w, type);
}

// constants.c

// The globals that a constant names must have been declared.
SpvId spirv_declare_constant(SpirvWriter *w, const IrValue *constant);

static inline SpvId spirv_value_id(SpirvWriter *w, const IrValue *value) {
    return ir_is_constant(value) ? spirv_value(w, value) : w->values[value->id];
}

// globals.c

GlobalRecord *spirv_declare_global(SpirvWriter *w, const IrGlobal *global);
// The address of constant memory that holds so many zeros.
SpvId spirv_zeros(SpirvWriter *w, uint64_t size, unsigned alignment);

// reach.c

// Fills `functions` and `order`.
void spirv_find_functions(SpirvWriter *w);
// The current function uses this.
void spirv_use(SpirvWriter *w, SpirvUse *use);
void spirv_begin_uses(SpirvWriter *w);
void spirv_finish_uses(SpirvWriter *w);
// Sets `uses` to all that a function reaches.
void spirv_collect_uses(SpirvWriter *w, FunctionRecord *record);

// contraction.c, fusion.c and held_loads.c

void spirv_decide_contraction(SpirvWriter *w);
bool spirv_gains_by_mad(SpirvWriter *w, const FunctionRecord *record);
void spirv_find_held_loads(SpirvWriter *w);

// function.c, instructions.c and kernels.c

void spirv_write_function(SpirvWriter *w, FunctionRecord *record);
// Anything but a variable, a phi or a terminator. Returns its value's id, or 0.
SpvId spirv_write_instruction(SpirvWriter *w, const IrValue *instruction);
void spirv_write_entry_point(SpirvWriter *w, FunctionRecord *record);

// debug.c

void spirv_debug_start(SpirvWriter *w);
void spirv_debug_function(SpirvWriter *w, const FunctionRecord *record);
void spirv_debug_block(SpirvWriter *w);
void spirv_debug_line(SpirvWriter *w, Loc loc);
// The string that names the main source file, or 0.
SpvId spirv_debug_main_file(const SpirvWriter *w);

#endif
