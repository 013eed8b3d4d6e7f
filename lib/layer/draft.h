// An object keeps all its functions, and optimising the two thousand of a hashcat unit takes
// fifteen times as long as building its kernels. Most objects are then linked alone. So
// clCompileProgram makes a draft, which is not optimised, and the source is compiled again when its
// use is known.
#ifndef OCLCC_LAYER_DRAFT_H
#define OCLCC_LAYER_DRAFT_H

#include "layer/binary.h"

// If *object is a draft, replaces that reference with one to the real object. A draft is a correct
// object too, so it stays if that fails.
void layer_draft_finish(Binary **object, cl_device_id device);
// The executable that linking the draft alone would give, optimised as a whole. It is NULL if there
// is any error, which a real link can then report.
Binary *layer_draft_build(Binary *draft, cl_device_id device);

#endif
