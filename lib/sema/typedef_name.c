// Types do not remember typedefs, but declarations do. So a message finds the name that the source
// used by following its expression back to a declaration, which costs nothing until then.
#include "sema/internal.h"

const Decl *sema_typedef_of(const Expr *e) {
    for (;;) {
        switch (e->kind) {
        case EXPR_VARIABLE: return e->decl->typedef_decl;
        case EXPR_MEMBER: return e->member.base->type->tag->members[e->member.index].typedef_decl;
        case EXPR_CALL: return e->call->function->decl->typedef_decl;
        case EXPR_CAST:
            if (e->op != CAST_DECAY && e->op != CAST_VALUE) return NULL;
            e = e->operand;
            break;
        case EXPR_ADDRESS:
        case EXPR_DEREFERENCE: e = e->operand; break;
        case EXPR_BINARY:
            if (e->op == OP_COMMA || operator_gives_truth(e->op)) return NULL;
            e = e->left;
            break;
        case EXPR_INDEX:
        case EXPR_ASSIGN:
        case EXPR_COMPOUND_ASSIGN: e = e->left; break;
        default: return NULL;
        }
    }
}

const char *sema_quote_type(Sema *s, const Type *type, const Decl *typedef_decl) {
    const char *plain = spell(s, type);
    const char *named =
        typedef_decl && !typedef_decl->is_builtin
            ? type_name_using(s->cx, type, typedef_decl->type, typedef_decl->name->text)
            : NULL;
    if (!named || !strcmp(named, plain)) return ARENA_JOIN(s->arena, "'", plain, "'");
    return ARENA_JOIN(s->arena, "'", named, "' (aka '", plain, "')");
}
