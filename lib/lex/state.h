// What the files of the preprocessor share.
#ifndef OCLCC_LEX_STATE_H
#define OCLCC_LEX_STATE_H

#include "builtins/macros.h"
#include "lex/lexer.h"
#include "lex/preprocessor.h"
#include "source/diagnostic.h"

enum {
    MAX_INCLUDE_DEPTH = 200,
    MAX_INCLUDES = 1 << 18,
    MAX_MACRO_PARAMETERS = 1024,
    MAX_MACRO_NESTING = 512,     // calls within the arguments of calls
    MAX_CONDITION_NESTING = 256, // in the expression of an #if
    MAX_TOKENS_PER_USE = 1 << 22,
    MAX_EXPANDED_TOKENS = 1 << 25,
};

// Ident.lex_flags, besides IDENT_NEW. A name with none needs no second look.
enum { IDENT_MACRO = 2, IDENT_POISONED = 4, IDENT_PREDEFINED = 8 };

typedef LIST(Token) TokenList;

typedef struct Macro {
    Token *body;      // NULL until the first use
    const char *text; // of the body
    Ident **parameters;
    const PredefinedMacro *predefined;
    uint32_t count; // of tokens in the body
    Loc loc;        // of the name; NO_LOC if predefined
    Loc text_loc, end_loc;
    uint16_t parameter_count; // with the variadic one
    bool is_function, is_variadic;
    bool has_operators; // '#', '##' or __VA_OPT__
    bool is_active;     // being expanded, so not to be expanded again
} Macro;

// Tokens that are read before the rest of the file.
typedef struct TokenFrame {
    const Token *next, *end;
    Loc shift;       // added to each token's Loc
    bool is_barrier; // reading stops at its end
    Macro *macro;    // active until the frame is popped; may be NULL
    struct TokenFrame *below;
    TokenList storage; // stays with the frame when it is reused
} TokenFrame;

// A stretch of tokens in a macro call.
typedef struct {
    const Token *tokens;
    uint32_t count;
    enum { ARGUMENT_UNSEEN, ARGUMENT_PLAIN, ARGUMENT_EXPANDED } state;
    uint32_t expanded_start, expanded_count;
} Argument;

typedef struct {
    Loc loc;
    bool was_taken, has_else;
    Ident *guard; // if this #ifndef is the first thing in its file
} OpenConditional;

typedef struct {
    Segment segment; // the latest
    Lexer lexer;     // saved while another file is read
    const char *first_token;
    size_t first_conditional;
    size_t next_directory; // where #include_next goes on
} OpenFile;

typedef struct {
    Ident *name;
    Macro *macro;
} SavedMacro;

typedef struct {
    Ident *label; // may be NULL
    unsigned pack;
} SavedPack;

struct Preprocessor {
    Lexer lexer;
    TokenFrame *frame; // NULL while reading the file
    Context *cx;
    Mentions *mentions; // NULL unless an index is made

    TokenFrame *free_frames;
    LIST(Argument) arguments; // of all the calls being expanded
    Buffer text;              // for one short job at a time
    uint8_t pending_flags;    // for the next token, from a macro's name
    unsigned macro_nesting;
    size_t expanded_tokens, token_limit;
    bool in_call; // reading arguments, which cannot leave the file
    bool in_condition;
    bool is_printing;

    FileProvider provider;
    Table paths; // what each path led to
    Table once_files;
    Table reserved_name_files; // those that have had their warning
    Table c_headers;           // by name
    LIST(OpenFile) files;
    LIST(OpenConditional) conditionals;
    size_t include_count, forced_include_count;

    PragmaState pragmas;
    LIST(SavedMacro) saved_macros;
    LIST(SavedPack) saved_packs;
    unsigned counter;
    struct Builtins *builtins; // for -Wfuture-builtin; made on demand
};

static inline bool token_is_word(const Token *token, const char *word) {
    return token->kind == TOKEN_IDENTIFIER && ident_is(token->ident, word);
}

static inline bool may_be_macro(const Token *token) {
    return token->kind == TOKEN_IDENTIFIER && token->ident->lex_flags;
}

static inline bool macro_is_dynamic(const Macro *macro) {
    return macro && macro->predefined && macro->predefined->dynamic;
}

// Notes a macro's name with the definition that it has now.
static inline void lex_mention_macro(Preprocessor *pp, const Token *name, Role role) {
    const Macro *macro = name->ident->macro;
    MENTION(pp->mentions, MACRO, role, name->loc, name->ident,
            macro && !macro->predefined ? macro : NULL);
}

// expand.c

// A frame that is not on the stack, with empty storage. Push it or release it.
TokenFrame *lex_take_frame(Preprocessor *pp);
void lex_release_frame(Preprocessor *pp, TokenFrame *frame);
// The tokens in the frame's storage are read next.
void lex_push_frame(Preprocessor *pp, TokenFrame *frame);
void lex_pop_frame(Preprocessor *pp);

void lex_read_unexpanded(Preprocessor *pp, Token *token);
void lex_read_expanded(Preprocessor *pp, Token *token);
// Starts expanding `name` and returns true, or leaves in it the token to use.
bool lex_begin_expansion(Preprocessor *pp, Token *name);
// Takes a range of Locs for one use of a macro, and returns what to add to those of its body.
Loc lex_record_expansion(Preprocessor *pp, const Macro *macro, Loc call, Loc call_end);
void lex_expand_tokens(Preprocessor *pp, const Token *tokens, size_t count, TokenList *output);
// Counts work against the limits.
void lex_charge_tokens(Preprocessor *pp, size_t count, Loc loc);

// substitute.c

typedef struct {
    const Macro *macro;
    Loc loc;
    Loc shift;
    size_t first_argument; // in Preprocessor.arguments
    bool omits_variadic;
    TokenList *expanded; // the arguments that needed expanding
} MacroCall;

void lex_substitute(Preprocessor *pp, MacroCall *call, TokenList *output);

// define.c

// The macro that a name stands for now, or NULL.
Macro *lex_find_macro(Preprocessor *pp, Ident *name);
void lex_set_macro(Ident *name, Macro *macro);
Lexer lexer_for_macro(Context *cx, const Macro *macro);
void lex_tokenize_body(Preprocessor *pp, Macro *macro);
bool lex_read_macro_name(Preprocessor *pp, Token *name);
void lex_define_directive(Preprocessor *pp);
void lex_undef_directive(Preprocessor *pp);

// dynamic.c

// Like lex_begin_expansion.
bool lex_expand_dynamic(Preprocessor *pp, DynamicMacro kind, Token *token);
void lex_append_quoted(Context *cx, Buffer *buffer, const char *text);

// directive.c

typedef enum {
    DIRECTIVE_UNKNOWN,
    DIRECTIVE_IF,
    DIRECTIVE_IFDEF,
    DIRECTIVE_IFNDEF,
    DIRECTIVE_ELIF,
    DIRECTIVE_ELIFDEF,
    DIRECTIVE_ELIFNDEF,
    DIRECTIVE_ELSE,
    DIRECTIVE_ENDIF,
    DIRECTIVE_DEFINE,
    DIRECTIVE_UNDEF,
    DIRECTIVE_INCLUDE,
    DIRECTIVE_INCLUDE_NEXT,
    DIRECTIVE_IMPORT,
    DIRECTIVE_PRAGMA,
    DIRECTIVE_LINE,
    DIRECTIVE_ERROR,
    DIRECTIVE_WARNING,
    DIRECTIVE_IDENT,
} Directive;

Directive lex_directive_named(const Token *name);
// Runs the directive whose '#' has just been read.
void lex_run_directive(Preprocessor *pp);
// Drops the rest of the directive's line; with `name`, after a warning if there is any.
void lex_end_directive(Preprocessor *pp, const char *name);
// Has -E print this line.
void lex_repeat_directive(Preprocessor *pp, Loc loc, const char *line);

// conditional.c, condition.c

void lex_conditional_directive(Preprocessor *pp, Directive directive, const Token *name);
bool lex_evaluate_condition(Preprocessor *pp);

// include.c

void lex_enter_main_file(Preprocessor *pp, const char *name, FileContents source);
// Returns false at the end of the main file.
bool lex_leave_file(Preprocessor *pp);
// Starts a segment at the cursor, after the current file's `segment` has been changed.
void lex_restart_segment(Preprocessor *pp);
void lex_include_directive(Preprocessor *pp, Directive directive, const Token *keyword);
void lex_include_only_once(Preprocessor *pp, SourceFile *file);
// Reads a header's name for __has_include.
bool lex_has_include(Preprocessor *pp, bool is_next);

// c_headers.c
bool lex_is_c_header(const char *name);
SourceFile *lex_c_header(Preprocessor *pp, const char *name, Loc loc); // NULL if it is none

// pragma.c

// Reads the rest of the lexer's line. If `loc` is not NO_LOC, all its tokens are put there.
void lex_run_pragma(Preprocessor *pp, Lexer *lexer, Loc loc);

#endif
