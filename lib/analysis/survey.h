// What each function does, with all that it calls. This one cheap pass decides which kernels need
// a trial, and which dimensions they seem to use.
#ifndef OCLCC_ANALYSIS_SURVEY_H
#define OCLCC_ANALYSIS_SURVEY_H

#include "analysis/launch.h"
#include "builtins/builtins.h"
#include "ir/ir.h"

// Things that a function does, and that a trial may watch.
enum {
    USES_LOCAL = 1 << 0, // accesses memory of that space
    USES_GLOBAL = 1 << 1,
    USES_GENERIC = 1 << 2,
    USES_INDEX = 1 << 3,         // accesses private or constant memory by a computed index
    USES_BARRIER = 1 << 4,       // or anything else that may order accesses
    USES_GENERIC_LOCAL = 1 << 5, // makes a generic pointer to local memory
    USES_SUB_GROUPS = 1 << 6,
    USES_SUB_GROUP_ID = 1 << 7, // so the work-group has several
    USES_PRIVATE = 1 << 8,      // writes private memory
    USES_ATOMICS = 1 << 9,
};

typedef struct Survey {
    const IrFunction *function; // NULL until it is surveyed
    unsigned uses;
    // Sets of dimensions, a bit for each, in which it asks for these.
    uint8_t local_ids, local_sizes, global_ids;
    bool asks_any_dimension; // for a local id or size, by a variable
    bool is_finished;
    struct Plan *plans;
} Survey;

typedef struct {
    Context *cx;
    Survey *by_function; // by id
    int64_t value_count; // in the functions surveyed so far
} Surveys;

Survey *analysis_survey_of(Surveys *surveys, const IrFunction *function);
// The survey of a call's function; NULL if that is in another unit, or too many calls deep.
Survey *analysis_survey_of_callee(const Surveys *surveys, const IrValue *call);

// The dimensions that the function gives a sign of using within a work-group, a bit for each.
unsigned analysis_survey_dimensions(const Survey *survey);

// The USES_* of an access through this pointer.
unsigned analysis_survey_pointer_use(const IrValue *pointer);
// Whether the instruction, which is no IR_CALL, reads or writes through this operand.
bool analysis_survey_is_access(const IrValue *instruction, uint32_t operand);
// Whether a trial remembers a value of this type in private memory.
static inline bool survey_is_member_type(const IrType *type) {
    return type->kind == IR_TYPE_POINTER || ir_type_lane(type)->kind == IR_TYPE_INT;
}
// Whether a built-in may order accesses, or may be meant to.
bool analysis_survey_is_ordering(const BuiltinOverload *overload);

#endif
