#include "layer/draft.h"

// The messages are the draft's, which the application has had.
static Binary *compile_again(Binary *draft, cl_device_id device, JobRunner run) {
    oclcc_result *result;
    oclcc_status status = layer_unit_compile_again(draft->unit, device, 0, run, NULL, &result);
    if (status == OCLCC_SUCCESS) return layer_binary_create(result, &draft, 1);
    oclcc_result_destroy(result);
    return NULL;
}

void layer_draft_finish(Binary **object, cl_device_id device) {
    Binary *finished = (*object)->is_draft ? compile_again(*object, device, oclcc_compile) : NULL;
    if (!finished) return;
    layer_binary_release(*object);
    *object = finished;
}

Binary *layer_draft_build(Binary *draft, cl_device_id device) {
    return compile_again(draft, device, oclcc_build);
}
