// The PTX writer's state, and what its files share.
//
// Vectors are split into lanes, and each lane is a PtxValue. An instruction that only moves lanes
// about, or adds a constant to an address, writes no text: it passes changed PtxValues on.
#ifndef OCLCC_PTX_WRITER_H
#define OCLCC_PTX_WRITER_H

#include "builtins/builtins.h"
#include "ptx/items.h"
#include "ptx/ptx.h"
#include "source/diagnostic.h"

// Registers have no type, only a width. Integers of 8 and 16 bits lie in 32, with any upper bits.
typedef enum { PTX_PREDICATE, PTX_16, PTX_32, PTX_64, PTX_BANK_COUNT } PtxBank;

typedef enum {
    PTX_CONSTANT,
    PTX_REGISTER,
    // Addresses, by the name of what they point to.
    PTX_SYMBOL,
    PTX_VARIABLE,
    PTX_PARAMETER,
    PTX_HANDLE, // a kernel's image or sampler
} PtxValueKind;

typedef struct {
    uint8_t kind;              // a PtxValueKind
    uint8_t bank;              // a PtxBank
    bool is_float : 1;         // a constant is spelled as one
    bool is_zero_extended : 1; // of a narrow integer
    bool is_read_only : 1;     // it points to global memory that this launch does not change
    bool is_in_parameter : 1;  // it points into a struct that the kernel takes by value
    uint32_t number;           // of the register, symbol, variable or parameter
    int64_t bits;              // a constant; for the others, an offset that is still to be added
} PtxValue;

// An item of the module, and what it stands for.
typedef struct {
    PtxItem item;
    uint32_t number; // its place in `symbols`
    const IrFunction *function;
    const IrGlobal *global;
    const void *latest_user;
} PtxSymbol;

enum { PTX_SUB_GROUP_SIZE = 32, PTX_SAMPLER_KINDS = 64 };

typedef struct {
    Context *cx;
    IrModule *module;
    LIST(PtxSymbol *) symbols;
    PtxSymbol **functions, **globals; // by id; NULL until used
    PtxSymbol *samplers[PTX_SAMPLER_KINDS], *vprintf, *group_memory;
    LIST(const char *) files; // for -g
    // Local memory starts at address 0. If the program could mistake that for a null pointer, then
    // local addresses get a high bit, which the hardware ignores.
    bool marks_local_addresses;
    // The assembler takes a private variable that needs no memory to lie at address 0. So if that
    // could pass for a null pointer, each variable starts after some padding.
    bool pads_private_variables;
    bool has_null_guard;
    bool uses_sub_groups;           // in what has been written so far
    bool keeps_constants_in_global; // they do not fit in the constant bank
    const char *flush;              // ".ftz" if subnormal floats may be flushed, else ""

    // The item that is being written.
    PtxSymbol *current;
    PtxItems uses;
    Buffer code;
    PtxValue **values; // by value id: its lanes
    uint32_t register_counts[PTX_BANK_COUNT], label_count, variable_count;
    bool is_converged;      // every work-item that has not returned runs this block exactly once
    const IrValue *partner; // a division still to come, whose result an earlier one has found
    PtxValue partners_result;
    Place place;
} PtxWriter;

// text.c. A format takes %s (a string), %u (an unsigned), %v (a PtxValue), %a (a PtxValue as an
// address, with its brackets), %l (a PtxValue pointer and an unsigned count, as a list) and %%.

void ptx_print(PtxWriter *w, const char *format, ...);
void ptx_emit(PtxWriter *w, const char *format, ...); // one instruction
// The same, with a new register as the first operand, which the format leaves out.
PtxValue ptx_compute(PtxWriter *w, PtxBank bank, const char *format, ...);
void ptx_place_label(PtxWriter *w, unsigned label);

static inline unsigned ptx_new_label(PtxWriter *w) { return w->label_count++; }
static inline PtxValue ptx_register(PtxWriter *w, PtxBank bank) {
    return (PtxValue){.kind = PTX_REGISTER, .bank = bank, .number = w->register_counts[bank]++};
}
static inline PtxValue ptx_constant(PtxBank bank, int64_t bits) {
    return (PtxValue){.kind = PTX_CONSTANT, .bank = bank, .bits = bits};
}
static inline unsigned ptx_width(PtxBank bank) { return 8U << bank; } // not of a predicate

// values.c

PtxBank ptx_bank(const IrType *type);                    // of its lanes
const char *ptx_bits_type(PtxBank bank);                 // "pred", "b32" and so on
const char *ptx_integer_type(unsigned width, bool sign); // "s8", "u32" and so on
const char *ptx_float_type(unsigned width);
// For arithmetic in a register: "s32", "u64", "f16" and so on.
const char *ptx_number_type(const IrType *type, bool is_signed);

PtxValue *ptx_define(PtxWriter *w, const IrValue *value); // room for its lanes
// A lane as it is kept, and as an instruction's operand. A scalar stands for every lane.
PtxValue ptx_lane(PtxWriter *w, const IrValue *value, unsigned lane);
PtxValue ptx_operand(PtxWriter *w, const IrValue *value, unsigned lane);
// The same, with a narrow integer extended to 32 bits.
PtxValue ptx_extended(PtxWriter *w, const IrValue *value, unsigned lane, bool is_signed);
PtxValue ptx_extend(PtxWriter *w, PtxValue value, unsigned width, bool is_signed);
PtxValue ptx_settle(PtxWriter *w, PtxValue value); // as a constant or a register, with no offset
PtxValue ptx_copy(PtxWriter *w, PtxValue value);   // in a new register
PtxValue ptx_in_register(PtxWriter *w, PtxValue value);
PtxValue ptx_resize(PtxWriter *w, PtxValue value, PtxBank bank); // cut, or zero-extended
PtxValue ptx_select(PtxWriter *w, PtxValue condition, PtxValue if_true, PtxValue if_false);
PtxValue ptx_is_true(PtxWriter *w, PtxValue number);
PtxValue ptx_truth(PtxWriter *w, PtxValue predicate); // 1 or 0
void ptx_split(PtxWriter *w, PtxValue value, PtxValue halves[2]);
PtxValue ptx_join(PtxWriter *w, PtxValue low, PtxValue high);
// Regroups `bits` bits from parts of one width into parts of another, in 32- or 64-bit registers.
void ptx_repack(PtxWriter *w, const PtxValue *from, unsigned from_width, PtxValue *to,
                unsigned to_width, unsigned bits);

// module.c. An item becomes part of the module when the text of another one names it.

PtxValue ptx_symbol(const PtxSymbol *symbol);
PtxValue ptx_function(PtxWriter *w, const IrFunction *function);
PtxValue ptx_global(PtxWriter *w, const IrGlobal *global);
// An internal item. Its text is `before`, its name and `after`.
PtxSymbol *ptx_add_data(PtxWriter *w, const char *before, const char *name, const char *after);
PtxSymbol *ptx_add_symbol(PtxWriter *w, PtxItemKind kind, const char *name, Linkage linkage);
void ptx_mark_line(PtxWriter *w, Loc loc);

// globals.c

void ptx_write_global(PtxWriter *w, const IrGlobal *global);
// The bytes of a constant, without the zeros at its end.
Buffer ptx_constant_bytes(PtxWriter *w, const IrValue *constant);
const char *ptx_space(const PtxWriter *w, AddressSpace space); // ".global" and so on, or ""

// function.c and control.c

void ptx_write_function(PtxWriter *w, const IrFunction *function);
void ptx_write_call(PtxWriter *w, const IrValue *call);
void ptx_write_return(PtxWriter *w, const IrValue *instruction);
void ptx_write_blocks(PtxWriter *w, const IrFunction *function);

// switch.c

typedef struct {
    uint64_t value;
    unsigned label;
} PtxCase;

void ptx_choose_case(PtxWriter *w, PtxValue value, PtxCase *cases, size_t count,
                     unsigned otherwise);

// memory.c

PtxValue ptx_new_variable(PtxWriter *w, uint64_t size, unsigned alignment);
PtxValue ptx_address(PtxWriter *w, const IrValue *pointer); // for %a
void ptx_load(PtxWriter *w, const char *space, PtxValue address, const IrType *type,
              unsigned alignment, PtxValue *lanes);
void ptx_store(PtxWriter *w, const char *space, PtxValue address, const IrValue *value,
               unsigned alignment);
void ptx_copy_parameter(PtxWriter *w, PtxValue target, PtxValue source, uint64_t size,
                        unsigned alignment);
void ptx_write_memory(PtxWriter *w, const IrValue *instruction);

// address.c

PtxValue ptx_compute_address(PtxWriter *w, const IrValue *instruction);
// Whether it is a loop's pointer to global memory, which stays in the object that it starts in.
bool ptx_is_advancing(const IrValue *value);
PtxValue ptx_mark_local(const PtxWriter *w, PtxValue address);
PtxValue ptx_cast_space(PtxWriter *w, PtxValue pointer, AddressSpace from, AddressSpace to);
PtxValue ptx_inspect_pointer(PtxWriter *w, const IrValue *call);

// instructions.c, divide.c and convert.c

void ptx_write_instruction(PtxWriter *w, const IrValue *instruction);
const char *ptx_flush(const PtxWriter *w, const IrType *type);
PtxValue ptx_divide_integers(PtxWriter *w, const IrValue *instruction, unsigned lane);
PtxValue ptx_divide_floats(PtxWriter *w, const IrValue *instruction, unsigned lane);
PtxValue ptx_convert(PtxWriter *w, const IrValue *instruction, unsigned lane);
PtxValue ptx_convert_builtin(PtxWriter *w, const IrValue *call, unsigned lane);
void ptx_write_bitcast(PtxWriter *w, const IrValue *instruction);
PtxValue ptx_widen_half(PtxWriter *w, PtxValue value);    // to a float; others stay as they are
PtxValue ptx_round_to_half(PtxWriter *w, PtxValue value); // of a float

// funnel.c

// The upper half of the two, shifted left together. The count wraps at their width.
PtxValue ptx_funnel_shift(PtxWriter *w, PtxValue low, PtxValue high, PtxValue count);
// Whether the instruction is such a shift, spelled with two.
bool ptx_join_shifts(PtxWriter *w, const IrValue *sum, unsigned lane, PtxValue *result);

// assembly.c

void ptx_write_assembly(PtxWriter *w, const IrValue *instruction);
void ptx_write_assembly_result(PtxWriter *w, const IrValue *instruction);

// Built-ins. Each of these writes one family, and sets the call's lanes.

void ptx_write_builtin(PtxWriter *w, const IrValue *call);
void ptx_write_number_builtin(PtxWriter *w, const IrValue *call);
void ptx_write_dot(PtxWriter *w, const IrValue *call);
void ptx_write_query(PtxWriter *w, const IrValue *call);
void ptx_write_clock(PtxWriter *w, const IrValue *call);
void ptx_write_fence(PtxWriter *w, const IrValue *call);
void ptx_write_barrier(PtxWriter *w, const IrValue *call);
void ptx_write_atomic(PtxWriter *w, const IrValue *call);
void ptx_write_exchange(PtxWriter *w, const IrValue *call);
void ptx_write_vote(PtxWriter *w, const IrValue *call);
void ptx_write_ballot_bits(PtxWriter *w, const IrValue *call);
void ptx_write_fold(PtxWriter *w, const IrValue *call);
void ptx_write_image_access(PtxWriter *w, const IrValue *call);
void ptx_write_image_query(PtxWriter *w, const IrValue *call);
void ptx_write_printf(PtxWriter *w, const IrValue *call);

bool ptx_is_number_builtin(BuiltinOperation operation);
bool ptx_is_fold(BuiltinOperation operation);
PtxValue ptx_sampler(PtxWriter *w, unsigned flags);

// work_item.c. These give 32 bits.

PtxValue ptx_special(PtxWriter *w, const char *name);  // "laneid" and so on
PtxValue ptx_query(PtxWriter *w, WorkItemQuery query); // one about the work-group or sub-group
PtxValue ptx_local_id(PtxWriter *w, unsigned dimension);

// group.c

// The mask to give a .sync instruction, and the work-items that really take part.
PtxValue ptx_sync_mask(PtxWriter *w, const IrValue *call);
PtxValue ptx_members(PtxWriter *w, PtxValue sync_mask);
// `mode` is "idx", "up", "down" or "bfly".
PtxValue ptx_shuffle(PtxWriter *w, const char *mode, PtxValue value, PtxValue lane, PtxValue mask);
// Local memory with eight bytes for each sub-group. It is free again after the next barrier.
PtxValue ptx_group_memory(PtxWriter *w);

#endif
