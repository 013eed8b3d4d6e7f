#include "analysis/promises.h"

#include "builtins/builtins.h"

// Of `&&`, casts and variables that are looked through.
enum { MAX_DEPTH = 16 };

typedef struct {
    const IrFunction *root;
    KernelAttributes attributes;
    int64_t largest[DIMENSION_COUNT]; // 0 if unknown
    Number *arguments;
} Reader;

// Takes off casts, and goes from a variable to what it starts with.
static const Expr *plain(const Expr *e) {
    for (unsigned depth = 0; depth < MAX_DEPTH; depth++) {
        if (e->kind == EXPR_CAST)
            e = e->operand;
        else if (e->kind == EXPR_VARIABLE && e->decl->storage == STORAGE_AUTOMATIC &&
                 e->decl->initializer)
            e = e->decl->initializer;
        else
            break;
    }
    return e;
}

// The dimension for which `e` makes this query; otherwise AXIS_NONE.
static Axis asked_axis(const Expr *e, WorkItemQuery query) {
    if (e->kind != EXPR_BUILTIN_CALL || e->call->overload->query != query) return AXIS_NONE;
    const Expr *dimension = plain(e->call->arguments[0]);
    bool is_known = dimension->kind == EXPR_INTEGER && dimension->integer < DIMENSION_COUNT;
    return is_known ? (Axis)dimension->integer : AXIS_NONE;
}

// 0 unless it is a positive constant of a moderate size.
static int64_t small_constant(const Expr *e) {
    return e->kind == EXPR_INTEGER && e->integer <= LARGEST_GROUP ? (int64_t)e->integer : 0;
}

// Returns NULL unless `e` names an integer argument.
static Number *argument_named(const Reader *reader, const Expr *e) {
    if (e->kind != EXPR_VARIABLE || !type_is_integer(e->type->bare)) return NULL;
    for (uint64_t i = 0; i < reader->root->type->count; i++)
        if (reader->root->parameters[i].decl == e->decl) return &reader->arguments[i];
    return NULL;
}

// `e` is zero: `n % 64`, `n & 63` or `n % get_local_size(0)`.
static void read_zero(const Reader *reader, const Expr *e) {
    if (e->kind != EXPR_BINARY) return;
    Number *argument = argument_named(reader, plain(e->left));
    const Expr *right = plain(e->right);
    int64_t factor = small_constant(right);
    Axis axis = asked_axis(right, QUERY_LOCAL_SIZE);
    if (!argument || !argument->stride) return;
    if (e->op == OP_REMAINDER && (factor || axis != AXIS_NONE))
        *argument = (Number){.stride = MAX(factor, 1), .unit = axis};
    else if (e->op == OP_AND && !(factor & (factor + 1)))
        *argument = (Number){.stride = factor + 1, .unit = AXIS_NONE};
}

static void read_equality(Reader *reader, const Expr *left, const Expr *right) {
    Axis axis = asked_axis(left, QUERY_LOCAL_SIZE);
    Number *argument = argument_named(reader, right);
    if (axis != AXIS_NONE && argument) *argument = (Number){.units = 1, .unit = axis};
    if (right->kind != EXPR_INTEGER) return;
    if (axis != AXIS_NONE && !reader->attributes.required_size[axis])
        reader->attributes.required_size[axis] = (uint32_t)small_constant(right);
    argument = argument_named(reader, left);
    if (argument)
        *argument = analysis_number_constant(
            integer_sign_extend(right->integer, 8 * (unsigned)MIN(type_size(left->type), 8)));
    if (!right->integer) read_zero(reader, left);
}

// `left + slack <= right`.
static void read_order(Reader *reader, const Expr *left, const Expr *right, int64_t slack) {
    Axis size = asked_axis(left, QUERY_LOCAL_SIZE), id = asked_axis(left, QUERY_LOCAL_ID);
    int64_t most = small_constant(right) - slack;
    if (size != AXIS_NONE && most > 0) reader->largest[size] = most;
    if (id != AXIS_NONE && small_constant(right)) reader->largest[id] = most + 1;
}

static void read_condition(Reader *reader, const Expr *condition, unsigned depth) {
    condition = plain(condition);
    if (condition->kind == EXPR_UNARY && condition->op == OP_LOGICAL_NOT)
        read_zero(reader, plain(condition->operand));
    if (condition->kind != EXPR_BINARY || depth == MAX_DEPTH) return;
    const Expr *left = plain(condition->left), *right = plain(condition->right);
    switch (condition->op) {
    case OP_LOGICAL_AND:
        read_condition(reader, left, depth + 1);
        read_condition(reader, right, depth + 1);
        break;
    case OP_EQUAL:
        read_equality(reader, left, right);
        read_equality(reader, right, left);
        break;
    case OP_LESS:
    case OP_LESS_EQUAL: read_order(reader, left, right, condition->op == OP_LESS); break;
    case OP_GREATER:
    case OP_GREATER_EQUAL: read_order(reader, right, left, condition->op == OP_GREATER); break;
    default: break;
    }
}

// A size that the host leaves to the driver is the required one, if there is one.
static void apply_launch(const Config *config, KernelAttributes *attributes) {
    for (unsigned d = 0; d < DIMENSION_COUNT; d++) {
        uint32_t size = d < config->launch_dimensions ? config->launch_size[d] : 1;
        if (size) attributes->required_size[d] = size;
    }
}

Promises analysis_promises_of(Context *cx, const IrFunction *root) {
    Reader reader = {root, .arguments = ARENA_ARRAY(&cx->scratch, Number, root->type->count)};
    for (uint64_t i = 0; i < root->type->count; i++)
        reader.arguments[i] = analysis_number_unknown();
    const Function *source = root->source;
    if (source && root->is_kernel) reader.attributes = source->attributes;
    if (cx->config->launch_kernel) apply_launch(cx->config, &reader.attributes);
    for (size_t i = 0; source && i < source->assumptions.count; i++)
        read_condition(&reader, source->assumptions.items[i], 0);

    Launch launch = analysis_launch_from(&reader.attributes);
    for (Axis axis = 0; axis_is_dimension(axis); axis++)
        if (reader.largest[axis] && !launch.is_exact[axis])
            launch.largest[axis] = reader.largest[axis];
    for (uint64_t i = 0; i < root->type->count; i++) {
        Number *argument = &reader.arguments[i];
        if (argument->unit == AXIS_NONE || !launch.is_exact[argument->unit]) continue;
        int64_t size = launch.largest[argument->unit];
        *argument = (Number){.constant = argument->units * size,
                             .stride = argument->stride * size,
                             .unit = AXIS_NONE};
    }
    return (Promises){reader.attributes, launch, reader.arguments};
}
