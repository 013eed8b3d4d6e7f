#include "builtins/pattern.h"

typedef struct {
    const char *text;
    uint8_t value;
} Choice;

typedef struct {
    const Choice *choices;
    uint8_t count;
    uint8_t part; // an offset in NameParts
} Placeholder;

// clang-format off
static const Choice widths[] = {{"", 1}, {"2", 2}, {"4", 4}, {"8", 8}, {"16", 16}, {"3", 3}};
static const Choice kinds[] = {
    {"char", TYPE_CHAR}, {"uchar", TYPE_UCHAR}, {"short", TYPE_SHORT}, {"ushort", TYPE_USHORT},
    {"int", TYPE_INT},   {"uint", TYPE_UINT},   {"long", TYPE_LONG},   {"ulong", TYPE_ULONG},
    {"half", TYPE_HALF}, {"float", TYPE_FLOAT}, {"double", TYPE_DOUBLE},
};
static const Choice saturations[] = {{"", false}, {"_sat", true}};
static const Choice roundings[] = {
    {"", ROUNDING_DEFAULT}, {"_rte", ROUNDING_RTE}, {"_rtz", ROUNDING_RTZ},
    {"_rtp", ROUNDING_RTP}, {"_rtn", ROUNDING_RTN},
};
static const Choice orderings[] = {{"", false}, {"_explicit", true}};
static const Choice operations[] = {
    {"reduce", SCAN_NONE}, {"scan_inclusive", SCAN_INCLUSIVE}, {"scan_exclusive", SCAN_EXCLUSIVE},
};
static const Choice scans[] = {{"inclusive", SCAN_INCLUSIVE}, {"exclusive", SCAN_EXCLUSIVE}};
// clang-format on

#define PLACEHOLDER(letter, choices, count, part)                                                  \
    [(letter) - 'a'] = {choices, count, offsetof(NameParts, part)}

static const Placeholder placeholders[] = {
    PLACEHOLDER('b', widths, 4, lanes),
    PLACEHOLDER('c', widths, 5, lanes),
    PLACEHOLDER('e', scans, 2, scan),
    PLACEHOLDER('f', kinds + 8, 3, kind),
    PLACEHOLDER('i', kinds, 8, kind),
    PLACEHOLDER('n', widths + 1, 5, lanes),
    PLACEHOLDER('o', operations, 3, scan),
    PLACEHOLDER('r', roundings, 5, rounding),
    PLACEHOLDER('s', saturations, 2, saturates),
    PLACEHOLDER('w', widths, 6, lanes),
    PLACEHOLDER('x', orderings, 2, is_explicit),
};

// Returns what follows `prefix` in `text`, or NULL.
static const char *after_prefix(const char *text, const char *prefix) {
    for (; *prefix; prefix++, text++)
        if (*prefix != *text) return NULL;
    return text;
}

bool builtin_pattern_match(const char *pattern, const char *name, NameParts *parts) {
    for (; *pattern != '%'; pattern++, name++) {
        if (*pattern != *name) return false;
        if (!*name) return true;
    }
    const Placeholder *placeholder = &placeholders[pattern[1] - 'a'];
    for (size_t i = 0; i < placeholder->count; i++) {
        const char *rest = after_prefix(name, placeholder->choices[i].text);
        if (rest && builtin_pattern_match(pattern + 2, rest, parts)) {
            ((uint8_t *)parts)[placeholder->part] = placeholder->choices[i].value;
            return true;
        }
    }
    return false;
}

typedef struct {
    char name[BUILTIN_NAME_LIMIT];
    void (*visit)(void *user, const char *name);
    void *user;
} Visitor;

static void visit_from(Visitor *visitor, const char *pattern, size_t length) {
    while (*pattern && *pattern != '%') visitor->name[length++] = *pattern++;
    if (!*pattern) {
        visitor->name[length] = '\0';
        visitor->visit(visitor->user, visitor->name);
        return;
    }
    const Placeholder *placeholder = &placeholders[pattern[1] - 'a'];
    for (size_t i = 0; i < placeholder->count; i++) {
        size_t added = strlen(placeholder->choices[i].text);
        memcpy(visitor->name + length, placeholder->choices[i].text, added);
        visit_from(visitor, pattern + 2, length + added);
    }
}

void builtin_pattern_visit(const char *pattern, void (*visit)(void *user, const char *name),
                           void *user) {
    Visitor visitor = {.visit = visit, .user = user};
    visit_from(&visitor, pattern, 0);
}
