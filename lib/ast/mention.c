#include "ast/mention.h"

#include "source/diagnostic.h"

void mention_add(Mentions *mentions, MentionKind kind, Role role, Loc loc, const void *target,
                 const void *detail) {
    LIST_PUSH(mentions->cx, &mentions->names, (Mention){loc, kind, role, target, detail});
}

void mention_selection(Mentions *mentions, const Expr *selection, const Ident *name, Loc loc) {
    if (selection->kind == EXPR_SWIZZLE) {
        mention_add(mentions, MENTION_SWIZZLE, ROLE_USE, loc, name, selection->type->bare);
    } else if (selection->kind == EXPR_MEMBER) {
        const Tag *tag = selection->member.base->type->tag;
        mention_add(mentions, MENTION_MEMBER, ROLE_USE, loc, &tag->members[selection->member.index],
                    tag);
    }
}

// Finds the name that an expression of the current declaration came from, or gives NULL.
static Mention *mention_of(const Mentions *mentions, const Expr *name) {
    for (size_t i = mentions->names.count; i-- > LIST_LAST(&mentions->top_levels).first_mention;) {
        Mention *mention = &mentions->names.items[i];
        if (mention->loc == name->loc && mention->kind <= MENTION_MEMBER) return mention;
    }
    return NULL;
}

// A function's name stands for the first of its overloads until the call chooses one.
void mention_call(Mentions *mentions, const Expr *callee, const Expr *call) {
    Mention *mention = callee->kind == EXPR_FUNCTION ? mention_of(mentions, callee) : NULL;
    if (!mention) return;
    if (call->kind == EXPR_CALL) mention->target = call->call->function->decl;
    mention->detail = call->kind == EXPR_BUILTIN_CALL ? call->call->overload : NULL;
}

void mention_assignment(Mentions *mentions, const Expr *assignment) {
    const Expr *left = assignment->left;
    if (left->kind != EXPR_VARIABLE && left->kind != EXPR_MEMBER) return;
    Mention *mention = mention_of(mentions, left);
    if (!mention) return;
    mention->role = ROLE_WRITE;
    if (mention->kind == MENTION_DECL) mention->detail = assignment;
}

void mention_members(Mentions *mentions, const Tag *tag) {
    for (const Member *member = tag->members; member < tag->members + tag->member_count; member++)
        if (member->name)
            mention_add(mentions, MENTION_MEMBER, ROLE_DEFINITION, member->loc, member, tag);
}

void mention_scope_end(Mentions *mentions) {
    mention_add(mentions, MENTION_SCOPE_END, ROLE_USE, mentions->position(mentions->parser), NULL,
                NULL);
}

void mention_begin_top_level(Mentions *mentions, const Unit *unit, Loc first) {
    mentions->earlier = diagnostics_last(mentions->cx);
    // It has an error until it ends, which a fatal error prevents.
    LIST_PUSH(mentions->cx, &mentions->top_levels,
              (TopLevel){.first = first,
                         .last = first,
                         .first_mention = (uint32_t)mentions->names.count,
                         .first_function = (uint32_t)unit->functions.count,
                         .has_error = true});
}

static const Diagnostic *message_after(const Context *cx, const Diagnostic *message) {
    return message ? message->next : diagnostics_first(cx);
}

void mention_begin_read_top_level(Mentions *mentions, const Unit *unit, Loc first) {
    Context *cx = mentions->cx;
    const Diagnostic *earlier = mentions->earlier, *next;
    while ((next = message_after(cx, earlier)) && source_is_before(cx, next->loc, first))
        earlier = next;
    uint32_t least = LIST_LAST(&mentions->top_levels).first_body_mention;
    least = MAX(least, LIST_LAST(&mentions->top_levels).first_mention);
    mention_begin_top_level(mentions, unit, first);
    mentions->earlier = earlier;
    for (uint32_t *start = &LIST_LAST(&mentions->top_levels).first_mention; *start > least;
         --*start) {
        const Mention *mention = &mentions->names.items[*start - 1];
        if (mention->kind < MENTION_SCOPE_START && source_is_before(cx, mention->loc, first)) break;
    }
}

// Whether the current TopLevel has an error, other than one between these two places.
static bool has_error(const Mentions *mentions, Loc after, Loc before) {
    Context *cx = mentions->cx;
    const Diagnostic *message = message_after(cx, mentions->earlier);
    for (; message; message = message->next)
        if (message->severity >= SEVERITY_ERROR &&
            (message->loc <= after || message->loc >= before))
            return true;
    return false;
}

void mention_begin_body(Mentions *mentions, Function *function) {
    TopLevel *top_level = &LIST_LAST(&mentions->top_levels);
    if (has_error(mentions, NO_LOC, NO_LOC)) return;
    top_level->function = function;
    top_level->first_body_mention = (uint32_t)mentions->names.count;
}

// The parser has read one token ahead, and so has run the directives before that.
void mention_end_top_level(Mentions *mentions, Loc last, Loc next) {
    TopLevel *top_level = &LIST_LAST(&mentions->top_levels);
    top_level->last = last;
    top_level->has_error = has_error(mentions, loc_after_token(mentions->cx, last),
                                     source_file_loc(mentions->cx, next));
}
