// What compilers and jobs hold.
#ifndef OCLCC_API_HANDLES_H
#define OCLCC_API_HANDLES_H

#include "options/options.h"
#include "result/result.h"

typedef struct {
    const char *name; // NULL if the compiler has none
    const char *text; // decoded
    size_t size;
    const char *directives; // the text without its declarations and comments
} BuiltinHeader;

struct oclcc_compiler {
    Context store;
    oclcc_status status; // the first failure
    size_t memory_limit;
    Profile profile;
    BuiltinHeader header;
};

typedef enum { INPUT_SOURCE, INPUT_HEADER, INPUT_SPIRV, INPUT_OBJECT, INPUT_PTX } InputKind;

typedef struct {
    InputKind kind;
    const char *name;
    const char *data;
    size_t size;
    const oclcc_result *object;
} Input;

// Of an input that is no source.
static inline oclcc_format api_input_format(const Input *input) {
    if (input->object) return input->object->format;
    return input->kind == INPUT_PTX ? OCLCC_FORMAT_PTX : OCLCC_FORMAT_SPIRV;
}

struct oclcc_job {
    Context store;
    oclcc_status status;
    const oclcc_compiler *compiler;
    unsigned flags;
    LIST(Input) inputs, headers;
    OptionTexts options;
    oclcc_include_callback include_callback;
    void *include_user;
};

// Makes the first failure stick, and returns it.
static inline oclcc_status api_remember(oclcc_status *first, oclcc_status status) {
    return *first ? *first : (*first = status);
}

#endif
