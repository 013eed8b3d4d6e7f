// An index of one translation unit, for editors: where each name stands, and what it means.
//
// Making one checks the source as -fsyntax-only does, with these differences. It goes on after
// errors, and runs the checks of barriers, broadcasts and races on each function that has no error
// and uses no declaration that has one. It ignores #line and -ffile-prefix-map. After a header that
// is not found it still reads names, but reports nothing more.
//
// A position is a file's path, as oclcc_result_file_at gives it, with a line and a column as in an
// oclcc_range. An index works out its answers when asked, so one thread at a time may use it.
// Symbols and descriptions last as long as the index. All else that it works out lasts until the
// next call that gives a mention, a range or a list. A list ends with NULL. Each
// function gives NULL if it has no answer, if an argument is NULL, or once memory has run out.
#ifndef OCLCC_INDEX_H
#define OCLCC_INDEX_H

#include <oclcc/oclcc.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct oclcc_index oclcc_index;

// The job must have one input, a source. The status is that of a build, and *index is set even on
// failure, except that it is NULL with OCLCC_OUT_OF_MEMORY and OCLCC_INVALID_ARGUMENT. Like a
// result, an index needs neither its job nor its compiler.
OCLCC_API oclcc_status oclcc_index_create(const oclcc_job *job, oclcc_index **index);
OCLCC_API void oclcc_index_destroy(oclcc_index *index);

// Has the diagnostics, the log and the files, and no module. The index owns it.
OCLCC_API const oclcc_result *oclcc_index_result(const oclcc_index *index);

// A file from the start of a line to its end, as it was read: in UTF-8, with no byte order mark,
// and with '\n' for each line end.
OCLCC_API const char *oclcc_index_line(oclcc_index *index, const char *file, unsigned line);
// The header's name in the #include that first read a file.
OCLCC_API const oclcc_range *oclcc_index_included_at(oclcc_index *index, const char *file);
// The whole lines that #if and its kin skipped, the first time that the file was included.
OCLCC_API const oclcc_range *const *oclcc_index_inactive_ranges(oclcc_index *index,
                                                                const char *file);

// ---- Symbols ---------------------------------------------------------------------------------

typedef enum oclcc_symbol_kind {
    OCLCC_SYMBOL_VARIABLE = 0,
    OCLCC_SYMBOL_PARAMETER = 1,
    OCLCC_SYMBOL_FUNCTION = 2,
    OCLCC_SYMBOL_KERNEL = 3,
    OCLCC_SYMBOL_TYPEDEF = 4, // also a built-in type that is no keyword
    OCLCC_SYMBOL_STRUCT = 5,
    OCLCC_SYMBOL_UNION = 6,
    OCLCC_SYMBOL_ENUM = 7,
    OCLCC_SYMBOL_ENUMERATOR = 8,
    OCLCC_SYMBOL_MEMBER = 9,
    OCLCC_SYMBOL_COMPONENT = 10, // of a vector, such as x or s01
    OCLCC_SYMBOL_LABEL = 11,
    OCLCC_SYMBOL_MACRO = 12,
    OCLCC_SYMBOL_KEYWORD = 13,
    OCLCC_SYMBOL_FILE = 14, // its name is its path
} oclcc_symbol_kind;

// Two mentions of one thing have the same pointer. Each definition of a macro is its own symbol.
typedef struct oclcc_symbol {
    oclcc_symbol_kind kind;
    const char *name; // empty for an anonymous struct or union among the members of another
    bool is_builtin;  // the language provides it
    bool is_local;    // a label, a parameter, or declared in a function
} oclcc_symbol;

typedef struct oclcc_signature {
    const char *head; // all before the parenthesis, such as "kernel void step"
    size_t parameter_count;
    const char *const *parameters; // the last may be "..."; those of a built-in have no names
    // Of a built-in, one signature stands for many overloads, with types such as gentype.
    const char *legend;      // what those types are, or NULL
    const char *requirement; // such as "OpenCL C 2.0, cl_khr_subgroups"; or NULL
    bool is_available;       // under the job's options
} oclcc_signature;

// Each pointer but the first may be NULL. Types keep the names of their typedefs.
typedef struct oclcc_description {
    const char *declaration; // such as "global Body *bodies" or "#define N 4"
    const char *type;        // a function's result, or the type of anything else that has one
    const char *plain_type;  // the same without typedefs, if that differs
    const oclcc_symbol *type_symbol; // the typedef or the tag that its type is built on
    const char *value;               // of an integer constant
    const char *comment;             // before or beside it, without the comment's marks
    const oclcc_range *place;        // its name, in its definition if the unit has one
    const oclcc_range *extent;       // its whole declaration
    uint64_t size, alignment;        // of a complete type, a variable or a member; otherwise 0
    uint64_t offset;                 // of a member
    // The members of a struct or union, or of a typedef for one.
    size_t member_count;
    const oclcc_symbol *const *members;
    // Of a function, all the overloads of its name; or of a macro that takes arguments.
    size_t signature_count;
    const oclcc_signature *const *signatures;
    const char *requirement; // of a built-in, as in a signature
    const char *obstacle;    // why the job's options rule out a built-in, and what would allow it
    bool is_undefined;       // a name in an #if that is no macro there
} oclcc_description;

OCLCC_API const oclcc_description *oclcc_index_describe(oclcc_index *index,
                                                        const oclcc_symbol *symbol);

// What could be written at the position, in place of the word that ends there: after . or -> the
// members or components, and otherwise all that is in scope and available. The innermost come
// first, and the built-ins last. The code may be unfinished.
OCLCC_API const oclcc_symbol *const *oclcc_index_complete(oclcc_index *index, const char *file,
                                                          unsigned line, unsigned column);

// ---- Mentions --------------------------------------------------------------------------------

typedef enum oclcc_role {
    OCLCC_ROLE_USE = 0,
    OCLCC_ROLE_WRITE = 1,
    OCLCC_ROLE_DECLARATION = 2,
    OCLCC_ROLE_DEFINITION = 3,
} oclcc_role;

typedef struct oclcc_mention {
    const oclcc_symbol *symbol;
    // Where the name is spelled, which may be in a macro's definition.
    const oclcc_range *range;
    oclcc_role role;
    bool is_pasted; // ## or an option made the name, and the range is the macro's use
    bool is_shared; // in a macro whose other uses give the name another meaning
    bool is_guess;  // in code that was skipped, or in a macro that was never used; found by name
} oclcc_mention;

// The name that holds the position or ends at it.
OCLCC_API const oclcc_mention *oclcc_index_mention_at(oclcc_index *index, const char *file,
                                                      unsigned line, unsigned column);
// The mentions of `symbol` in `file`, each place once and in the order of reading. Either may be
// NULL, for all; with no symbol there are no guesses. Macros of one name count as one symbol here.
OCLCC_API const oclcc_mention *const *
oclcc_index_mentions(oclcc_index *index, const oclcc_symbol *symbol, const char *file);

// The overload that a call of a built-in chose.
OCLCC_API const oclcc_signature *oclcc_index_overload(oclcc_index *index,
                                                      const oclcc_mention *mention);

// The next two read the unit again, so they take about as long as making the index did.

// The text that a macro's use turns into, cut short after some thousand bytes.
OCLCC_API const char *oclcc_index_expansion(oclcc_index *index, const oclcc_mention *mention);

typedef enum oclcc_spread {
    OCLCC_SPREAD_UNIFORM = 0, // nothing was found that makes it differ within a work-group
    OCLCC_SPREAD_PER_SUB_GROUP = 1,
    OCLCC_SPREAD_PER_WORK_ITEM = 2,
} oclcc_spread;

typedef struct oclcc_uniformity {
    oclcc_spread spread;
    const char *cause;              // the built-in that makes it differ, or NULL
    const oclcc_range *cause_place; // its call, or NULL
    bool assumes_arguments; // no kernel calls the function, so its arguments count as uniform
} oclcc_uniformity;

// How widely the value differs that a private scalar, vector or pointer has at a mention: after the
// mention, if that writes or initialises it.
OCLCC_API const oclcc_uniformity *oclcc_index_uniformity(oclcc_index *index,
                                                         const oclcc_mention *mention);

#ifdef __cplusplus
}
#endif

#endif
