// What the files of lib/sanitize share.
//
// Beside each pointer, the checked code computes where it points within its object. For
//
//     int get(int *cells, int i) { return cells[i]; }
//
// that gives
//
//     int get(int *cells, int i, REPORTED, size_t offset, size_t size) {
//         offset += 4 * i;
//         if (offset + 4 > size) { report(...); return 0; }
//         return cells[i];
//     }
//
// A kernel or an exported function keeps its name for a wrapper, which supplies the new arguments.
#ifndef OCLCC_SANITIZE_INTERNAL_H
#define OCLCC_SANITIZE_INTERNAL_H

#include "ir/edit.h"
#include "sanitize/sanitize.h"
#include "source/source.h"

// Where a pointer came from. `offset` and `size` count bytes, and have the type size_t.
typedef struct {
    IrValue *offset;
    IrValue *size; // all ones if the object is not known
    IrValue *base; // 32 bits: the object's place among the kernel's local memory, or NOT_LOCAL
} Origin;

// Past all local memory, however much is added to it.
enum { NOT_LOCAL = 1 << 30, LOCAL_ALIGNMENT = 16 };

// What every checked function passes to those that it calls. A module may need only some.
typedef enum {
    SHARED_REPORTED, // a bit for each place that has been reported
    SHARED_RACES,    // the work-item's Races, as in lib/device/sanitize.cl
    SHARED_POINTERS, // the origins of the pointers that it has stored in memory
    SHARED_COUNT,
} SharedValue;

// lib/device/sanitize.cl has the same values.
typedef enum { ACCESS_READS = 1, ACCESS_UPDATES, ACCESS_WRITES } AccessKind;

// One stretch of memory that an instruction touches.
typedef struct {
    AccessKind kind; // ACCESS_UPDATES is atomic
    uint32_t operand;
    IrValue *skip, *size; // in bytes from the pointer
    uint64_t alignment;   // of both of them together with the pointer
} MemoryAccess;

enum { MAX_ACCESSES = 2, ALL_LANES = UINT16_MAX };

typedef struct {
    Context *cx;
    IrModule *module;
    Builtins *builtins;
    IrBuilder b;
    const IrType *word; // 32 bits
    unsigned name_count;

    // The module.
    size_t function_count;     // before the checks added any
    size_t first_broadcast;    // the functions from here to `function_count` check broadcasts
    IrFunction **bodies;       // by id: the function that has the code, or NULL for an import
    const IrType **signatures; // by id: the type before the checks
    const IrType *shared_types[SHARED_COUNT]; // NULL for those that are not needed
    IrGlobal *reported;
    LIST(struct Reporter) reporters;
    Table reporters_by_key;
    uint32_t *local_bases;   // by the id of a global
    uint32_t first_own_base; // past the variables of the kernels that others call
    bool has_local_atomics;
    LIST(Place) race_sites;
    IrFunction *race_note;

    // The function being checked.
    IrValue *shared[SHARED_COUNT];
    Origin *origins; // by the id of an instruction
    Origin *parameter_origins;
    IrValue **result_origin; // the parameters through which a pointer's origin is returned
    uint16_t *used_lanes;    // by the id of a vector
} Sanitizer;

static inline IrValue *size_value(Sanitizer *s, uint64_t value) {
    return ir_constant(s->module, s->module->size_type, value);
}

static inline IrValue *word_value(Sanitizer *s, uint64_t value) {
    return ir_constant(s->module, s->word, value);
}

static inline IrValue *resized(Sanitizer *s, IrValue *integer, const IrType *type) {
    return ir_convert(&s->b, type->bits < integer->type->bits ? IR_TRUNCATE : IR_ZERO_EXTEND,
                      integer, type);
}

static inline bool is_pointer(const IrValue *value) { return value->type->kind == IR_TYPE_POINTER; }

#define SANITIZE_CALL(s, name, ...)                                                                \
    sanitize_call(s, name, (IrValue *[]){__VA_ARGS__},                                             \
                  sizeof((IrValue *[]){__VA_ARGS__}) / sizeof(IrValue *))

// calls.c
// Calls a function of lib/device/sanitize.cl, and converts integers to its parameters' widths.
IrValue *sanitize_call(Sanitizer *s, const char *name, IrValue **arguments, size_t count);
// Calls a built-in that gives an integer. It takes `argument`, of type `type`, or nothing.
IrValue *sanitize_builtin(Sanitizer *s, const char *name, const Type *type, IrValue *argument);
IrValue *sanitize_query(Sanitizer *s, const char *name, unsigned dimension);
const char *sanitize_name(Sanitizer *s, const char *stem); // unique in the module
// Starts a block that runs if `condition` holds. To end it, start the block that this gives.
IrBlock *sanitize_if(Sanitizer *s, IrValue *condition);

// message.c: a call of printf being put together.
enum { MAX_MESSAGE_NUMBERS = 14 };

typedef struct {
    Buffer format;
    unsigned count;
    IrValue *arguments[1 + MAX_MESSAGE_NUMBERS];
    const Type *types[1 + MAX_MESSAGE_NUMBERS];
} Message;

void sanitize_add_text(Sanitizer *s, Message *message, const char *text);
// Several numbers go in parentheses.
void sanitize_add_numbers(Sanitizer *s, Message *message, const char *before,
                          IrValue *const *numbers, unsigned count);
void sanitize_add_signed(Sanitizer *s, Message *message, const char *before, IrValue *number);
void sanitize_add_place(Sanitizer *s, Message *message, Loc loc); // "FILE:LINE:COLUMN: "
void sanitize_print(Sanitizer *s, Message *message);              // with a newline

// broadcast.c
void sanitize_wrap_broadcasts(Sanitizer *s);

// signature.c
void sanitize_extend_functions(Sanitizer *s);
void sanitize_bind_parameters(Sanitizer *s, const IrFunction *body, const IrType *signature);
// Calls the body of `callee` with these arguments of the source's and their origins. Fills in
// *result if it gives a pointer.
IrValue *sanitize_call_body(Sanitizer *s, const IrFunction *callee, IrValue *const *arguments,
                            const Origin *origins, Origin *result);
void sanitize_return(Sanitizer *s, IrValue *pointer);

// entry.c
void sanitize_define_entry(Sanitizer *s, IrFunction *function);

// origin.c
Origin sanitize_object(Sanitizer *s, IrValue *size, IrValue *base); // `base` may be NULL
Origin sanitize_unknown_object(Sanitizer *s);
Origin sanitize_origin(Sanitizer *s, const IrValue *pointer);
bool sanitize_may_be_local(const IrValue *pointer);
void sanitize_begin_origins(Sanitizer *s, const IrFunction *function);
// Works out the origin of a pointer that `instruction` gives or stores. `value` is its result.
void sanitize_follow(Sanitizer *s, const IrValue *instruction, IrValue *value);
void sanitize_end_origins(Sanitizer *s, const IrFunction *function);

// access.c
// Gives how many accesses there are. The amounts that are not constant are built where `s->b` is;
// with `builds` false they are NULL.
unsigned sanitize_accesses(Sanitizer *s, const IrValue *instruction, bool builds,
                           MemoryAccess accesses[MAX_ACCESSES]);
bool sanitize_is_async_copy(const IrValue *instruction);

// bounds.c
// Whether the access leaves its object; the constant false if it cannot.
IrValue *sanitize_is_outside(Sanitizer *s, Origin origin, const MemoryAccess *access);
// Builds `instruction` with its checks, and gives its value.
IrValue *sanitize_guard(Sanitizer *s, IrValue *instruction);
// For a struct that is passed or returned in place: `pointer`, or a spare one if that is outside.
IrValue *sanitize_guard_argument(Sanitizer *s, IrValue *pointer, AccessKind kind);

// loops.c
void sanitize_keep_loops_rolled(Sanitizer *s, const IrFunction *function);

// race.c
typedef struct {
    uint32_t size;  // of the local variables, in the order of `local_bases`
    unsigned shift; // a cell watches 1 << shift bytes
    bool uses_local_memory, uses_sub_groups;
    const IrFunction *import; // one that it calls, or NULL
} LocalUse;

bool sanitize_prepare_races(Sanitizer *s); // false if no kernel has local memory
LocalUse sanitize_local_use(Sanitizer *s, const IrFunction *kernel);
void sanitize_find_used_lanes(Sanitizer *s, const IrFunction *function);
// Builds `instruction`, which has these accesses, with what the race check needs around it.
IrValue *sanitize_watch(Sanitizer *s, IrValue *instruction, const MemoryAccess *accesses,
                        unsigned count);

// report.c
typedef struct {
    IrValue *offset, *size; // of what the access leaves: its object, or an array within that
    IrValue *length;        // of the access
    IrValue *unit;          // the size of an element
} Overrun;

void sanitize_report_overrun(Sanitizer *s, AccessKind kind, Overrun overrun);
// `other` is the cell that the access conflicts with.
void sanitize_report_race(Sanitizer *s, AccessKind kind, IrValue *offset, IrValue *other);
void sanitize_report_no_room(Sanitizer *s, const IrFunction *kernel, IrValue *needed,
                             IrValue *available);
void sanitize_define_reporters(Sanitizer *s);

#endif
