// Tells how widely one value differs, for an editor. The caller makes it the id of a broadcast.
#ifndef OCLCC_ANALYSIS_PROBE_H
#define OCLCC_ANALYSIS_PROBE_H

#include "analysis/launch.h"
#include "ir/ir.h"

typedef struct {
    bool is_reached; // if not, the rest says nothing
    bool is_from_kernel;
    Level level;       // the widest, over all the paths of calls
    const char *cause; // the built-in that it comes from, or NULL
    Loc cause_loc;
} ProbeResult;

// `broadcast` is an overload that only this call has.
ProbeResult analysis_probe(IrModule *module, const BuiltinOverload *broadcast);

#endif
