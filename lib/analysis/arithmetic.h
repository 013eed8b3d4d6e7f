// What an instruction makes of the Numbers that it is given.
#ifndef OCLCC_ANALYSIS_ARITHMETIC_H
#define OCLCC_ANALYSIS_ARITHMETIC_H

#include "analysis/number.h"
#include "ir/ir.h"

typedef struct {
    Number number;
    // How widely the ids in the operands can make the result differ. Their bases always count.
    Level id_level;
} Outcome;

// Whether `analysis_arithmetic_apply` understands the instruction, on scalars or on one lane.
bool analysis_arithmetic_knows(const IrValue *instruction);
// `b` is ignored by an instruction with one operand.
Outcome analysis_arithmetic_apply(const Launch *launch, const IrValue *instruction, const Number *a,
                                  const Number *b);

// Of an IR_CONSTANT's or a case's bits.
Number analysis_arithmetic_constant(const IrType *type, uint64_t bits);

#endif
