// What the code that writes built-in calls may ask of the SPIR-V writer. Types, constants and
// variables are declared on first use, so these may be called in any order, even in the arguments
// of SPIRV_EMIT. New IR types and constants may be made at any time.
#ifndef OCLCC_SPIRV_WRITER_H
#define OCLCC_SPIRV_WRITER_H

#include "ir/ir.h"
#include "spirv_format/extensions.h"
#include "spirv_format/words.h"

#include <spirv/unified1/OpenCL.std.h>

typedef struct SpirvWriter SpirvWriter;

// Writes one IR_BUILTIN, with no new block. Returns the id of its value, which may be an operand's
// or a constant's; or 0 if it has none, or after an error.
SpvId spirv_write_builtin(SpirvWriter *w, const IrValue *call);

IrModule *spirv_module(const SpirvWriter *w);

// These also require the capabilities that the type needs. For half that is Float16, but for a
// pointer to half only Float16Buffer.
SpvId spirv_type(SpirvWriter *w, const IrType *type);
SpvId spirv_sampled_image_type(SpirvWriter *w, const IrType *image);

// Of an operand or any constant.
SpvId spirv_value(SpirvWriter *w, const IrValue *value);
SpvId spirv_constant(SpirvWriter *w, const IrType *type, uint64_t bits); // in every lane
SpvId spirv_constant_32(SpirvWriter *w, uint32_t value);

// Loads a built-in input variable, and lists it in the interface of each kernel that gets here.
// One variable always has the same type.
SpvId spirv_load_input(SpirvWriter *w, SpvBuiltIn input, const IrType *type);
// A pointer to new private memory.
SpvId spirv_temporary(SpirvWriter *w, const IrType *type);

// These append to the current block. The first two return the new result's id.
SpvId spirv_emit(SpirvWriter *w, SpvOp op, SpvId type, const uint32_t *operands, size_t count);
SpvId spirv_emit_extended(SpirvWriter *w, enum OpenCLstd_Entrypoints instruction, SpvId type,
                          const uint32_t *operands, size_t count);
void spirv_emit_void(SpirvWriter *w, SpvOp op, const uint32_t *operands, size_t count);
// `words` are the target, the decoration and its operands.
void spirv_decorate(SpirvWriter *w, const uint32_t *words, size_t count);

// Expands to an array and its length. C does not fix the order in which the words are evaluated:
// so that every build writes the same module, let at most one of them declare or emit anything.
// The id of an operand of the call never does.
#define SPIRV_WORDS(...)                                                                           \
    (const uint32_t[]){__VA_ARGS__}, sizeof((const uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)
#define SPIRV_EMIT(w, op, type, ...) spirv_emit(w, op, type, SPIRV_WORDS(__VA_ARGS__))
#define SPIRV_EMIT_VOID(w, op, ...) spirv_emit_void(w, op, SPIRV_WORDS(__VA_ARGS__))
#define SPIRV_DECORATE(w, ...) spirv_decorate(w, SPIRV_WORDS(__VA_ARGS__))

// The scalar `value` in each lane of `type`; for a scalar type, `value` itself.
SpvId spirv_splat(SpirvWriter *w, const IrType *type, SpvId value);

// Declares a capability. Its version or extension is the caller's to require.
void spirv_capability(SpirvWriter *w, SpvCapability capability);

// A feature is core from `version` on (0: never) and otherwise needs `extension`, if there is one.
// If the target has it, this records the use and returns true; the module then declares the
// version if the target allows it, and else the extension.
// This is for what the module can do without, so an extension counts only if --spirv-ext names it.
bool spirv_try(SpirvWriter *w, unsigned version, SpirvExtension extension);
// Like spirv_try, but any extension counts that --spirv-ext does not forbid, and a lack is an error
// at the current instruction: "'name' needs ...", with the option that would allow it.
bool spirv_require(SpirvWriter *w, unsigned version, SpirvExtension extension, const char *name);

#endif
