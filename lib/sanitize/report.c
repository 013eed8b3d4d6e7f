// The functions that print. A format must be a literal, so there is one function for each file and
// kind of fault, and the line and column are its arguments. They stay out of line, to keep each
// check small for the driver's compiler.
#include "sanitize/internal.h"

typedef enum { FAULT_OVERRUN, FAULT_RACE } Fault;

enum { PLACE_REPORTED, PLACE_HASH, PLACE_LINE, PLACE_COLUMN, PLACE_PARAMETERS, MAX_DETAILS = 4 };

typedef struct Reporter {
    IrFunction *function;
    const char *file;
    Fault fault;
    AccessKind kind;
} Reporter;

static const char *const access_names[] = {
    [ACCESS_READS] = "read", [ACCESS_UPDATES] = "atomic operation", [ACCESS_WRITES] = "write"};

static IrFunction *new_function(Sanitizer *s, const char *stem, IrValue *const *arguments,
                                size_t count) {
    const IrType *types[PLACE_PARAMETERS + MAX_DETAILS];
    for (size_t i = 0; i < count; i++) types[i] = arguments[i]->type;
    IrFunction *function = ir_function_create(
        s->module, sanitize_name(s, stem),
        ir_type_function(s->module, ir_type_basic(s->module, IR_TYPE_VOID), types, count));
    Function *source = ARENA_NEW(&s->cx->arena, Function);
    source->decl = ARENA_NEW(&s->cx->arena, Decl);
    source->is_noinline = true;
    function->source = source;
    return function;
}

// Units that are linked share one record, so a place's bit cannot be a count.
static IrValue *place_hash(Sanitizer *s, Place place, const char *what) {
    uint64_t hash = hash_mix(hash_mix(0, place.line), place.column);
    for (const char *c = place.file; *c; c++) hash = hash_mix(hash, (uint8_t)*c);
    for (const char *c = what; *c; c++) hash = hash_mix(hash, (uint8_t)*c);
    return word_value(s, hash);
}

static Place current_place(Sanitizer *s) {
    return source_place(s->cx, s->b.loc ? s->b.loc : s->b.function->loc);
}

static void call_reporter(Sanitizer *s, Fault fault, AccessKind kind, IrValue *const *details,
                          size_t count) {
    Place place = current_place(s);
    IrValue *arguments[PLACE_PARAMETERS + MAX_DETAILS] = {
        s->shared[SHARED_REPORTED], place_hash(s, place, fault == FAULT_RACE ? "race" : "bounds"),
        word_value(s, place.line), word_value(s, place.column)};
    for (size_t i = 0; i < count; i++) arguments[PLACE_PARAMETERS + i] = details[i];
    count += PLACE_PARAMETERS;

    // Names are 8 bytes apart, so that leaves room for the rest of the key.
    void **slot =
        table_slot_for(s->cx, &s->reporters_by_key, (uintptr_t)place.file + 4 * fault + kind);
    if (!*slot) {
        *slot = new_function(s, "report", arguments, count);
        LIST_PUSH(s->cx, &s->reporters, (Reporter){*slot, place.file, fault, kind});
    }
    ir_call(&s->b, *slot, arguments, count);
}

void sanitize_report_overrun(Sanitizer *s, AccessKind kind, Overrun overrun) {
    IrValue *details[] = {overrun.offset, overrun.size, overrun.length, overrun.unit};
    call_reporter(s, FAULT_OVERRUN, kind, details, COUNT_OF(details));
}

void sanitize_report_race(Sanitizer *s, AccessKind kind, IrValue *offset, IrValue *other) {
    IrValue *details[] = {offset, other};
    call_reporter(s, FAULT_RACE, kind, details, COUNT_OF(details));
}

// Starts a block that runs only the first time that it is reached with this hash.
static IrBlock *if_first(Sanitizer *s, IrValue *reported, IrValue *hash) {
    IrValue *may_lack_record = word_value(s, s->cx->config->export_functions);
    IrValue *is_first = SANITIZE_CALL(
        s, reported->type->space == SPACE_GLOBAL ? "claim_place" : "claim_place_in_group", reported,
        hash, may_lack_record);
    return sanitize_if(s, ir_compare(&s->b, IR_NOT_EQUAL, is_first, word_value(s, 0)));
}

void sanitize_report_no_room(Sanitizer *s, const IrFunction *kernel, IrValue *needed,
                             IrValue *available) {
    IrBlock *after =
        if_first(s, s->shared[SHARED_REPORTED], place_hash(s, current_place(s), kernel->name));
    Message message = {0};
    sanitize_add_place(s, &message, kernel->loc);
    sanitize_add_text(
        s, &message,
        ARENA_JOIN(&s->cx->arena, "runtime error: races in '", kernel->name, "' are not checked"));
    sanitize_add_numbers(s, &message, ": that needs ", &needed, 1);
    sanitize_add_numbers(s, &message, " more bytes of local memory, and ", &available, 1);
    sanitize_add_text(s, &message, " are free");
    sanitize_print(s, &message);
    ir_start_block(&s->b, after);
}

static void add_ids(Sanitizer *s, Message *message, const char *before, const char *query) {
    IrValue *ids[3];
    for (unsigned i = 0; i < COUNT_OF(ids); i++) ids[i] = sanitize_query(s, query, i);
    sanitize_add_numbers(s, message, before, ids, COUNT_OF(ids));
}

static Message begin_message(Sanitizer *s, const char *file, IrValue *line, IrValue *column,
                             const char *text) {
    Message message = {0};
    sanitize_add_text(s, &message, file);
    sanitize_add_numbers(s, &message, ":", &line, 1);
    sanitize_add_numbers(s, &message, ":", &column, 1);
    sanitize_add_text(s, &message, text);
    return message;
}

static void print_overrun(Sanitizer *s, Message *message, const IrParameter *details) {
    IrValue *offset = details[0].value, *size = details[1].value, *unit = details[3].value;
    IrValue *count = ir_binary(&s->b, IR_UNSIGNED_DIVIDE, size, unit, 0);
    // The index rounds down, also below 0.
    IrValue *is_before = ir_compare(&s->b, IR_SIGNED_LESS, offset, size_value(s, 0));
    IrValue *flip = ir_convert(&s->b, IR_SIGN_EXTEND, is_before, offset->type);
    IrValue *index =
        ir_binary(&s->b, IR_UNSIGNED_DIVIDE, ir_binary(&s->b, IR_XOR, offset, flip, 0), unit, 0);
    sanitize_add_signed(s, message, " at index ", ir_binary(&s->b, IR_XOR, index, flip, 0));
    sanitize_add_numbers(s, message, " of ", &count, 1);
    sanitize_add_numbers(s, message, " (", &details[2].value, 1);
    sanitize_add_signed(s, message, " bytes at offset ", offset);
    sanitize_add_numbers(s, message, " of ", &size, 1);
    add_ids(s, message, ") by work-item ", "get_global_id");
    sanitize_print(s, message);
}

static void print_race(Sanitizer *s, Message *message, const IrParameter *details) {
    IrValue *other = details[1].value;
    sanitize_add_numbers(s, message, " at byte ", &details[0].value, 1);
    add_ids(s, message, " by work-item ", "get_local_id");
    add_ids(s, message, " of work-group ", "get_group_id");
    sanitize_print(s, message);
    if (!s->race_note) s->race_note = new_function(s, "race_note", &other, 1);
    ir_call(&s->b, s->race_note, &other, 1);
}

static void define_reporter(Sanitizer *s, const Reporter *reporter) {
    const IrParameter *parameters = reporter->function->parameters;
    ir_begin_function(&s->b, s->module, reporter->function);
    s->b.loc = NO_LOC;
    IrBlock *after = if_first(s, parameters[PLACE_REPORTED].value, parameters[PLACE_HASH].value);
    bool is_race = reporter->fault == FAULT_RACE;
    Message message = begin_message(s, reporter->file, parameters[PLACE_LINE].value,
                                    parameters[PLACE_COLUMN].value,
                                    is_race ? ": runtime error: data race in local memory: "
                                            : ": runtime error: out-of-bounds ");
    sanitize_add_text(s, &message, access_names[reporter->kind]);
    (is_race ? print_race : print_overrun)(s, &message, parameters + PLACE_PARAMETERS);
    ir_start_block(&s->b, after);
    ir_return(&s->b, NULL);
    ir_finish_function(&s->b);
}

// For each site from 1: its line, its column, and the first site that is in the same file.
enum { SITE_LINE, SITE_COLUMN, SITE_FILE, SITE_FIELDS };

static IrGlobal *site_table(Sanitizer *s, uint32_t *files) {
    size_t count = (1 + s->race_sites.count) * SITE_FIELDS;
    IrValue **words = ARENA_ARRAY(&s->cx->arena, IrValue *, count);
    for (size_t i = 0; i < SITE_FIELDS; i++) words[i] = word_value(s, 0);
    for (size_t i = 0; i < s->race_sites.count; i++) {
        Place place = s->race_sites.items[i];
        while (s->race_sites.items[files[i]].file != place.file) files[i]++;
        IrValue **row = words + (i + 1) * SITE_FIELDS;
        row[SITE_LINE] = word_value(s, place.line);
        row[SITE_COLUMN] = word_value(s, place.column);
        row[SITE_FILE] = word_value(s, files[i] + 1);
    }
    const IrType *type = ir_type_array(s->module, s->word, count);
    IrGlobal *table = ir_global_create(s->module, sanitize_name(s, "sites"), type, SPACE_CONSTANT);
    table->initializer = ir_composite(s->module, type, words, count);
    table->alignment = s->word->alignment;
    table->is_constant = true;
    return table;
}

static IrValue *is_equal_to(Sanitizer *s, IrValue *word, uint64_t value) {
    return ir_compare(&s->b, IR_EQUAL, word, word_value(s, value));
}

// `found` is what describe_cell gives.
static void print_note(Sanitizer *s, const char *file, IrValue *const *site, IrValue *found) {
    IrValue *ids[3];
    for (unsigned i = 0; i < COUNT_OF(ids); i++)
        ids[i] = ir_extract(&s->b, found, word_value(s, i));
    IrValue *is_anonymous = is_equal_to(s, ids[0], UINT32_MAX);
    for (int names_work_item = 0; names_work_item < 2; names_work_item++) {
        IrBlock *after = sanitize_if(s, names_work_item ? ir_unary(&s->b, IR_NOT, is_anonymous, 0)
                                                        : is_anonymous);
        Message message =
            begin_message(s, file, site[SITE_LINE], site[SITE_COLUMN],
                          ": note: no local barrier separates it from this access by ");
        if (names_work_item)
            sanitize_add_numbers(s, &message, "work-item ", ids, COUNT_OF(ids));
        else
            sanitize_add_text(s, &message, "another work-item");
        sanitize_print(s, &message);
        ir_start_block(&s->b, after);
    }
}

static void define_race_note(Sanitizer *s) {
    uint32_t *files = ARENA_ARRAY(&s->cx->arena, uint32_t, s->race_sites.count);
    IrGlobal *table = site_table(s, files);
    ir_begin_function(&s->b, s->module, s->race_note);
    IrValue *found = SANITIZE_CALL(s, "describe_cell", s->race_note->parameters[0].value);
    IrValue *row = ir_binary(&s->b, IR_MULTIPLY, ir_extract(&s->b, found, word_value(s, 3)),
                             word_value(s, SITE_FIELDS), 0);
    IrValue *site[SITE_FIELDS];
    for (unsigned i = 0; i < SITE_FIELDS; i++) {
        IrValue *index =
            resized(s, ir_binary(&s->b, IR_ADD, row, word_value(s, i), 0), s->module->size_type);
        site[i] = ir_load(&s->b, ir_element(&s->b, table->address, index), table->alignment, 0);
    }
    for (size_t i = 0; i < s->race_sites.count; i++) {
        if (files[i] != i) continue;
        IrBlock *after = sanitize_if(s, is_equal_to(s, site[SITE_FILE], i + 1));
        print_note(s, s->race_sites.items[i].file, site, found);
        ir_start_block(&s->b, after);
    }
    ir_return(&s->b, NULL);
    ir_finish_function(&s->b);
}

void sanitize_define_reporters(Sanitizer *s) {
    for (size_t i = 0; i < s->reporters.count; i++) define_reporter(s, &s->reporters.items[i]);
    if (s->race_note) define_race_note(s);
}
