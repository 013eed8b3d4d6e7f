// The answers to requests. docs/editors.md lists what each one does.
#ifndef OCLCC_LSP_ANSWERS_H
#define OCLCC_LSP_ANSWERS_H

#include "unit.h"

// What the editor has said that it understands.
typedef struct {
    bool has_markdown, has_related_information, has_symbol_trees, has_inactive_regions;
    bool has_label_offsets, has_token_refresh, has_file_watching;
} Client;

extern Client client;

typedef struct {
    const Json *parameters;
    Cursor cursor;     // as much of it as the method has
    Text result;       // JSON; null if it stays empty
    const char *error; // if set, the request fails with this message
} Request;

typedef void Answer(Request *request);

// diagnostics.c
void publish_diagnostics(Document *document);
Answer answer_code_action;

Answer answer_hover;          // hover.c
Answer answer_completion;     // completion.c
Answer answer_signature_help; // signature.c

// navigation.c
Answer answer_definition, answer_declaration, answer_type_definition, answer_references,
    answer_highlight;

Answer answer_prepare_rename, answer_rename;              // rename.c
Answer answer_document_symbols, answer_workspace_symbols; // outline.c

// tokens.c
Answer answer_semantic_tokens;
void publish_inactive_regions(Document *document);
extern const char token_legend[]; // JSON

// signature.c. Writes the signature to `label`, with names for a built-in's parameters. `offsets`
// may be NULL, or gets the start and end of each parameter.
void signature_write(Text *label, const oclcc_symbol *symbol, const oclcc_signature *signature,
                     size_t *offsets);

// notes.c: our own words for what the language provides. Both give NULL if there are none.
const char *note_for(const oclcc_symbol *symbol);
// The lists of names for a function's parameters, as "x,y|x,y,z".
const char *note_parameter_names(const oclcc_symbol *symbol);

// scan.c: what can be told of unfinished code from its text alone.

typedef struct {
    char bracket;
    size_t offset;
    unsigned commas; // so far, directly inside it
} OpenBracket;

typedef struct {
    bool is_in_comment, is_in_literal;
    ARRAY(OpenBracket) brackets; // temporary; the innermost comes last
} Surroundings;

Surroundings scan_up_to(const Cursor *cursor);
// Where the word starts that ends at `offset`.
size_t scan_word_start(const char *text, size_t offset);

// How well a name fits what has been typed, from 0 for best; or NO_MATCH.
enum { NO_MATCH = 4 };
unsigned match_name(const char *name, const char *typed);

#endif
