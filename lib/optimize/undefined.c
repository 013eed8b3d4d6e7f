// Puts zero in the place of undefined values. To some drivers one undefined byte spoils a whole
// word, although the source reads only the bytes that it wrote: in memory that did no harm.
#include "optimize/optimizer.h"

bool optimize_define_undefined(Optimizer *o) {
    bool has_changed = false;
    for (uint32_t i = 0; i < o->function->block_count; i++) {
        FOR_EACH_INSTRUCTION (at, o->function->blocks[i]) {
            for (uint32_t j = 0; j < at->count; j++) {
                const IrValue *operand = at->operands[j];
                if (operand->op != IR_UNDEFINED || ir_type_is_handle(operand->type)) continue;
                at->operands[j] = ir_null(o->module, operand->type);
                has_changed = true;
            }
        }
    }
    return has_changed;
}
