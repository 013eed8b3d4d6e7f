// Reads of variables that have no value. A read that some paths reach with a value is reported only
// if one branch, once taken, is certain to lead to it with none: other paths may be impossible.
#include "lint/flow.h"

// The work is bounded, so that huge functions lose warnings and not time.
enum { MAX_STATE_WORDS = 1 << 20, MAX_STEPS = 1 << 24 };

// What a variable may be at some point. Each has two bits of a state.
enum { MAY_BE_UNSET = 1, MAY_BE_SET = 2, EITHER = 3, VARIABLES_PER_WORD = 32 };

typedef struct {
    Lint *l;
    const LintFlow *flow;
    size_t words;    // of one state
    uint64_t *exits; // the state at the end of each block
    uint64_t *state;
    bool *is_reported;
    uint32_t *leading; // for each block, how many of its edges are known to lead to the read
    const LintBlock **queue;
    size_t steps;
} Search;

static unsigned get(const uint64_t *state, uint32_t variable) {
    return state[variable / VARIABLES_PER_WORD] >> 2 * (variable % VARIABLES_PER_WORD) & EITHER;
}

static void apply(uint64_t *state, const LintEvent *event) {
    if (event->kind != EVENT_DECLARE && event->kind != EVENT_SET) return;
    uint64_t *word = &state[event->variable / VARIABLES_PER_WORD];
    unsigned shift = 2 * (event->variable % VARIABLES_PER_WORD);
    uint64_t value = event->kind == EVENT_SET ? MAY_BE_SET : MAY_BE_UNSET;
    *word = (*word & ~((uint64_t)EITHER << shift)) | value << shift;
}

static uint64_t *exit_of(const Search *s, const LintBlock *block) {
    return s->exits + block->id * s->words;
}

static void enter(Search *s, const LintBlock *block) {
    memset(s->state, 0, s->words * sizeof *s->state);
    for (const LintEdge *edge = block->in; edge; edge = edge->next_in) {
        const uint64_t *before = exit_of(s, edge->from);
        for (size_t i = 0; i < s->words; i++) s->state[i] |= before[i];
        s->steps += s->words;
    }
    s->steps += 1 + block->end_event - block->first_event;
}

static bool solve(Search *s) {
    const LintFlow *flow = s->flow;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (size_t i = 0; i < flow->blocks.count; i++) {
            const LintBlock *block = flow->blocks.items[i];
            if (!block->is_reached) continue;
            enter(s, block);
            if (s->steps > MAX_STEPS) return false;
            for (uint32_t j = block->first_event; j < block->end_event; j++)
                apply(s->state, &flow->events.items[j]);
            has_changed |= memcmp(exit_of(s, block), s->state, s->words * sizeof *s->state) != 0;
            memcpy(exit_of(s, block), s->state, s->words * sizeof *s->state);
        }
    }
    return true;
}

// Marks the blocks from which every path reaches `goal` without setting the variable. Gives true if
// the variable's declaration is in one.
static bool find_leading_blocks(Search *s, const LintBlock *goal, uint32_t variable) {
    size_t count = 0;
    memset(s->leading, 0, s->flow->blocks.count * sizeof *s->leading);
    s->steps += s->flow->blocks.count;
    s->leading[goal->id] = UINT32_MAX;
    s->queue[count++] = goal;
    while (count) {
        const LintBlock *block = s->queue[--count];
        s->steps += block->end_event - block->first_event;
        for (uint32_t i = block->first_event; i < block->end_event && block != goal; i++) {
            const LintEvent *event = &s->flow->events.items[i];
            if (event->kind == EVENT_DECLARE && event->variable == variable) return true;
        }
        for (const LintEdge *edge = block->in; edge; edge = edge->next_in) {
            const LintBlock *from = edge->from;
            if (from != goal && get(exit_of(s, from), variable) & MAY_BE_UNSET &&
                ++s->leading[from->id] == from->successor_count)
                s->queue[count++] = from;
        }
    }
    return false;
}

static void note_declaration(Search *s, const LintEvent *read) {
    const Decl *variable = s->flow->variables.items[read->variable];
    note_at(s->l->cx, variable->loc, "give '%s' a value here", variable->name->text);
    s->is_reported[read->variable] = true;
}

static void report_edge(Search *s, const LintEdge *edge, const LintEvent *read) {
    const char *name = read->expr->decl->name->text;
    if (edge->condition)
        WARN(s->l, SOMETIMES_UNINITIALIZED, edge->condition->first, edge->condition,
             "'%s' is read uninitialized whenever this condition is %s", name,
             edge->outcome ? "true" : "false");
    else
        warn_at(s->l->cx, WARNING_SOMETIMES_UNINITIALIZED, edge->label->loc,
                "'%s' is read uninitialized whenever the switch comes here", name);
    note_at(s->l->cx, read->expr->loc, "it is read here");
    note_declaration(s, read);
}

static void check_doubtful_read(Search *s, const LintBlock *goal, const LintEvent *read) {
    const Decl *variable = read->expr->decl;
    if (find_leading_blocks(s, goal, read->variable)) {
        WARN(s->l, UNINITIALIZED, read->expr->loc, read->expr,
             "'%s' is uninitialized the first time that it is read here", variable->name->text);
        note_declaration(s, read);
        return;
    }
    for (size_t i = 0; i < s->flow->blocks.count; i++) {
        const LintBlock *block = s->flow->blocks.items[i];
        if (!s->leading[i] || s->leading[i] >= block->successor_count ||
            get(exit_of(s, block), read->variable) != MAY_BE_UNSET)
            continue;
        for (const LintEdge *edge = block->out; edge; edge = edge->next_out) {
            uint32_t leading = s->leading[edge->to->id];
            if (leading && leading >= edge->to->successor_count && (edge->condition || edge->label))
                report_edge(s, edge, read);
        }
    }
}

static void check_reads(Search *s, const LintBlock *block, unsigned doubt) {
    enter(s, block);
    for (uint32_t i = block->first_event; i < block->end_event && s->steps <= MAX_STEPS; i++) {
        const LintEvent *event = &s->flow->events.items[i];
        apply(s->state, event);
        bool is_shown = event->kind == EVENT_SHOW && doubt == MAY_BE_UNSET;
        if ((event->kind != EVENT_READ && !is_shown) || s->is_reported[event->variable] ||
            get(s->state, event->variable) != doubt)
            continue;
        if (doubt == EITHER) {
            check_doubtful_read(s, block, event);
        } else if (is_shown) {
            WARN(s->l, UNINITIALIZED_CONST_POINTER, event->expr->loc, event->expr,
                 "'%s' is uninitialized, and the function gets it only to read",
                 event->expr->decl->name->text);
            note_declaration(s, event);
        } else {
            WARN(s->l, UNINITIALIZED, event->expr->loc, event->expr,
                 "'%s' is uninitialized when it is read here", event->expr->decl->name->text);
            note_declaration(s, event);
        }
    }
}

void lint_uninitialized(Lint *l, const LintFlow *flow) {
    Arena *scratch = &l->cx->scratch;
    size_t count = flow->blocks.count, words = flow->variables.count / VARIABLES_PER_WORD + 1;
    if (count * words > MAX_STATE_WORDS) return;
    Search s = {
        .l = l,
        .flow = flow,
        .words = words,
        .exits = ARENA_ARRAY(scratch, uint64_t, count * words),
        .state = ARENA_ARRAY(scratch, uint64_t, words),
        .is_reported = ARENA_ARRAY(scratch, bool, flow->variables.count),
        .leading = ARENA_ARRAY(scratch, uint32_t, count),
        .queue = ARENA_ARRAY(scratch, const LintBlock *, count),
    };
    if (!solve(&s)) return;
    // Each variable gets one report, and a certain one is the better.
    for (size_t i = 0; i < 2 * count; i++)
        if (flow->blocks.items[i % count]->is_reached)
            check_reads(&s, flow->blocks.items[i % count], i < count ? MAY_BE_UNSET : EITHER);
}
