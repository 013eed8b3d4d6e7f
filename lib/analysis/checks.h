// The rules for broadcasts and barriers; docs/broadcasts.md explains each.
#ifndef OCLCC_ANALYSIS_CHECKS_H
#define OCLCC_ANALYSIS_CHECKS_H

#include "analysis/findings.h"
#include "analysis/slice.h"

// The slice has been through all its steps. A slice for any launch is checked for ids and
// dimensions, and the others for divergence. Returns whether there is any divergence.
bool analysis_check_slice(Slice *slice, Findings *findings);

#endif
