// What the front end notes for an index: where each name stands, and what it means there. A plain
// compile has no Mentions, and pays one test of a null pointer at each place that would add one.
#ifndef OCLCC_AST_MENTION_H
#define OCLCC_AST_MENTION_H

#include "ast/ast.h"

// Each comment gives the `target`, and then the `detail` if there is one.
typedef enum {
    // A Decl. The Expr that reads or assigns a variable, or a built-in call's BuiltinOverload.
    MENTION_DECL,
    MENTION_MEMBER,  // a Member, and its Tag
    MENTION_TAG,     // a Tag
    MENTION_LABEL,   // a Label
    MENTION_SWIZZLE, // an Ident, and the Type that it gives
    MENTION_MACRO,   // an Ident, and the Macro that the source has defined for it, if any
    MENTION_FILE,    // the SourceFile that an #include names

    // These are no names. They tell which names could stand at a place.
    MENTION_SELECTOR,  // a . or ->, with the Type that it selects from
    MENTION_PARAMETER, // a Decl that comes into scope again, in its function's body
    MENTION_SCOPE_START,
    MENTION_SCOPE_END,
} MentionKind;

typedef enum { ROLE_USE, ROLE_WRITE, ROLE_DECLARATION, ROLE_DEFINITION, ROLE_UNDEFINITION } Role;

typedef struct {
    Loc loc;
    uint8_t kind; // a MentionKind
    uint8_t role; // a Role
    const void *target, *detail;
} Mention;

// A declaration or a function at program scope.
typedef struct {
    Loc first, last;
    uint32_t first_mention;
    uint32_t first_function; // of those that it adds to the unit
    bool has_error;
    // Of a function's definition whose head has no error; otherwise NULL and 0.
    Function *function;
    uint32_t first_body_mention;
} TopLevel;

// What a conditional skips: the lines between those of these two places.
typedef struct {
    Loc before, after;
} InactiveRegion;

typedef struct Mentions {
    Context *cx;
    LIST(Mention) names; // in the order of checking
    LIST(TopLevel) top_levels;
    LIST(InactiveRegion) inactive_regions;
    // The error for the first header that was not found. Reading goes on after it, for the names.
    struct Diagnostic *missing_header;

    // The parser's: how far it has read, and the last message before the current TopLevel.
    const void *parser;
    Loc (*position)(const void *parser);
    const struct Diagnostic *earlier;
} Mentions;

void mention_add(Mentions *mentions, MentionKind kind, Role role, Loc loc, const void *target,
                 const void *detail);

// `mentions` may be NULL, and then the other arguments are not evaluated.
#define MENTION(mentions, kind, role, loc, target, detail)                                         \
    (UNLIKELY(mentions) ? mention_add(mentions, MENTION_##kind, role, loc, target, detail)         \
                        : (void)0)

// These take the checked expression, which may be an error.
void mention_selection(Mentions *mentions, const Expr *selection, const Ident *name, Loc loc);
void mention_call(Mentions *mentions, const Expr *callee, const Expr *call);
void mention_assignment(Mentions *mentions, const Expr *assignment);

void mention_members(Mentions *mentions, const Tag *tag);
void mention_scope_end(Mentions *mentions);

void mention_begin_top_level(Mentions *mentions, const Unit *unit, Loc first);
// The same, for one whose head was read as a part of the last.
void mention_begin_read_top_level(Mentions *mentions, const Unit *unit, Loc first);
void mention_begin_body(Mentions *mentions, Function *function);
void mention_end_top_level(Mentions *mentions, Loc last, Loc next); // the tokens around its end

#endif
