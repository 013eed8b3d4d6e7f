// -fshare-large-functions. Intel's GPU compiler inlines every call unless a kernel would be huge,
// and its time grows faster than the result. A call costs little beside a body of this size.
#include "spirv/state.h"

// In instructions.
enum { LARGE_FUNCTION = 4096, MOST_IN_ALL_COPIES = 32768 };

static uint64_t size_of(const IrFunction *function) {
    uint64_t size = 0;
    for (uint32_t i = 0; i < function->block_count; i++)
        for (const IrValue *at = function->blocks[i]->first; at; at = at->next) size++;
    return size;
}

void spirv_find_shared_functions(SpirvWriter *w) {
    if (!w->cx->config->shares_large_functions) return;
    // By function id: how often the kernels would hold it, were all but the shared ones inlined.
    uint32_t *copies = ARENA_ARRAY(&w->cx->arena, uint32_t, w->module->functions.count);
    for (size_t i = w->order.count; i-- > 0;) { // callers first
        FunctionRecord *record = w->order.items[i];
        const IrFunction *function = record->function;
        uint64_t size = size_of(function);
        uint32_t count = copies[function->id] + function->is_kernel;
        record->is_shared = !function->is_kernel && count > 1 && size >= LARGE_FUNCTION &&
                            size * count > MOST_IN_ALL_COPIES &&
                            !(function->source && function->source->is_always_inline);
        if (record->is_shared) count = 1;
        for (uint32_t j = 0; j < function->block_count; j++) {
            for (const IrValue *at = function->blocks[j]->first; at; at = at->next) {
                if (at->op != IR_CALL) continue;
                uint32_t *callee = &copies[at->function->id];
                *callee = MIN(*callee + count, MOST_IN_ALL_COPIES);
            }
        }
    }
}
