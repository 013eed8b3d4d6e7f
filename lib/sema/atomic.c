// The memory orders and scopes that atomic functions allow (OpenCL C, "Atomic Functions").
#include "sema/internal.h"

static void check_order(Sema *s, const Expr *order, const char *what, MemoryOrder forbidden) {
    static const char names[][8] = {
        [ORDER_ACQUIRE] = "acquire", [ORDER_RELEASE] = "release", [ORDER_ACQ_REL] = "acq_rel"};
    if (order->kind != EXPR_INTEGER || order->integer >= COUNT_OF(names) || !*names[order->integer])
        return;
    if (what && (order->integer == forbidden || order->integer == ORDER_ACQ_REL))
        warn_at(s->cx, WARNING_ATOMIC_MEMORY_ORDERING, order->first,
                "%s cannot have the order 'memory_order_%s'", what, names[order->integer]);
    else if (s->cx->config->language_version >= CL_3_0 &&
             !has_feature(s->cx, FEATURE_ATOMIC_ORDER_ACQ_REL) &&
             !has_feature(s->cx, FEATURE_ATOMIC_ORDER_SEQ_CST))
        warn_at(s->cx, WARNING_ATOMIC_MEMORY_ORDERING, order->first,
                "the device supports 'memory_order_%s' only in fences, since it lacks %s",
                names[order->integer], feature_name(FEATURE_ATOMIC_ORDER_ACQ_REL));
    else
        return;
    mark(s, order);
}

static void check_scope(Sema *s, const Expr *scope) {
    if (scope->kind != EXPR_INTEGER || scope->integer != MEMORY_SCOPE_WORK_ITEM) return;
    warn_at(
        s->cx, WARNING_ATOMIC_SCOPE, scope->first,
        "'memory_scope_work_item' is only for 'atomic_work_item_fence' with CLK_IMAGE_MEM_FENCE");
    mark(s, scope);
}

// Of a function whose name ends in _explicit. The scope, if there is one, follows the orders.
void sema_check_explicit_atomic(Sema *s, const Call *call) {
    uint32_t order = 2;
    switch (call->overload->operation) {
    case OPERATION_ATOMIC_LOAD:
        check_order(s, call->arguments[order = 1], "an atomic load", ORDER_RELEASE);
        break;
    case OPERATION_ATOMIC_FLAG_CLEAR:
        check_order(s, call->arguments[order = 1], "an atomic store", ORDER_ACQUIRE);
        break;
    case OPERATION_ATOMIC_FLAG_TEST_AND_SET:
        check_order(s, call->arguments[order = 1], NULL, ORDER_RELAXED);
        break;
    case OPERATION_ATOMIC_STORE:
        check_order(s, call->arguments[order], "an atomic store", ORDER_ACQUIRE);
        break;
    case OPERATION_ATOMIC_COMPARE_EXCHANGE:
        check_order(s, call->arguments[3], NULL, ORDER_RELAXED);
        check_order(s, call->arguments[order = 4], "a failed comparison", ORDER_RELEASE);
        break;
    default: check_order(s, call->arguments[order], NULL, ORDER_RELAXED);
    }
    if (order + 1 < call->count) check_scope(s, call->arguments[order + 1]);
}

static bool is_old_atomic(BuiltinOperation operation) {
    return operation >= OPERATION_OLD_ATOMIC_ADD && operation <= OPERATION_OLD_ATOMIC_XOR;
}

static const char *advice_for_floats(BuiltinOperation operation) {
    switch (operation) {
    case OPERATION_OLD_ATOMIC_ADD:
        return "'atomic_fetch_add' of cl_ext_float_atomics, or a loop of compare-exchange on the "
               "bits";
    case OPERATION_OLD_ATOMIC_SUB:
        return "'atomic_fetch_sub' of cl_ext_float_atomics, or a loop of compare-exchange on the "
               "bits";
    case OPERATION_OLD_ATOMIC_MIN:
        return "'atomic_fetch_min' of cl_ext_float_atomics, or a loop of compare-exchange on the "
               "bits";
    case OPERATION_OLD_ATOMIC_MAX:
        return "'atomic_fetch_max' of cl_ext_float_atomics, or a loop of compare-exchange on the "
               "bits";
    default: return "it on the bits, through a pointer to an integer";
    }
}

bool sema_report_atomic_type(Sema *s, const CallSite *site, BuiltinName *builtin, bool is_note) {
    size_t count;
    BuiltinOperation operation = builtin_overloads(s->builtins, builtin, &count)->operation;
    if (!is_old_atomic(operation) || !site->count || site->arguments[0]->type->kind != TYPE_POINTER)
        return false;
    const Type *target = site->arguments[0]->type->element->bare;
    bool is_32_bits_only = !strncmp(builtin->name, "atomic_", 7);
    const char *other = NULL, *advice;
    if (type_is_floating(target) && !(operation == OPERATION_OLD_ATOMIC_XCHG &&
                                      target->kind == TYPE_FLOAT && is_32_bits_only)) {
        advice = advice_for_floats(operation);
    } else if (type_is_integer(target) && type_size(target) == 8 && is_32_bits_only) {
        other = ARENA_JOIN(s->arena, "atom_", builtin->name + 7);
        advice = ARENA_JOIN(s->arena, "'", other, "'");
    } else {
        return false;
    }
    (is_note ? note_at : error_at)(s->cx, site->loc, "'%s' does not work on %s; use %s", site->name,
                                   sema_quote_type(s, target, sema_typedef_of(site->arguments[0])),
                                   advice);
    if (other) diagnostic_replace(s->cx, site->loc, site->loc, other);
    diagnostic_range(s->cx, site->loc, site->last);
    return true;
}
