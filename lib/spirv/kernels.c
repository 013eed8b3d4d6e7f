// Entry points: their interfaces, execution modes and argument information.
#include "ir/argument.h"
#include "spirv/state.h"

#define ADD_MODE(w, ...) SPIRV_APPEND(w, SECTION_EXECUTION_MODES, SpvOpExecutionMode, __VA_ARGS__)

static uint32_t encode_vector_type_hint(const Type *type) {
    static const uint8_t codes[TYPE_BASIC_COUNT] = {
        [TYPE_SHORT] = 1, [TYPE_USHORT] = 1, [TYPE_INT] = 2,   [TYPE_UINT] = 2,   [TYPE_LONG] = 3,
        [TYPE_ULONG] = 3, [TYPE_HALF] = 4,   [TYPE_FLOAT] = 5, [TYPE_DOUBLE] = 6,
    };
    uint32_t lanes = type->kind == TYPE_VECTOR ? type->lanes : 0;
    return lanes << 16 | codes[type_lane(type)->kind];
}

static void write_attributes(SpirvWriter *w, SpvId kernel, const KernelAttributes *attributes) {
    const uint32_t *size = attributes->required_size, *hint = attributes->size_hint;
    if (size[0]) ADD_MODE(w, kernel, SpvExecutionModeLocalSize, size[0], size[1], size[2]);
    if (hint[0]) ADD_MODE(w, kernel, SpvExecutionModeLocalSizeHint, hint[0], hint[1], hint[2]);
    if (attributes->vector_type_hint)
        ADD_MODE(w, kernel, SpvExecutionModeVecTypeHint,
                 encode_vector_type_hint(attributes->vector_type_hint));
    if (attributes->sub_group_size &&
        spirv_require(w, SPIRV_1_1, SPIRV_NO_EXTENSION, "intel_reqd_sub_group_size")) {
        spirv_capability(w, SpvCapabilitySubgroupDispatch);
        ADD_MODE(w, kernel, SpvExecutionModeSubgroupSize, attributes->sub_group_size);
    }
}

// Mesa and llvm-spirv look for "PREFIX.KERNEL.FIRST,SECOND,".
static void write_argument_info(SpirvWriter *w, const IrFunction *kernel) {
    Context *cx = w->cx;
    Buffer types = {0}, qualifiers = {0};
    buffer_append_string(cx, &types, ARENA_JOIN(&cx->arena, "kernel_arg_type.", kernel->name, "."));
    buffer_append_string(cx, &qualifiers,
                         ARENA_JOIN(&cx->arena, "kernel_arg_type_qual.", kernel->name, "."));
    for (size_t i = 0; i < kernel->type->count; i++) {
        const Decl *parameter = kernel->parameters[i].decl;
        buffer_append_string(cx, &types, argument_type_name(cx, parameter));
        LIST_PUSH(cx, &types, ',');
        buffer_append_string(cx, &qualifiers, argument_qualifier_words(parameter));
        LIST_PUSH(cx, &qualifiers, ',');
    }
    spirv_string(w, buffer_finish(cx, &types));
    spirv_string(w, buffer_finish(cx, &qualifiers));
}

// From SPIR-V 1.4 on, the interface is every variable that the kernel reaches; before, the inputs.
static void write_interface(SpirvWriter *w, FunctionRecord *record) {
    w->uses.count = 0;
    if (w->version >= SPIRV_1_4) spirv_collect_uses(w, record);
    ArenaMark mark = arena_mark(&w->cx->scratch);
    uint32_t *variables = ARENA_ARRAY(&w->cx->scratch, uint32_t, w->inputs.count + w->uses.count);
    size_t count = 0;
    for (size_t i = 0; i < w->inputs.count; i++)
        if (record->inputs >> i & 1) variables[count++] = w->inputs.items[i].id;
    for (size_t i = 0; i < w->uses.count; i++)
        if (w->uses.items[i]->kind == USE_GLOBAL) variables[count++] = w->uses.items[i]->word;
    spirv_append_text(w, &w->sections[SECTION_ENTRY_POINTS], SpvOpEntryPoint,
                      SPIRV_WORDS(SpvExecutionModelKernel, record->entry_point),
                      record->function->name, variables, count);
    arena_rewind(&w->cx->scratch, mark);
}

void spirv_write_entry_point(SpirvWriter *w, FunctionRecord *record) {
    const IrFunction *kernel = record->function;
    w->loc = kernel->loc;
    write_interface(w, record);
    if (record->needs_contraction_off)
        ADD_MODE(w, record->entry_point, SpvExecutionModeContractionOff);
    if (!kernel->source || kernel->source->is_block) return;
    write_attributes(w, record->entry_point, &kernel->source->attributes);
    if (w->cx->config->kernel_arg_info) write_argument_info(w, kernel);
}
