// The linker's state and its passes. All the inputs' instructions lie in one array, and each id
// operand is rewritten as the index of the instruction that defines it. Linking then only decides
// which instruction replaces which, and which are kept.
#ifndef OCLCC_LINK_LINKER_H
#define OCLCC_LINK_LINKER_H

#include "language/config.h"
#include "link/link.h"
#include "spirv_format/grammar.h"
#include "support/reach.h"
#include "support/table.h"

// Starts an OpString that names an exported function whose float operations must not be fused.
#define CONTRACTION_OFF_MARK "oclcc.contraction_off."
// Starts an OpString that names an export which gives way to another definition.
#define WEAK_MARK "oclcc.weak."

typedef uint32_t Index; // of an instruction; 0 for none

typedef enum { UNVISITED, IN_PROGRESS, DECLARED_FORWARD, FINISHED } Progress;

typedef struct {
    uint32_t *words;
    uint8_t *roles; // a Role for each word
    uint16_t count, opcode;
    uint8_t section;
    uint8_t variant;  // of an OpSwitch or OpExtInst that uses its result
    uint8_t progress; // in the one walk that visits this kind of instruction

    bool is_import : 1;   // a function or variable
    bool is_packed : 1;   // a struct
    bool is_by_value : 1; // a parameter that points to a copy
    bool is_enqueued : 1; // a function that is a block's kernel
    bool is_entry_point : 1;
    bool is_renamed : 1;   // a block's kernel; `name` is the new name
    bool is_foreign : 1;   // another compiler wrote it
    bool hides_layout : 1; // a type: see link/layout.c
    bool forbids_contraction : 1;
    bool is_live : 1; // outside functions, or an OpFunction

    uint8_t alignment; // of a type
    uint32_t size;     // of a type, or 0 if it has none
    uint32_t input;
    uint32_t built_in;  // a variable's SpvBuiltIn, plus 1
    Index function;     // that it lies in; an OpFunction lies in itself
    Index replacement;  // see `resolve`
    const char *name;   // for messages, or NULL
    uint32_t first_use; // with `use_count`, its part of the linker's `uses`
    uint32_t use_count;
    uint32_t visitor; // the last walk that came here
    uint32_t output_id;
} Instruction;

// A function, or something that holds an address, that a live instruction or function refers to.
typedef struct {
    Index target;
    bool is_call;
} LinkUse;

typedef struct {
    const char *name;
    uint32_t input;      // the only one whose OpName may use this name
    Index provider;      // the definition, or else the first import
    uint32_t weak_in;    // 1 more than the latest input that marked it weak
    bool is_replaceable; // the definition is weak or LinkOnceODR
    bool is_named;       // an OpName of the output has it
    bool is_reported;
} Symbol;

typedef LIST(Index) IndexList;

typedef struct {
    Context *cx;
    const LinkInput *inputs;
    LinkKind kind;
    bool failed;
    bool is_cut_short; // the input that could not be read
    uint32_t version, generator;
    LIST(Instruction) instructions; // the first is a placeholder
    IndexList header;               // all that comes before the types, in the inputs' order
    Table symbols;
    // Types, constants and variables, each after its operands. A pointer type that needs a forward
    // declaration is here twice.
    IndexList globals;
    LIST(LinkUse) uses;
    uint32_t walk_count;
    ReachNode **nodes; // by instruction, for link_survey_kernel
    Reach reach;
    IndexList work; // for any one pass
} Linker;

// Returns NULL, or what is wrong with the input.
const char *link_read(Linker *linker, uint32_t input);
// Sets a type's size, alignment and hides_layout, from those of its parts.
void link_lay_out(const Linker *linker, Instruction *type, unsigned pointer_size);
// 0 unless it is a plain constant.
uint64_t link_array_length(const Linker *linker, const Instruction *array);
// Replaces each import by its definition, and makes their types one.
void link_resolve_symbols(Linker *linker);
Symbol *link_symbol(Linker *linker, const char *name, uint32_t input);
// Returns false if the signatures differ. Pointers to instructions do not survive this.
bool link_bind_function(Linker *linker, Index import, Index provider);
// Returns false if the types differ.
bool link_bind_variable(Linker *linker, Index import, Index provider);
// Makes two types one, with all their parts. Returns false if they differ.
bool link_unify_types(Linker *linker, Index first, Index second);
// Replaces what is declared twice by its first declaration, and fills `globals`.
void link_merge_declarations(Linker *linker);
// Marks what the output needs, and reports what it lacks and any recursion.
void link_mark_live(Linker *linker);
// Fills `work` with the variables of a kernel's interface, and returns whether it reaches a
// function that forbids contraction.
bool link_survey_kernel(Linker *linker, Index kernel);
void link_write(Linker *linker, Buffer *output);

#define LINK_ERROR(linker, ...)                                                                    \
    ((linker)->failed = true, error_at((linker)->cx, NO_LOC, __VA_ARGS__))

static inline Instruction *at(const Linker *linker, Index index) {
    return &linker->instructions.items[index];
}

// What stands for this instruction in the output.
static inline Index resolve(const Linker *linker, Index index) {
    for (Index next; (next = at(linker, index)->replacement); index = next)
        if (at(linker, next)->replacement) // halves the path
            at(linker, index)->replacement = at(linker, next)->replacement;
    return index;
}

static inline Instruction *operand(const Linker *linker, const Instruction *user, unsigned word) {
    return at(linker, resolve(linker, user->words[word]));
}

static inline const char *string_operand(const Instruction *instruction, unsigned word) {
    return (const char *)(instruction->words + word);
}

static inline const char *input_name(const Linker *linker, const Instruction *instruction) {
    return linker->inputs[instruction->input].name;
}

static inline const char *display_name(const Instruction *instruction) {
    return instruction->name ? instruction->name : "(unnamed)";
}

static inline bool is_linkage(const Instruction *instruction) {
    return instruction->opcode == SpvOpDecorate &&
           instruction->words[2] == SpvDecorationLinkageAttributes;
}

// A function, or a variable outside functions.
static inline bool can_be_symbol(const Instruction *instruction) {
    return instruction->opcode == SpvOpFunction ||
           (instruction->opcode == SpvOpVariable && !instruction->function);
}

// The symbol that an instruction names after this mark, or NULL.
static inline const char *marked_symbol(const Instruction *instruction, const char *mark) {
    if (instruction->opcode != SpvOpString) return NULL;
    const char *text = string_operand(instruction, 2);
    return strncmp(text, mark, strlen(mark)) == 0 ? text + strlen(mark) : NULL;
}

#endif
