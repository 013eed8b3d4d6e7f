// Turns a source and its headers into the tokens that the parser reads.
#ifndef OCLCC_LEX_PREPROCESSOR_H
#define OCLCC_LEX_PREPROCESSOR_H

#include "ast/mention.h"
#include "language/config.h"
#include "lex/token.h"
#include "source/source.h"

typedef struct Preprocessor Preprocessor;

// Where headers come from. The preprocessor searches; the provider only answers for one path.
typedef struct {
    // Returns false if there is no such file. Unless they are padded, the contents need only last
    // until the next call.
    bool (*read)(void *user, Context *cx, const char *path, FileContents *contents);
    void *user;
} FileProvider;

// What the pragmas and built-in headers before the latest token have set.
typedef struct {
    bool half_enabled;            // #pragma OPENCL EXTENSION cl_khr_fp16
    bool bit_fields_enabled;      // likewise __cl_clang_bitfields
    bool storage_classes_enabled; // and cl_clang_storage_class_specifiers
    Contraction contraction;      // the parser restores it at the end of a block
    unsigned pack;                // #pragma pack, or 0
} PragmaState;

Preprocessor *preprocessor_create(Context *cx, FileProvider files, const char *name,
                                  FileContents source);
PragmaState *preprocessor_pragmas(Preprocessor *pp);

// Has the preprocessor, and the parser that reads from it, note names. This must come before the
// first token. #line is then ignored, since an editor shows the lines of the file itself.
void preprocessor_note_mentions(Preprocessor *pp, Mentions *mentions);
Mentions *preprocessor_mentions(const Preprocessor *pp); // or NULL

// Gives TOKEN_END for ever at the end. A stray character is reported and skipped. `#pragma unroll`
// and its kin arrive as PRAGMA_UNROLL, the expanded tokens of the count if any, and PRAGMA_END; or
// as PRAGMA_NOUNROLL and PRAGMA_END.
void preprocessor_next(Preprocessor *pp, Token *token);

// A predefined macro that came after OpenCL C 1.2, or with an extension, must yield to a user's
// declaration, so outside #if its plain name reaches the parser as an identifier. If that starts an
// expression and has no declaration, the parser hands it back, with the tokens that it has read
// after it, and reads again: it gets the value, in parentheses, and then those tokens. If the
// macro is not available, an error says why and the value is 0.
bool preprocessor_is_late_macro(const Ident *name);
void preprocessor_expand_late_macro(Preprocessor *pp, const Token *tokens, size_t count);

// -E: appends the whole preprocessed text.
void preprocessor_print(Preprocessor *pp, Buffer *output);

#endif
