// What an instruction adds to the driver's work. Drivers expand most mathematical functions in
// place, so a short helper that is full of them is not short.
#include "optimize/optimizer.h"

enum { LONG_FUNCTION_COST = 30 };

#define LONG(name) [OPERATION_##name] = true
static const bool is_long[OPERATION_COUNT] = {
    LONG(ACOS),   LONG(ACOSH),     LONG(ACOSPI),   LONG(ASIN),     LONG(ASINH),  LONG(ASINPI),
    LONG(ATAN),   LONG(ATAN2),     LONG(ATAN2PI),  LONG(ATANH),    LONG(ATANPI), LONG(CBRT),
    LONG(COS),    LONG(COSH),      LONG(COSPI),    LONG(DISTANCE), LONG(ERF),    LONG(ERFC),
    LONG(EXP),    LONG(EXP10),     LONG(EXP2),     LONG(EXPM1),    LONG(FMOD),   LONG(HYPOT),
    LONG(LENGTH), LONG(LGAMMA),    LONG(LGAMMA_R), LONG(LOG),      LONG(LOG10),  LONG(LOG1P),
    LONG(LOG2),   LONG(NORMALIZE), LONG(POW),      LONG(POWN),     LONG(POWR),   LONG(REMAINDER),
    LONG(REMQUO), LONG(ROOTN),     LONG(SIN),      LONG(SINCOS),   LONG(SINH),   LONG(SINPI),
    LONG(TAN),    LONG(TANH),      LONG(TANPI),    LONG(TGAMMA),
};

uint32_t optimize_cost(const IrValue *instruction) {
    if (instruction->op != IR_BUILTIN || !is_long[instruction->overload->operation]) return 1;
    bool is_lanewise = builtin_has_any(instruction->overload, EFFECT_LANEWISE);
    return LONG_FUNCTION_COST * (is_lanewise ? instruction->type->lanes : 1);
}
