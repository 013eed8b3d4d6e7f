// The rules for broadcasts and barriers; docs/broadcasts.md explains each.
#ifndef OCLCC_ANALYSIS_CHECKS_H
#define OCLCC_ANALYSIS_CHECKS_H

#include "analysis/findings.h"

// The slice has been through all its steps.
void analysis_check_slice(Slice *slice, Findings *findings);

#endif
