// __sync_*, __atomic_* and __opencl_atomic_*. Each becomes the atomic functions of OpenCL C 2.0, in
// any version of the language, on an integer with the object's bits. OpenCL has none for 1 or 2
// bytes, so those compare and exchange the aligned 4 bytes that hold the object.
#include "sema/intrinsic.h"

typedef struct {
    Rewrite *r;
    const IntrinsicRow *row;
    const Type *type, *word; // of the object, and the integer that stands for it
    Decl *pointer;           // to the word, as an atomic, or to the 4 bytes that hold a narrow one
    Decl *shift;             // the bit at which a narrow word starts in those; otherwise NULL
    Decl *order, *failure_order, *scope;
} Atomic;

static bool is_sync(const IntrinsicRow *row) { return !strncmp(row->name, "__sync_", 7); }
static bool is_opencl(const IntrinsicRow *row) { return !strncmp(row->name, "__opencl_", 9); }
static bool is_operation(const Atomic *a, const char *name) {
    return !strcmp(a->row->builtin, name);
}

// The word's type tells "umin" from "min".
static const char *base_operation(const Atomic *a) {
    return a->row->builtin + (*a->row->builtin == 'u');
}

// A constant stays one at each use.
static Decl *keep_int(Rewrite *r, Expr *value) {
    Decl *kept = keep(r, sema_convert_implicitly(r->s, value, r->s->int_type, FOR_ARGUMENT));
    kept->is_constant = is_number(kept->initializer);
    return kept;
}

static Expr *value_of(Rewrite *r, Decl *kept) { return sema_value(r->s, use(r, kept)); }

// OpenCL has no "consume", which is 1, and "acquire" is the next stronger.
static Decl *keep_order(Rewrite *r, Expr *value) {
    Decl *given = keep_int(r, value);
    return keep_int(r, operate(r, use(r, given), OP_ADD,
                               operate(r, use(r, given), OP_EQUAL, number(r, TYPE_INT, 1))));
}

static bool can_take(const Type *parameter, const Type *argument) {
    return parameter->kind != TYPE_POINTER ||
           (parameter->element->bare == argument->element->bare &&
            sema_space_encloses(parameter->element->space, argument->element->space));
}

// Calls the overload that takes these pointers, whatever version it needs.
static Expr *call_atomic(Rewrite *r, const char *name, Expr **arguments, size_t count) {
    Sema *s = r->s;
    for (size_t i = 0; i < count; i++)
        if (is_error(arguments[i])) return arguments[i];
    size_t total;
    const BuiltinOverload *overload = builtin_overloads(
        s->builtins, builtin_lookup(s->builtins, ident_from(s->cx, name)), &total);
    for (;; overload++, total--) {
        assert(total);
        size_t taken = 0;
        while (overload->count == count && taken < count &&
               can_take(overload->parameters[taken], arguments[taken]->type))
            taken++;
        if (taken == count)
            return sema_builtin_call(s, &(CallSite){name, r->loc, r->loc, arguments, count},
                                     overload);
    }
}

static Expr *fence(Rewrite *r, Expr *order, Expr *scope) {
    return call_atomic(r, "atomic_work_item_fence",
                       (Expr *[]){number(r, TYPE_UINT, FENCE_LOCAL | FENCE_GLOBAL), order, scope},
                       3);
}

// A device without ordered atomics still has fences that acquire and release.
static bool lacks_orders(const Sema *s) {
    return !s->cx->config->offered[FEATURE_ATOMIC_ORDER_SEQ_CST] &&
           !has_feature(s->cx, FEATURE_ATOMIC_ORDER_SEQ_CST);
}

static Expr *to_word(const Atomic *a, Expr *value) {
    value = sema_convert_implicitly(a->r->s, value, a->type, FOR_ARGUMENT);
    if (a->type->kind == TYPE_BOOL) return cast_to(a->r, a->word->kind, value);
    return with_bits_of(a->r, a->word, value);
}

static Expr *from_word(const Atomic *a, Expr *word) {
    if (a->type->kind == TYPE_BOOL) return cast_to(a->r, TYPE_BOOL, word);
    return with_bits_of(a->r, a->type, word);
}

// `operand` is a word, or NULL.
static Expr *access(const Atomic *a, const char *name, Expr *operand, Expr *order) {
    Rewrite *r = a->r;
    Expr *arguments[4] = {use(r, a->pointer), operand};
    size_t count = operand ? 2 : 1;
    arguments[count++] = order;
    arguments[count++] = value_of(r, a->scope);
    return call_atomic(r, ARENA_JOIN(r->s->arena, "atomic_", name, "_explicit"), arguments, count);
}

static Expr *compare_exchange_whole(const Atomic *a, Decl *expected, Expr *desired) {
    Rewrite *r = a->r;
    Expr *arguments[] = {use(r, a->pointer),
                         sema_address(r->s, use(r, expected), r->loc),
                         desired,
                         value_of(r, a->order),
                         value_of(r, a->failure_order),
                         value_of(r, a->scope)};
    return call_atomic(r, "atomic_compare_exchange_strong_explicit", arguments,
                       COUNT_OF(arguments));
}

static Expr *narrow_part(const Atomic *a, Expr *whole) {
    return cast_to(a->r, a->word->kind, operate(a->r, whole, OP_SHIFT_RIGHT, use(a->r, a->shift)));
}

static Expr *with_narrow_part(const Atomic *a, Decl *whole, Decl *part) {
    Rewrite *r = a->r;
    Expr *change = operate(r, narrow_part(a, use(r, whole)), OP_XOR, use(r, part));
    change =
        operate(r, change, OP_AND, number(r, TYPE_UINT, type_size(a->word) == 1 ? 0xff : 0xffff));
    return operate(r, use(r, whole), OP_XOR, operate(r, change, OP_SHIFT_LEFT, use(r, a->shift)));
}

static Expr *load(const Atomic *a, Expr *order) {
    Expr *whole = access(a, "load", NULL, order);
    return a->shift ? narrow_part(a, whole) : whole;
}

// For a narrow word, it tries again for as long as only the neighbouring bytes differ.
static Expr *compare_exchange(const Atomic *a, Decl *expected, Expr *desired) {
    if (!a->shift) return compare_exchange_whole(a, expected, desired);
    Rewrite inner = {.s = a->r->s, .loc = a->r->loc}, *r = &inner;
    Decl *wanted = keep(r, desired);
    Decl *whole = keep(r, access(a, "load", NULL, number(r, TYPE_INT, ORDER_RELAXED)));
    Decl *is_done = keep(r, number(r, TYPE_BOOL, 0));
    Expr *assume = sema_assign(r->s, use(r, whole), with_narrow_part(a, whole, expected), r->loc);
    Expr *attempt = compare_exchange_whole(a, whole, with_narrow_part(a, whole, wanted));
    attempt = sema_assign(r->s, use(r, is_done), operate(r, assume, OP_COMMA, attempt), r->loc);
    Expr *still_matches = operate(r, narrow_part(a, use(r, whole)), OP_EQUAL, use(r, expected));
    Expr *retries =
        operate(r, sema_unary(r->s, TOKEN_NOT, attempt, r->loc), OP_LOGICAL_AND, still_matches);
    if (is_error(retries)) return retries;
    sema_loop(r->s, &r->list, r->loc)->condition = retries;
    perform(r, sema_assign(r->s, use(r, expected), narrow_part(a, use(r, whole)), r->loc));
    return sema_statements_expr(r->s, r->list.first, value_of(r, is_done), r->loc);
}

// Stores `desired`, which may read `old`, once `old` is what the word holds. Returns false after an
// error.
static bool replace(const Atomic *a, Decl *old, Expr *desired) {
    Rewrite *r = a->r;
    Expr *is_done = compare_exchange(a, old, desired);
    if (is_error(is_done)) return false;
    sema_loop(r->s, &r->list, r->loc)->condition = sema_unary(r->s, TOKEN_NOT, is_done, r->loc);
    return true;
}

static Expr *exchange(const Atomic *a, Expr *word) {
    Rewrite *r = a->r;
    if (!a->shift) return access(a, "exchange", word, value_of(r, a->order));
    Decl *kept = keep(r, word), *old = keep(r, load(a, number(r, TYPE_INT, ORDER_RELAXED)));
    return replace(a, old, use(r, kept)) ? use(r, old) : sema_error_expr(r->s, r->loc);
}

static Expr *store(const Atomic *a, Expr *word) {
    if (a->shift) return cast_to(a->r, TYPE_VOID, exchange(a, word));
    return access(a, "store", word, value_of(a->r, a->order));
}

// The row's operation, on words.
static Expr *updated(const Atomic *a, Decl *old, Decl *operand) {
    Rewrite *r = a->r;
    bool is_floating = type_is_floating(a->type);
    const Type *type = is_floating ? a->type : a->word;
    Expr *x = with_bits_of(r, type, use(r, old)), *y = with_bits_of(r, type, use(r, operand));
    const char *name = base_operation(a);
    if (!strcmp(name, "min") || !strcmp(name, "max"))
        return with_bits_of(r, a->word,
                            call(r, ARENA_JOIN(r->s->arena, is_floating ? "f" : "", name), x, y));
    if (!is_floating) { // unsigned, so that it wraps
        TypeKind kind = type_size(type) == 8 ? TYPE_ULONG : TYPE_UINT;
        x = cast_to(r, kind, x);
        y = cast_to(r, kind, y);
    }
    Operator op = is_operation(a, "add")   ? OP_ADD
                  : is_operation(a, "sub") ? OP_SUBTRACT
                  : is_operation(a, "or")  ? OP_OR
                  : is_operation(a, "xor") ? OP_XOR
                                           : OP_AND;
    Expr *result = operate(r, x, op, y);
    if (is_floating) return with_bits_of(r, a->word, result);
    if (is_operation(a, "nand")) result = sema_unary(r->s, TOKEN_TILDE, result, r->loc);
    return cast_to(r, a->word->kind, result);
}

static Expr *fetch(const Atomic *a, Expr *value) {
    Rewrite *r = a->r;
    // What is added to a pointer counts bytes.
    Decl *operand = keep(r, a->type->kind == TYPE_POINTER ? sema_cast(r->s, a->word, value, r->loc)
                                                          : to_word(a, value)),
         *old;
    if (type_is_floating(a->type) || is_operation(a, "nand") || a->shift) {
        old = keep(r, load(a, number(r, TYPE_INT, ORDER_RELAXED)));
        if (!replace(a, old, updated(a, old, operand))) return sema_error_expr(r->s, r->loc);
    } else {
        old = keep(r, access(a, ARENA_JOIN(r->s->arena, "fetch_", base_operation(a)),
                             use(r, operand), value_of(r, a->order)));
    }
    return from_word(a, a->row->form == AS_FETCH_NEW ? updated(a, old, operand) : use(r, old));
}

static Expr *pointed(const Atomic *a, Expr *pointer) {
    return sema_dereference(a->r->s, pointer, a->r->loc);
}

static Expr *operand_word(const Atomic *a, Expr *argument) {
    return to_word(a, is_operation(a, "indirect") ? pointed(a, argument) : argument);
}

// Gives the word as the call's value or, if indirect, stores it.
static Expr *deliver(const Atomic *a, Expr *word, Expr **place) {
    if (!is_operation(a, "indirect")) return from_word(a, word);
    return cast_to(a->r, TYPE_VOID,
                   sema_assign(a->r->s, pointed(a, *place), from_word(a, word), a->r->loc));
}

// The place of the expected value is written only if the comparison fails.
static Expr *exchange_if_expected(const Atomic *a, Expr *place, Expr *desired) {
    Rewrite *r = a->r;
    Decl *pointer = keep(r, place), *expected = keep(r, to_word(a, pointed(a, use(r, pointer))));
    Decl *is_equal = keep(r, compare_exchange(a, expected, operand_word(a, desired)));
    if (is_equal->type->kind == TYPE_ERROR) return use(r, is_equal);
    Expr *update =
        sema_assign(r->s, pointed(a, use(r, pointer)), from_word(a, use(r, expected)), r->loc);
    perform(r, choose(r, use(r, is_equal), cast_to(r, TYPE_VOID, number(r, TYPE_INT, 0)),
                      cast_to(r, TYPE_VOID, update)));
    return use(r, is_equal);
}

static Expr *swap_if_equal(const Atomic *a, Expr *expected, Expr *desired) {
    Decl *seen = keep(a->r, to_word(a, expected));
    Decl *is_equal = keep(a->r, compare_exchange(a, seen, to_word(a, desired)));
    return is_operation(a, "bool") ? use(a->r, is_equal) : from_word(a, use(a->r, seen));
}

static Expr *operation(const Atomic *a, Expr **arguments) {
    Rewrite *r = a->r;
    switch (a->row->form) {
    case AS_ATOMIC_INIT:
        if (a->shift) return store(a, to_word(a, arguments[1]));
        return call_atomic(r, "atomic_init",
                           (Expr *[]){use(r, a->pointer), to_word(a, arguments[1])}, 2);
    case AS_ATOMIC_LOAD: return deliver(a, load(a, value_of(r, a->order)), arguments + 1);
    case AS_ATOMIC_STORE:
        if (is_sync(a->row) || is_operation(a, "flag"))
            return store(a, number(r, a->word->kind, 0));
        return store(a, operand_word(a, arguments[1]));
    case AS_EXCHANGE:
        if (is_operation(a, "flag")) return from_word(a, exchange(a, number(r, a->word->kind, 1)));
        return deliver(a, exchange(a, operand_word(a, arguments[1])), arguments + 2);
    case AS_COMPARE_EXCHANGE: return exchange_if_expected(a, arguments[1], arguments[2]);
    case AS_SWAP_IF_EQUAL: return swap_if_equal(a, arguments[1], arguments[2]);
    default: return fetch(a, arguments[1]);
    }
}

static bool suits_operation(const Atomic *a) {
    const Type *type = a->type;
    if (!type_is_scalar(type) || type_size(type) > 8) return false;
    bool computes = a->row->form == AS_FETCH_OLD || a->row->form == AS_FETCH_NEW;
    if (type_is_integer(type)) return !computes || type->kind != TYPE_BOOL;
    if (type_is_floating(type) && is_sync(a->row)) return false;
    return !computes || is_sync(a->row) || is_operation(a, "add") || is_operation(a, "sub") ||
           (type_is_floating(type) && (is_operation(a, "min") || is_operation(a, "max")));
}

// Sets the shift, and returns the address of the 4 bytes.
static Expr *find_whole(Atomic *a, Expr *pointer) {
    Rewrite *r = a->r;
    Types *types = r->s->types;
    const Type *byte =
        type_qualified(types, basic(r->s, TYPE_UCHAR), 0, pointer->type->element->space);
    Decl *bytes = keep(r, sema_convert(r->s, pointer, type_pointer(types, byte)));
    Decl *place = keep(r, operate(r, cast_to(r, types->size->kind, use(r, bytes)), OP_AND,
                                  number(r, TYPE_UINT, 3)));
    a->shift = keep(
        r, operate(r, cast_to(r, TYPE_UINT, use(r, place)), OP_MULTIPLY, number(r, TYPE_UINT, 8)));
    return operate(r, use(r, bytes), OP_SUBTRACT, use(r, place));
}

static bool take_pointer(Atomic *a, Expr *pointer) {
    Sema *s = a->r->s;
    const Type *target = pointer->type->kind == TYPE_POINTER ? pointer->type->element : NULL;
    if (target) a->type = target->kind == TYPE_ATOMIC ? target->element : target->bare;
    if (is_operation(a, "flag")) a->type = basic(s, TYPE_BOOL);
    const char *wanted = NULL;
    if (!target || target->space == SPACE_PRIVATE || target->space == SPACE_CONSTANT)
        wanted = "global or local memory";
    else if (!suits_operation(a))
        wanted = "a suitable scalar of up to 8 bytes";
    else if (target->qualifiers & QUALIFIER_CONST && a->row->form != AS_ATOMIC_LOAD)
        wanted = "an object that is not const";
    if (wanted) {
        (void)REJECT(s, pointer, "'%s' needs a pointer to %s, not %s", a->row->name, wanted,
                     quote_type_of(s, pointer));
        return false;
    }
    bool is_long = type_size(a->type) == 8;
    bool is_signed = is_sync(a->row) && (is_operation(a, "min") || is_operation(a, "max"))
                         ? true
                         : type_is_signed(a->type) && *a->row->builtin != 'u';
    if (is_long &&
        !require(s->cx, pointer->first, (Requirement){.feature = FEATURE_KHR_INT64_BASE_ATOMICS},
                 "an atomic operation on 64 bits"))
        return false;
    a->word = basic(s, TYPE_CHAR + 2 * (unsigned)__builtin_ctzll(type_size(a->type)) + !is_signed);
    bool is_narrow = type_size(a->type) < 4;
    if (is_narrow) pointer = find_whole(a, pointer);
    const Type *whole = is_narrow ? basic(s, TYPE_UINT) : a->word;
    const Type *atomic =
        type_qualified(s->types, type_atomic(s->types, whole), QUALIFIER_VOLATILE, target->space);
    a->pointer = keep(a->r, sema_convert(s, pointer, type_pointer(s->types, atomic)));
    return true;
}

// How many arguments come before the orders.
static size_t operand_count(const IntrinsicRow *row) {
    size_t result_pointers = !strcmp(row->builtin, "indirect");
    if (!strcmp(row->builtin, "flag")) return 1;
    switch (row->form) {
    case AS_ATOMIC_LOAD: return 1 + result_pointers;
    case AS_ATOMIC_STORE: return is_sync(row) ? 1 : 2;
    case AS_EXCHANGE: return 2 + result_pointers;
    case AS_COMPARE_EXCHANGE: return is_opencl(row) ? 3 : 4; // GNU's says whether it may be weak
    case AS_SWAP_IF_EQUAL: return 3;
    case AS_FENCE:
    case AS_SIGNAL_FENCE: return 0;
    default: return 2;
    }
}

static size_t order_count(const IntrinsicRow *row) {
    if (is_sync(row) || row->form == AS_ATOMIC_INIT || row->form == AS_LOCK_FREE) return 0;
    return row->form == AS_COMPARE_EXCHANGE ? 2 : 1;
}

static bool take_ordering(Atomic *a, const CallSite *site) {
    Rewrite *r = a->r;
    size_t first = operand_count(a->row), orders = order_count(a->row),
           count = first + orders + (orders && is_opencl(a->row));
    if (!sema_check_argument_count(r->s, site, count, is_sync(a->row) ? SIZE_MAX : count))
        return false;
    Expr **given = site->arguments + first;
    a->order = keep_order(
        r, orders ? given[0]
                  : number(r, TYPE_INT,
                           a->row->form == AS_ATOMIC_STORE ? ORDER_RELEASE : ORDER_SEQ_CST));
    a->failure_order = keep_order(
        r, orders == 2 ? given[1]
                       : number(r, TYPE_INT,
                                a->row->form == AS_SWAP_IF_EQUAL ? ORDER_SEQ_CST : ORDER_RELAXED));
    a->scope = keep_int(r, count > first + orders ? given[orders]
                                                  : number(r, TYPE_INT, MEMORY_SCOPE_DEVICE));
    return a->order->type->kind != TYPE_ERROR && a->failure_order->type->kind != TYPE_ERROR &&
           a->scope->type->kind != TYPE_ERROR;
}

static Expr *is_lock_free(Rewrite *r, Expr *size) {
    Decl *bytes = keep_int(r, size);
    Expr *is_free =
        operate(r, use(r, bytes), OP_EQUAL,
                number(r, TYPE_INT, has_feature(r->s->cx, FEATURE_KHR_INT64_BASE_ATOMICS) ? 8 : 4));
    if (bytes->is_constant) r->list = (StmtList){0}; // so that the answer is a constant too
    for (unsigned small = 1; small <= 4; small *= 2)
        is_free = operate(r, is_free, OP_OR,
                          operate(r, use(r, bytes), OP_EQUAL, number(r, TYPE_INT, small)));
    return cast_to(r, TYPE_BOOL, is_free);
}

static Expr *ordering_fence(const Atomic *a) {
    return fence(a->r, number(a->r, TYPE_INT, ORDER_ACQ_REL), value_of(a->r, a->scope));
}

static Expr *relaxed_between_fences(Atomic *a, Expr **arguments) {
    Rewrite *r = a->r;
    a->order = a->failure_order = keep_int(r, number(r, TYPE_INT, ORDER_RELAXED));
    perform(r, ordering_fence(a));
    Expr *result = operation(a, arguments);
    if (result->type->kind == TYPE_VOID) return operate(r, result, OP_COMMA, ordering_fence(a));
    Decl *kept = keep(r, result);
    perform(r, ordering_fence(a));
    return use(r, kept);
}

Expr *sema_rewrite_atomic_intrinsic(Rewrite *r, const IntrinsicRow *row, const CallSite *site) {
    Atomic a = {.r = r, .row = row};
    if (!take_ordering(&a, site)) return sema_error_expr(r->s, r->loc);
    if (row->form == AS_LOCK_FREE) return is_lock_free(r, site->arguments[0]);
    bool is_relaxed = a.order->is_constant && a.order->initializer->integer == ORDER_RELAXED;
    if (row->form == AS_SIGNAL_FENCE || (row->form == AS_FENCE && is_relaxed))
        return cast_to(r, TYPE_VOID, number(r, TYPE_INT, 0));
    if (row->form == AS_FENCE)
        return lacks_orders(r->s) ? ordering_fence(&a)
                                  : fence(r, value_of(r, a.order), value_of(r, a.scope));
    if (!take_pointer(&a, site->arguments[0])) return sema_error_expr(r->s, r->loc);
    if (lacks_orders(r->s) && !is_relaxed && row->form != AS_ATOMIC_INIT)
        return relaxed_between_fences(&a, site->arguments);
    return operation(&a, site->arguments);
}
