// What a kernel may take and return (OpenCL C, "Restrictions").
#include "sema/internal.h"

// Types whose size the host cannot know.
static const char *host_cannot_pass(const Sema *s, const Type *type, bool is_size_type) {
    if (is_size_type) return "'size_t', 'ptrdiff_t', 'intptr_t' or 'uintptr_t'";
    if (type->kind == TYPE_BOOL || type->kind == TYPE_EVENT || type->kind == TYPE_CLK_EVENT ||
        type->kind == TYPE_RESERVE_ID || is_ndrange(type))
        return arena_format(s->arena, "'%s'", spell(s, type->bare));
    return NULL;
}

// Gives what is wrong with some member, and that member.
static const char *check_members(const Sema *s, Tag *tag, const Member **culprit) {
    if (tag->suits_kernels || !tag->member_count) return NULL;
    for (const Member *member = tag->members; member < tag->members + tag->member_count; member++) {
        const Type *type = innermost_element(member->type);
        const char *problem = host_cannot_pass(s, type, member->is_size_type);
        if (type->kind == TYPE_POINTER && s->cx->config->language_version < CL_2_0)
            problem = "a pointer, before OpenCL C 2.0";
        *culprit = member;
        if (!problem && type->kind == TYPE_RECORD) problem = check_members(s, type->tag, culprit);
        if (problem) return problem;
    }
    tag->suits_kernels = tag->is_complete;
    return NULL;
}

static void check_pointer(Sema *s, const Decl *parameter) {
    for (const Type *type = parameter->type; type->kind == TYPE_POINTER; type = type->element) {
        AddressSpace space = type->element->space;
        if (type->element->kind == TYPE_POINTER &&
            !require(s->cx, parameter->loc, (Requirement){.version = CL_2_0},
                     "a pointer to a pointer as a kernel's parameter"))
            return;
        if (space == SPACE_PRIVATE || space == SPACE_GENERIC) {
            error_at(s->cx, parameter->loc,
                     "a kernel's pointer parameter must point to '__global', '__constant' or "
                     "'__local' memory");
            return;
        }
    }
}

// Clang overlooks a member whose type an earlier parameter had, and kernels rely on that.
static bool follows_same_pointer(Decl *const *parameters, size_t index, const Member *member) {
    while (index-- > 0 && member->type->kind == TYPE_POINTER)
        if (parameters[index]->type->bare == member->type->bare) return true;
    return false;
}

static void check_parameter(Sema *s, Decl *const *parameters, size_t index) {
    const Decl *parameter = parameters[index];
    const Type *type = parameter->type;
    const char *problem = host_cannot_pass(s, type, parameter->is_size_type);
    const Member *member = NULL;
    if (problem) {
        error_at(s->cx, parameter->loc, "a kernel's parameter cannot have type %s", problem);
    } else if (type->kind == TYPE_RECORD && (problem = check_members(s, type->tag, &member))) {
        const char *message = ARENA_JOIN(s->arena, "a kernel's parameter of type ",
                                         sema_quote_type(s, type->bare, parameter->typedef_decl),
                                         " cannot contain ", problem);
        if (follows_same_pointer(parameters, index, member))
            warn_at(s->cx, WARNING_KERNEL_POINTER_MEMBER, parameter->loc, "%s", message);
        else
            error_at(s->cx, parameter->loc, "%s", message);
        note_at(s->cx, member->loc, "the member is declared here");
    } else {
        check_pointer(s, parameter);
    }
}

void sema_check_kernel(Sema *s, const Declarator *declarator, Decl *const *parameters) {
    const Type *type = declarator->type;
    if (type->element->kind != TYPE_VOID && type->element->kind != TYPE_ERROR)
        error_at(s->cx, declarator->loc, "a kernel must return 'void'");
    for (size_t i = 0; i < type->count; i++) check_parameter(s, parameters, i);
}
