// Codegen takes only an AST with no error in it. An error spoils its declaration, and since it is
// reported once, also each declaration that mentions what a spoilt one declares. It stops at a
// function's body: callers then see that function as one that another unit defines.
#include "index/internal.h"

typedef enum { SOUND, SPOILT_BODY, SPOILT } Soundness;

typedef struct {
    Index *index;
    Table spoilt; // Decls and Tags
} Survey;

static void **slot_of(Survey *survey, const void *target) {
    return table_slot_for(survey->index->cx, &survey->spoilt, (uintptr_t)target);
}

// What another declaration could mention too; or NULL.
static const void *shared_target(const Mention *mention) {
    const Decl *decl = mention->target;
    if (mention->kind == MENTION_TAG) return mention->target;
    if (mention->kind != MENTION_DECL || decl->is_builtin) return NULL;
    return decl->is_stand_in || !decl->owner ? decl : NULL;
}

static bool mentions_spoilt(Survey *survey, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const Mention *mention = &survey->index->mentions.names.items[i];
        const void *target = shared_target(mention);
        if (!target) continue;
        if (mention->kind == MENTION_DECL && ((const Decl *)target)->is_stand_in) return true;
        if (*slot_of(survey, target)) return true;
    }
    return false;
}

// `end` is the TopLevel after it.
static Soundness judge(Survey *survey, const TopLevel *top_level, const TopLevel *end) {
    size_t body = top_level->function ? top_level->first_body_mention : end->first_mention;
    if (mentions_spoilt(survey, top_level->first_mention, body)) return SPOILT;
    if (!top_level->has_error && !mentions_spoilt(survey, body, end->first_mention)) return SOUND;
    return top_level->function ? SPOILT_BODY : SPOILT;
}

static void spoil(Survey *survey, const TopLevel *top_level, const TopLevel *end,
                  Soundness soundness) {
    const Index *index = survey->index;
    bool keeps_head = soundness == SPOILT_BODY;
    for (size_t i = keeps_head ? top_level->first_body_mention : top_level->first_mention;
         i < end->first_mention; i++) {
        const Mention *mention = &index->mentions.names.items[i];
        const void *target = mention_declares(mention) ? shared_target(mention) : NULL;
        if (target) *slot_of(survey, target) = survey;
    }
    for (size_t i = top_level->first_function; i < end->first_function; i++) {
        const Function *function = index->unit->functions.items[i];
        if (!keeps_head || function != top_level->function)
            *slot_of(survey, function->decl) = survey;
    }
    if (top_level->function) top_level->function->decl->is_defined = false;
}

// Errors that need the whole unit, such as recursion, come after the last declaration.
static void blame_late_errors(Index *index) {
    for (const Diagnostic *error = diagnostics_first(index->cx); error; error = error->next) {
        if (error->severity < SEVERITY_ERROR) continue;
        TopLevel *top_level = (TopLevel *)index_top_level_at(index, error->loc);
        if (top_level) top_level->has_error = true;
    }
}

static void remove_spoilt(Survey *survey, Unit *unit) {
    size_t kept = 0;
    for (size_t i = 0; i < unit->functions.count; i++)
        if (!*slot_of(survey, unit->functions.items[i]->decl))
            unit->functions.items[kept++] = unit->functions.items[i];
    unit->functions.count = kept;
    kept = 0;
    for (size_t i = 0; i < unit->variables.count; i++)
        if (!*slot_of(survey, unit->variables.items[i]))
            unit->variables.items[kept++] = unit->variables.items[i];
    unit->variables.count = kept;
}

void index_drop_unsound(Index *index) {
    Context *cx = index->cx;
    blame_late_errors(index);
    Survey survey = {.index = index};
    size_t count = index->mentions.top_levels.count;
    const TopLevel last = {.first_mention = (uint32_t)index->mentions.names.count,
                           .first_function = (uint32_t)index->unit->functions.count};
    uint8_t *soundness = ARENA_ARRAY(&cx->arena, uint8_t, count);
    // A later declaration may spoil what an earlier one has mentioned, so this repeats.
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = 0; i < count; i++) {
            if (soundness[i] == SPOILT) continue;
            const TopLevel *top_level = &index->mentions.top_levels.items[i];
            const TopLevel *end = i + 1 < count ? top_level + 1 : &last;
            Soundness judged = judge(&survey, top_level, end);
            if (judged == soundness[i]) continue;
            soundness[i] = judged;
            spoil(&survey, top_level, end, judged);
            has_changed = true;
        }
    }
    remove_spoilt(&survey, index->unit);
    table_release(cx, &survey.spoilt);
}
