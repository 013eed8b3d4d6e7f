#include "names.h"

#include <stdio.h>
#include <string.h>

static const char identifier_characters[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

// With "defined", which #undef refuses.
bool is_cxx_keyword(const char *name) {
    static const char keywords[] =
        " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t"
        " char16_t char32_t class co_await co_return co_yield compl concept const const_cast"
        " consteval constexpr constinit continue contract_assert decltype default delete do double"
        " dynamic_cast else enum explicit export extern false float for friend goto if inline int"
        " long mutable namespace new noexcept not not_eq nullptr operator or or_eq private"
        " protected public register reinterpret_cast requires return short signed sizeof static"
        " static_assert static_cast struct switch template this thread_local throw true try typedef"
        " typeid typename typeof union unsigned using virtual void volatile wchar_t while xor"
        " xor_eq defined ";
    return strstr(keywords, format_text(" %s ", name)) != NULL;
}

bool is_identifier(const char *name) {
    return *name && !name[strspn(name, identifier_characters)] && (*name < '0' || *name > '9');
}

// `name`, with each byte that an identifier cannot hold written in `format`.
static const char *escape_name(const char *name, const char *format) {
    char *escaped = reallocate(NULL, 4 * strlen(name) + 1), *end = escaped;
    *end = '\0';
    for (const char *c = name; *c; c++)
        end += snprintf(end, 5, strchr(identifier_characters, *c) ? "%c" : format, *c & 0xff);
    return escaped;
}

const char *as_identifier(const char *name) { return escape_name(name, "_x%02x"); }

const char *as_literal(const char *name) { return escape_name(name, "\\%03o"); }

// Made-up spellings gain underscores until no other kernel has them.
const char *kernel_identifier(const oclcc_result *result, const char *name, bool for_cxx) {
    const char *identifier = as_identifier(name);
    while ((for_cxx && is_cxx_keyword(identifier)) ||
           (strcmp(identifier, name) != 0 && oclcc_result_find_kernel(result, identifier)))
        identifier = format_text("%s_", identifier);
    return identifier;
}

typedef struct ScopeEntry {
    const char *name;
    const void *meaning;
} ScopeEntry;

// The name's entry, or the empty one where it belongs.
static ScopeEntry *entry_for(const Scope *scope, const char *name) {
    size_t hash = 0;
    for (const char *c = name; *c; c++) hash = (hash + (unsigned char)*c) * 0x9e3779b1U;
    for (;; hash++) {
        ScopeEntry *entry = &scope->entries[hash % scope->capacity];
        if (!entry->name || strcmp(entry->name, name) == 0) return entry;
    }
}

const void *scope_find(const Scope *scope, const char *name) {
    return scope->count ? entry_for(scope, name)->meaning : NULL;
}

void scope_add(Scope *scope, const char *name, const void *meaning) {
    if (2 * scope->count >= scope->capacity) {
        Scope old = *scope;
        scope->capacity = 2 * old.capacity + 7;
        size_t size = scope->capacity * sizeof(ScopeEntry);
        scope->entries = memset(reallocate(NULL, size), 0, size);
        for (size_t i = 0; i < old.capacity; i++)
            if (old.entries[i].name) *entry_for(scope, old.entries[i].name) = old.entries[i];
    }
    *entry_for(scope, name) = (ScopeEntry){name, meaning};
    scope->count++;
}

bool scope_is_free(const Scope *scope, const char *name) {
    return !scope_find(scope, name) && !is_cxx_keyword(name);
}

const char *scope_claim(Scope *scope, const char *name) {
    while (!scope_is_free(scope, name)) name = format_text("%s_", name);
    scope_add(scope, name, name);
    return name;
}
