// Predefined macros. They are table rows, looked up when the preprocessor first meets a name.
#ifndef OCLCC_BUILTINS_MACROS_H
#define OCLCC_BUILTINS_MACROS_H

#include "language/features.h"
#include "support/ident.h"

typedef enum {
    DYNAMIC_NONE,
    DYNAMIC_BASE_FILE,
    DYNAMIC_COUNTER,
    DYNAMIC_DATE,
    DYNAMIC_FILE,
    DYNAMIC_FILE_NAME,
    DYNAMIC_INCLUDE_LEVEL,
    DYNAMIC_LINE,
    DYNAMIC_TIME,
    DYNAMIC_TIMESTAMP,
    DYNAMIC_PRAGMA,
    DYNAMIC_HAS_ATTRIBUTE,
    DYNAMIC_HAS_BUILTIN,
    DYNAMIC_HAS_C_ATTRIBUTE,
    DYNAMIC_HAS_DECLSPEC_ATTRIBUTE,
    DYNAMIC_HAS_EXTENSION,
    DYNAMIC_HAS_FEATURE,
    DYNAMIC_HAS_INCLUDE,
    DYNAMIC_HAS_INCLUDE_NEXT,
    DYNAMIC_HAS_WARNING,
    DYNAMIC_IS_IDENTIFIER,
} DynamicMacro;

typedef struct {
    const char *text; // what follows the name in a #define, without the space
    DynamicMacro dynamic;
    bool is_function;
    // Added after OpenCL C 1.2 or by an extension. Such a macro is found even if it is off.
    bool is_late;
    bool is_reserved_spelling;
    Requirement requirement;
    Feature extension; // whose header gives the plain spelling
} PredefinedMacro;

bool builtin_predefined_macro(Context *cx, const Ident *name, PredefinedMacro *macro);

// Interns the plain name of every macro that may be predefined.
void builtin_intern_predefined_names(Context *cx);

// For __has_attribute, __has_builtin, __has_feature and __has_extension.
bool builtin_is_known_attribute(const char *name);
bool builtin_is_known_intrinsic(const char *name);
bool builtin_is_language_feature(const Context *cx, const char *name, bool or_extension);

#endif
