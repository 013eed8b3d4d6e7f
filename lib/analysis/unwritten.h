// Private arrays and structs that are read, though nothing gives them a value. The front end's
// -Wuninitialized follows only variables that are used whole.
#ifndef OCLCC_ANALYSIS_UNWRITTEN_H
#define OCLCC_ANALYSIS_UNWRITTEN_H

#include "analysis/findings.h"

void analysis_find_unwritten(const IrFunction *function, Findings *findings);

#endif
