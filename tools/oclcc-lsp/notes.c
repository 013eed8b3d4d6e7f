// One line about each thing that the language provides, and names for built-ins' parameters.
#include "answers.h"

typedef struct {
    const char *patterns;   // with spaces between them; * stands for anything
    const char *parameters; // or NULL
    const char *text;       // {group} and {result} stand for parts of the name, as below
} Note;

// The first row that matches counts.
static const Note function_notes[] = {
#define FUNCTION(patterns, parameters, text) {patterns, parameters, text},
#include "notes_groups.def"
#include "notes_math.def"
#include "notes_memory.def"
};

static const Note other_notes[] = {
#define NAME(patterns, text) {patterns, NULL, text},
#include "notes_names.def"
};

typedef struct {
    const char *pattern, *text;
} Phrase;

// The last row of these two matches any name.
static const Phrase groups[] = {
    {"*work_group*", "the work-group"},
    {"*_clustered_*", "each cluster of the sub-group's active work-items"},
    {"*_non_uniform_*", "the sub-group's active work-items"},
    {"*", "the sub-group"},
};

static const Phrase results[] = {
    {"*_add", "sum"},
    {"*_mul", "product"},
    {"*_min", "least"},
    {"*_max", "greatest"},
    {"*_logical_and", "logical AND"},
    {"*_logical_or", "logical OR"},
    {"*_logical_xor", "logical XOR"},
    {"*_and", "bitwise AND"},
    {"*_or", "bitwise OR"},
    {"*", "bitwise XOR"},
};

// Each row that matches a function adds its sentence.
static const Phrase remarks[] = {
    {"native_*", "The device chooses its range and accuracy, for speed."},
    {"half_*", "It is right to at least 10 bits."},
    {"fast_*", "It is right to about 10 bits, for speed."},
    {"convert_*_sat*", "A value out of range gives the nearest one in range."},
    {"*_rte", "It rounds to the nearest, and ties to even."},
    {"*_rtz", "It rounds towards zero."},
    {"*_rtp", "It rounds up."},
    {"*_rtn", "It rounds down."},
};

// `pattern` ends at a space or a NUL.
static bool fits(const char *pattern, const char *name) {
    for (; *pattern && *pattern != ' ' && *pattern != '*'; pattern++, name++)
        if (*pattern != *name) return false;
    if (*pattern != '*') return !*name;
    do
        if (fits(pattern + 1, name)) return true;
    while (*name++);
    return false;
}

static const Note *find(const Note *notes, size_t count, const char *name) {
    for (const Note *note = notes; note < notes + count; note++)
        for (const char *pattern = note->patterns; pattern; pattern = strchr(pattern, ' '))
            if (fits(pattern += *pattern == ' ', name)) return note;
    return NULL;
}

#define FIND(notes, name) find(notes, COUNT_OF(notes), name)

static const char *phrase_for(const Phrase *phrase, const char *name) {
    while (!fits(phrase->pattern, name)) phrase++;
    return phrase->text;
}

// Without the prefix of a reserved spelling.
static const char *plain_name(const oclcc_symbol *symbol) {
    const char *name = symbol->name;
    if (symbol->kind == OCLCC_SYMBOL_KEYWORD && starts_with(name, "__")) return name + strlen("__");
    if (symbol->kind == OCLCC_SYMBOL_FUNCTION && starts_with(name, "__cl_"))
        return name + strlen("__cl_");
    return starts_with(name, "_CL_") ? name + strlen("_CL_") : name;
}

static const Note *note_of(const oclcc_symbol *symbol) {
    const char *name = plain_name(symbol);
    if (!symbol->is_builtin || symbol->kind == OCLCC_SYMBOL_COMPONENT) return NULL;
    if (symbol->kind != OCLCC_SYMBOL_FUNCTION) return FIND(other_notes, name);
    bool is_estimate =
        starts_with(name, "native_") || starts_with(name, "half_") || starts_with(name, "fast_");
    return FIND(function_notes, is_estimate ? strchr(name, '_') + 1 : name);
}

const char *note_parameter_names(const oclcc_symbol *symbol) {
    const Note *note = note_of(symbol);
    return note ? note->parameters : NULL;
}

const char *note_for(const oclcc_symbol *symbol) {
    const Note *note = note_of(symbol);
    if (!note) return NULL;
    const char *name = plain_name(symbol), *rest = note->text;
    Text text = {0};
    for (const char *open; (open = strchr(rest, '{')); rest = strchr(open, '}') + 1) {
        text_append(&text, rest, (size_t)(open - rest));
        text_add(&text, phrase_for(starts_with(open, "{group}") ? groups : results, name));
    }
    text_add(&text, rest);
    for (size_t i = 0; symbol->kind == OCLCC_SYMBOL_FUNCTION && i < COUNT_OF(remarks); i++)
        if (fits(remarks[i].pattern, name)) TEXT_FORMAT(&text, " %s", remarks[i].text);
    return text_finish(&text);
}
