#include "ast/mangle.h"

#include "ast/spir.h"

// A type that was already written, which later ones refer to by its index (Itanium ABI, 5.1.10).
typedef struct {
    const Type *bare;
    uint8_t qualifiers, space;
} Component;

typedef struct {
    Context *cx;
    Buffer text;
    LIST(Component) components;
} Mangler;

static const char *const scalar_codes[TYPE_DOUBLE + 1] = {
    [TYPE_ERROR] = "v", [TYPE_VOID] = "v",   [TYPE_BOOL] = "b",   [TYPE_CHAR] = "c",
    [TYPE_UCHAR] = "h", [TYPE_SHORT] = "s",  [TYPE_USHORT] = "t", [TYPE_INT] = "i",
    [TYPE_UINT] = "j",  [TYPE_LONG] = "l",   [TYPE_ULONG] = "m",  [TYPE_HALF] = "Dh",
    [TYPE_FLOAT] = "f", [TYPE_DOUBLE] = "d", [TYPE_INT128] = "x", [TYPE_UINT128] = "y",
};

static const char *const opaque_names[] = {
    [TYPE_SAMPLER] = "ocl_sampler",      [TYPE_EVENT] = "ocl_event",
    [TYPE_QUEUE] = "ocl_queue",          [TYPE_CLK_EVENT] = "ocl_clkevent",
    [TYPE_RESERVE_ID] = "ocl_reserveid", [TYPE_PIPE] = "ocl_pipe",
};

static void write_component(Mangler *m, Component component);

static void write_text(Mangler *m, const char *text) {
    buffer_append_string(m->cx, &m->text, text);
}

static void write_name(Mangler *m, const char *name) {
    buffer_format(m->cx, &m->text, "%zu%s", strlen(name), name);
}

static void write_bare(Mangler *m, const Type *type) {
    write_component(m, (Component){.bare = type->bare});
}

// S_, then S0_ to SZ_, then S10_ and so on.
static void write_reference(Mangler *m, size_t index) {
    char digits[16];
    size_t start = sizeof digits;
    if (index) {
        size_t number = index - 1;
        do {
            digits[--start] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[number % 36];
            number /= 36;
        } while (number);
    }
    buffer_format(m->cx, &m->text, "S%.*s_", (int)(sizeof digits - start), digits + start);
}

static void write_parameters(Mangler *m, const Type *const *parameters, size_t count) {
    if (!count) write_text(m, "v");
    for (size_t i = 0; i < count; i++) write_bare(m, parameters[i]);
}

static void write_image(Mangler *m, const Type *type) {
    static const char *const dimensions[] = {"1d", "2d", "3d", "1d_buffer"};
    static const char *const accesses[] = {"ro", "wo", "rw"};
    write_name(m, arena_format(&m->cx->arena, "ocl_image%s%s%s%s_%s",
                               dimensions[type->shape & IMAGE_DIMENSION_MASK],
                               type->shape & IMAGE_ARRAY ? "_array" : "",
                               type->shape & IMAGE_MSAA ? "_msaa" : "",
                               type->shape & IMAGE_DEPTH ? "_depth" : "", accesses[type->access]));
}

static void write_tag(Mangler *m, const Type *type) {
    const Ident *name = type->tag->name;
    write_name(m, name ? name->text : arena_format(&m->cx->arena, "$_%u", type->id));
}

static void write_unqualified(Mangler *m, const Type *type) {
    const Type *element = type->element;
    switch (type->kind) {
    case TYPE_IMAGE: write_image(m, type); break;
    case TYPE_VECTOR:
        buffer_format(m->cx, &m->text, "Dv%u_", type->lanes);
        write_bare(m, element);
        break;
    case TYPE_POINTER:
        write_text(m, "P");
        write_component(m, (Component){element->bare, element->qualifiers, type_space(element)});
        break;
    case TYPE_ATOMIC:
        write_text(m, "U7_Atomic");
        write_bare(m, element);
        break;
    case TYPE_BLOCK:
        write_text(m, "U13block_pointer");
        write_bare(m, element);
        break;
    case TYPE_FUNCTION:
        write_text(m, "F");
        write_bare(m, element);
        write_parameters(m, type->parameters, type->count);
        write_text(m, "E");
        break;
    default:
        if (type->tag)
            write_tag(m, type);
        else
            write_name(m, opaque_names[type->kind]);
    }
}

// An array's qualifiers are written on its elements.
static void write_array(Mangler *m, Component array) {
    write_text(m, "A");
    if (!array.bare->is_unsized)
        buffer_format(m->cx, &m->text, "%llu", (unsigned long long)array.bare->count);
    write_text(m, "_");
    write_component(m, (Component){array.bare->element->bare, array.qualifiers, array.space});
}

// The private space has no spelling, but it still makes a component of its own.
static void write_qualified(Mangler *m, Component component) {
    unsigned space = spir_address_space(component.space);
    if (space) buffer_format(m->cx, &m->text, "U3AS%u", space);
    if (component.qualifiers & QUALIFIER_RESTRICT) write_text(m, "r");
    if (component.qualifiers & QUALIFIER_VOLATILE) write_text(m, "V");
    if (component.qualifiers & QUALIFIER_CONST) write_text(m, "K");
    write_bare(m, component.bare);
}

static void write_component(Mangler *m, Component component) {
    const Type *type = component.bare;
    bool is_qualified = component.qualifiers || component.space;
    if (!is_qualified && type->kind <= TYPE_DOUBLE && !type->tag) {
        write_text(m, scalar_codes[type->kind]);
        return;
    }
    for (size_t i = 0; i < m->components.count; i++) {
        Component earlier = m->components.items[i];
        if (earlier.bare == type && earlier.qualifiers == component.qualifiers &&
            earlier.space == component.space) {
            write_reference(m, i);
            return;
        }
    }
    if (type->kind == TYPE_ARRAY)
        write_array(m, component);
    else if (is_qualified)
        write_qualified(m, component);
    else
        write_unqualified(m, type);
    LIST_PUSH(m->cx, &m->components, component);
}

const char *mangle_function(Context *cx, const char *name, const Type *const *parameters,
                            size_t count) {
    Mangler m = {.cx = cx};
    write_text(&m, "_Z");
    write_name(&m, name);
    write_parameters(&m, parameters, count);
    LIST_RELEASE(cx, &m.components);
    return buffer_finish(cx, &m.text);
}
