// The names and the linkage of functions and variables.
#include "spirv/state.h"

void spirv_link(SpirvWriter *w, SpvId target, const char *name, SpvLinkageType linkage) {
    spirv_capability(w, SpvCapabilityLinkage);
    spirv_append_text(w, &w->sections[SECTION_DECORATIONS], SpvOpDecorate,
                      SPIRV_WORDS(target, SpvDecorationLinkageAttributes), name,
                      SPIRV_WORDS(linkage));
}

// SPIR-V has no weak linkage, so a string tells oclcc's linker.
void spirv_export(SpirvWriter *w, SpvId target, const char *name, bool is_weak) {
    spirv_link(w, target, name, SpvLinkageTypeExport);
    if (is_weak) spirv_string(w, ARENA_JOIN(&w->cx->arena, "oclcc.weak.", name));
}

// A kernel is exported only for other units to call.
bool spirv_is_exported(const SpirvWriter *w, const IrFunction *function) {
    return function->linkage == LINKAGE_EXPORT && w->cx->config->export_functions &&
           function->source && !function->source->is_block;
}

// Whether a driver's optimiser may take it for a built-in or for a function of the C library.
static bool may_be_known(const char *name) {
    static const char prefixes[][4] = {"_Z", "__", "mem", "str"};
    static const char stems[] =
        " abs acos acosh asin asinh atan atan2 atanh atof atoi atol bcmp bcopy bzero cabs calloc"
        " cbrt ceil copysign cos cosh erf exp exp10 exp2 expm1 fabs fdim ffs floor fls fma fmax"
        " fmin fmod free frexp htonl htons hypot ilogb isascii isdigit labs ldexp llabs log log10"
        " log1p log2 logb malloc modf nan nearbyint nextafter ntohl ntohs pow print putchar puts"
        " realloc remainder remquo rint round roundeven scalbn sin sincos sinh snprint sprint sqrt"
        " tan tanh tgamma toascii trunc ";
    for (size_t i = 0; i < COUNT_OF(prefixes); i++)
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0) return true;
    for (const char *stem = stems + 1; *stem;) {
        size_t length = strcspn(stem, " ");
        if (strncmp(name, stem, length) == 0 && !name[length + strspn(name + length, "fl")])
            return true;
        stem += length + 1;
    }
    return false;
}

// Drivers go by names: PoCL would compute a call of the source's own `sqrtf` by itself. But Mesa
// finds a library's functions by their names, so in an object they stay plain where they can.
static bool has_plain_name(const SpirvWriter *w, const FunctionRecord *record) {
    const IrFunction *function = record->function;
    if (!function->block_count || spirv_is_exported(w, function)) return true;
    if (function->is_kernel) return !record->is_called;
    return w->cx->config->export_functions && !may_be_known(function->name);
}

void spirv_name_function(SpirvWriter *w, const FunctionRecord *record) {
    const IrFunction *function = record->function;
    const char *name = function->name;
    spirv_name(w, record->id,
               has_plain_name(w, record) ? name : ARENA_JOIN(&w->cx->scratch, name, ".body"));
    if (!function->block_count) spirv_link(w, record->id, name, SpvLinkageTypeImport);
    if (!spirv_is_exported(w, function)) return;
    spirv_export(w, record->id, name, function->is_weak);
    if (record->exports_contraction_off)
        spirv_string(w, ARENA_JOIN(&w->cx->scratch, "oclcc.contraction_off.", name));
}
