// Messages for names that are not declared, with "did you mean".
#include "sema/internal.h"

// Each search reads every name, so a file full of mistakes gets only so many.
enum { MAX_SUGGESTIONS = 50, MAX_COMPARED_LENGTH = 63 };

// Counts insertions, deletions, replacements and swaps of neighbours.
static unsigned edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    uint8_t rows[3][MAX_COMPARED_LENGTH + 1] = {0};
    for (size_t j = 0; j <= b_length; j++) rows[0][j] = (uint8_t)j;
    for (size_t i = 1; i <= a_length; i++) {
        uint8_t *row = rows[i % 3];
        const uint8_t *above = rows[(i - 1) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = (uint8_t)i;
        for (size_t j = 1; j <= b_length; j++) {
            int best = MIN(MIN(above[j], row[j - 1]) + 1, above[j - 1] + (a[i - 1] != b[j - 1]));
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, two_above[j - 2] + 1);
            row[j] = (uint8_t)best;
        }
    }
    return rows[a_length % 3][b_length];
}

Suggestion sema_suggestion_for(const Ident *wrong) {
    return (Suggestion){.wrong = wrong, .distance = wrong->length / 3 + 1};
}

void sema_consider_spelling(void *suggestion, const char *candidate) {
    Suggestion *so_far = suggestion;
    size_t length = strlen(candidate), wrong_length = so_far->wrong->length;
    if (MAX(length, wrong_length) > MAX_COMPARED_LENGTH) return;
    if (MAX(length, wrong_length) - MIN(length, wrong_length) > so_far->distance) return;
    unsigned distance = edit_distance(so_far->wrong->text, wrong_length, candidate, length);
    bool wins_tie = so_far->best && strcmp(candidate, so_far->best) < 0;
    if (distance && distance < so_far->distance + wins_tie) {
        so_far->best = candidate;
        so_far->distance = distance;
    }
}

void sema_report_with_suggestion(Sema *s, Loc loc, const char *message,
                                 const Suggestion *suggestion) {
    if (suggestion->best) {
        error_at(s->cx, loc, "%s; did you mean '%s'?", message, suggestion->best);
        diagnostic_replace(s->cx, loc, loc, suggestion->best);
    } else {
        error_at(s->cx, loc, "%s", message);
    }
    diagnostic_range(s->cx, loc, loc);
}

static BuiltinKind role_of(const Decl *decl) {
    if (decl->kind == DECL_TYPEDEF) return BUILTIN_TYPE;
    bool is_callable = decl->kind == DECL_FUNCTION || decl->type->kind == TYPE_BLOCK;
    return is_callable ? BUILTIN_FUNCTION : BUILTIN_CONSTANT;
}

static bool keyword_fits(TokenKind kind, BuiltinKind role) {
    if (role == BUILTIN_TYPE) return kind >= TOKEN_VOID && kind <= TOKEN_RETURN;
    return role == BUILTIN_FUNCTION && kind >= TOKEN_RETURN && kind <= TOKEN_VEC_STEP;
}

typedef struct {
    Sema *s;
    Suggestion *suggestion;
} BuiltinSearch;

static void consider_builtin(void *user, const char *name) {
    const BuiltinSearch *search = user;
    Suggestion tried = *search->suggestion;
    sema_consider_spelling(&tried, name);
    if (tried.best == search->suggestion->best) return;
    Ident *ident = ident_from(search->s->cx, name);
    const BuiltinName *builtin = builtin_lookup(search->s->builtins, ident);
    if (!builtin || !requirement_met(search->s->cx, builtin->requirement)) return;
    tried.best = ident->text;
    *search->suggestion = tried;
}

static void report_unknown(Sema *s, const Ident *name, Loc loc, BuiltinKind role,
                           const char *problem) {
    Suggestion suggestion = sema_suggestion_for(name);
    if (s->suggestions_made++ < MAX_SUGGESTIONS) {
        size_t position = 0;
        for (const Ident *other; (other = ident_next(s->cx, &position));) {
            const Decl *decl = other->decl;
            bool fits = decl && !decl->is_builtin && !decl->is_stand_in && role_of(decl) == role;
            if (fits || keyword_fits(other->token_kind, role) ||
                (other->macro && role != BUILTIN_TYPE))
                sema_consider_spelling(&suggestion, other->text);
        }
        builtin_visit_names(s->builtins, role, consider_builtin, &(BuiltinSearch){s, &suggestion});
    }
    sema_report_with_suggestion(s, loc, arena_format(s->arena, "%s '%s'", problem, name->text),
                                &suggestion);
}

// Later uses of the name are then quiet.
static void declare_stand_in(Sema *s, DeclKind kind, Ident *name) {
    name->decl = sema_new_decl(s, kind, name, NO_LOC, s->error_type);
    name->decl->is_stand_in = true;
    name->decl->storage = STORAGE_STATIC;
}

Expr *sema_undeclared(Sema *s, Ident *name, Loc loc, bool is_called) {
    if (!strncmp(name->text, "__builtin_", 10))
        error_at(s->cx, loc, "'%s' is not supported", name->text);
    else if (is_called)
        report_unknown(s, name, loc, BUILTIN_FUNCTION, "call to undeclared function");
    else
        report_unknown(s, name, loc, BUILTIN_CONSTANT, "use of undeclared identifier");
    declare_stand_in(s, DECL_VARIABLE, name);
    return sema_error_expr(s, loc);
}

// OpenCL C, "Reserved Data Types".
static bool is_reserved_type_name(const char *name) {
    static const char stems[][10] = {"bool", "char",  "uchar", "short", "ushort", "int", "uint",
                                     "long", "ulong", "half",  "float", "double", "quad"};
    if (!strcmp(name, "quad") || !strcmp(name, "complex") || !strcmp(name, "imaginary"))
        return true;
    size_t length = strcspn(name, "0123456789");
    if (!name[length] || name[length + strspn(name + length, "0123456789x")]) return false;
    for (size_t i = 0; i < COUNT_OF(stems); i++)
        if (strlen(stems[i]) == length && !memcmp(stems[i], name, length)) return true;
    return false;
}

const Type *sema_unknown_type(Sema *s, Ident *name, Loc loc) {
    bool is_in_this_scope;
    const Tag *tag = sema_lookup_tag(s, name, &is_in_this_scope);
    if (tag) {
        const char *spelling = spell(s, tag->type);
        error_at(s->cx, loc, "'%s' is a tag, not a type name; write '%s'", name->text, spelling);
        diagnostic_replace(s->cx, loc, loc, spelling);
        return tag->type;
    }
    if (is_reserved_type_name(name->text))
        error_at(s->cx, loc, "the type '%s' is reserved, and OpenCL C does not provide it",
                 name->text);
    else
        report_unknown(s, name, loc, BUILTIN_TYPE, "unknown type name");
    if (!name->decl) declare_stand_in(s, DECL_TYPEDEF, name);
    return s->error_type;
}
