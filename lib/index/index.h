// Answers an editor's questions. An index keeps the context of its compile, with the AST and the
// list of mentions (ast/mention.h), and looks through them when it is asked.
//
//   build.c        reads a unit, and reads it again for the questions that need that
//   sound.c        takes what has errors out of a unit, so that the rest can be lowered
//   place.c        between Locs and positions
//   symbol.c       one Symbol for each thing that is named
//   find.c         the mentions at a place, in a file, or of a symbol
//   scope.c        what is visible at a place
//   describe.c     declarations, layouts and signatures; comment.c finds the comments
//   expansion.c    what a macro's use turns into
//   uniformity.c   whether a variable differs between work-items
//
// The functions that take a position are those of oclcc/index.h. They unwind if memory runs out.
#ifndef OCLCC_INDEX_INDEX_H
#define OCLCC_INDEX_INDEX_H

#include "builtins/builtins.h"
#include "lex/preprocessor.h"

#include <oclcc/index.h>

typedef LIST(const oclcc_symbol *) Symbols;

typedef struct Index {
    Context *cx;
    Unit *unit;
    Mentions mentions;
    Table symbols, overloads;
    Symbols builtins; // those that are available; listed on first use
    Arena answers;    // for what lasts until the next list
    ArenaMark no_answers;
} Index;

// build.c. Reports the unit's diagnostics in `cx`.
void index_build(Index *index, Context *cx, FileProvider files, const char *name,
                 FileContents source);

// place.c
const char *index_line(Index *index, const char *file, unsigned line);
const oclcc_range *index_included_at(Index *index, const char *file);
const oclcc_range *const *index_inactive_ranges(Index *index, const char *file);

// find.c and scope.c
const oclcc_mention *index_mention_at(Index *index, const char *file, unsigned line,
                                      unsigned column);
const oclcc_mention *const *index_mentions(Index *index, const oclcc_symbol *symbol,
                                           const char *file);
const oclcc_symbol *const *index_complete(Index *index, const char *file, unsigned line,
                                          unsigned column);

// describe.c, expansion.c and uniformity.c
const oclcc_description *index_describe(Index *index, const oclcc_symbol *symbol);
const oclcc_signature *index_overload(Index *index, const oclcc_mention *mention);
const char *index_expansion(Index *index, const oclcc_mention *mention);
const oclcc_uniformity *index_uniformity(Index *index, const oclcc_mention *mention);

#endif
