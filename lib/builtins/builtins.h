// Built-in functions, types and constants. They are table rows, looked up when a name is used.
#ifndef OCLCC_BUILTINS_BUILTINS_H
#define OCLCC_BUILTINS_BUILTINS_H

#include "ast/type.h"
#include "builtins/operation.h"

typedef struct Builtins Builtins;

// Functions whose arguments no list of overloads describes; sema checks these itself.
typedef enum {
    FORM_OVERLOADS, // an ordinary one
    FORM_PRINTF,
    FORM_REINTERPRET, // as_type: becomes a cast to BuiltinName.type
    FORM_TO_SPACE,    // to_global and its kin; BuiltinName.value is the AddressSpace
    FORM_READ_PIPE,
    FORM_WRITE_PIPE,
    FORM_RESERVE_READ_PIPE, // also the work_group_ and sub_group_ forms of these four
    FORM_RESERVE_WRITE_PIPE,
    FORM_COMMIT_READ_PIPE,
    FORM_COMMIT_WRITE_PIPE,
    FORM_PIPE_QUERY, // (pipe)
    FORM_ENQUEUE_KERNEL,
    FORM_KERNEL_QUERY,         // (block)
    FORM_KERNEL_NDRANGE_QUERY, // (ndrange_t, block)
} BuiltinForm;

// The parts of a name such as convert_int4_sat_rte. Each is 0 if the name lacks it.
typedef struct {
    uint8_t kind, lanes;
    uint8_t saturates, is_explicit;
    uint8_t rounding; // a BuiltinRounding
    uint8_t scan;     // a BuiltinScan
} NameParts;

typedef struct BuiltinOverload {
    const char *name; // the plain spelling
    const Type *result;
    const Type *const *parameters; // bare; for a special form, the types of the call's arguments
    uint32_t count;
    uint16_t operation; // a BuiltinOperation
    uint8_t effects;    // a set of EFFECT_*
    uint8_t form;       // a BuiltinForm
    uint8_t group;      // a GroupScope; GROUP_NONE if part of a group may make the call
    uint8_t class;      // a BuiltinClass
    uint8_t query;      // a WorkItemQuery
    NameParts parts;
    Requirement requirement;
} BuiltinOverload;

static inline bool builtin_has_any(const BuiltinOverload *overload, unsigned effects) {
    return (overload->effects & effects) != 0;
}

// Touches no memory and has no effect, so an unused call may be dropped.
static inline bool builtin_is_pure(const BuiltinOverload *overload) {
    return !(overload->effects & ~(EFFECT_SPECULATABLE | EFFECT_LANEWISE));
}

static inline bool builtin_is_convergent(const BuiltinOverload *overload) {
    return builtin_has_any(overload, EFFECT_CONVERGENT);
}

typedef enum { BUILTIN_TYPE, BUILTIN_CONSTANT, BUILTIN_FUNCTION } BuiltinKind;

typedef struct BuiltinName {
    BuiltinKind kind;
    BuiltinForm form;
    const char *name;        // the plain spelling
    Requirement requirement; // of the name as a whole: if unmet, so is that of every overload
    // Added after OpenCL C 1.2 or by an extension, so it also has a reserved spelling.
    bool is_late;
    // Under -fcl-names=reserved, the header that would make this spelling visible; else NULL.
    const char *missing_header;
    const Type *type;  // a type itself (an image is read-only), or a constant's
    bool is_size_type; // size_t and its kin
    uint64_t value;
} BuiltinName;

Builtins *builtins_create(Types *types);

// Finds a plain or reserved spelling in any version or extension, enabled or not; or gives NULL.
// `missing_header` is as of this call.
BuiltinName *builtin_lookup(Builtins *builtins, const Ident *name);

// Every overload of a function, enabled or not. They are made once and last as long as the context.
const BuiltinOverload *builtin_overloads(Builtins *builtins, BuiltinName *name, size_t *count);

// The overload for one call of a special form. `parameters` is copied.
const BuiltinOverload *builtin_instantiate(Builtins *builtins, BuiltinName *name,
                                           const Type *result, const Type *const *parameters,
                                           size_t count);

// A family of overloads as a manual shows it: "gentype clamp(gentype, sgentype, sgentype)".
typedef struct {
    const char *result;
    const char **parameters;
    size_t count;
    const char *legend; // what its generic types stand for, or NULL
    Requirement requirement;
    bool is_available; // some overload of it is
} BuiltinSignature;

typedef LIST(BuiltinSignature) BuiltinSignatures;

// These keep names such as size_t, which types do not remember.
void builtin_spell_signatures(Builtins *builtins, BuiltinName *name, BuiltinSignatures *signatures);
BuiltinSignature builtin_spell_overload(Builtins *builtins, BuiltinName *name,
                                        const BuiltinOverload *overload);

// Calls `visit` with each plain name, for "did you mean".
void builtin_visit_names(Builtins *builtins, BuiltinKind kind,
                         void (*visit)(void *user, const char *name), void *user);

#endif
