// GNU's asm statement.
#include "parse/parser.h"

typedef LIST(AssemblyOperand) Operands;

static const char *parse_text(Parser *p) {
    Buffer text = {0};
    parse_strings(p, &text);
    return buffer_finish(p->cx, &text);
}

// [ [ name ] ] string ( expression )
static void parse_operand(Parser *p, Operands *operands) {
    AssemblyOperand operand = {0};
    if (accept(p, TOKEN_LEFT_BRACKET)) {
        if (at(p, TOKEN_IDENTIFIER)) operand.name = p->token.ident;
        parser_expect(p, TOKEN_IDENTIFIER);
        parser_expect(p, TOKEN_RIGHT_BRACKET);
    }
    operand.constraint = parse_text(p);
    Loc opener = p->token.loc;
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return;
    operand.value = parse_expression(p);
    if (close_bracket(p, TOKEN_RIGHT_PAREN, opener)) LIST_PUSH(p->cx, operands, operand);
}

// [ : [ operand { , operand } ] ]
static void parse_operands(Parser *p, Operands *operands) {
    if (!accept(p, TOKEN_COLON) || at(p, TOKEN_COLON) || at(p, TOKEN_RIGHT_PAREN)) return;
    do parse_operand(p, operands);
    while (accept(p, TOKEN_COMMA));
}

// [ : [ string { , string } ] ]
static void parse_clobbers(Parser *p, Assembly *assembly) {
    if (!accept(p, TOKEN_COLON) || !at(p, TOKEN_STRING)) return;
    do assembly->clobbers_memory |= !strcmp(parse_text(p), "memory");
    while (accept(p, TOKEN_COMMA));
}

// NVIDIA's compiler also takes plain `asm`, which is an ordinary name elsewhere.
bool parser_at_plain_asm(Parser *p) {
    if (!at(p, TOKEN_IDENTIFIER) || p->token.ident->decl || !ident_is(p->token.ident, "asm"))
        return false;
    TokenKind next = parser_peek(p, 1)->kind;
    return next == TOKEN_LEFT_PAREN || next == TOKEN_VOLATILE || next == TOKEN_INLINE;
}

// asm { volatile | inline | goto } ( string outputs inputs clobbers [ : labels ] ) ;
void parse_assembly(Parser *p, StmtList *list) {
    Loc loc = advance(p);
    Assembly *assembly = ARENA_NEW(&p->cx->arena, Assembly);
    for (; at(p, TOKEN_VOLATILE) || at(p, TOKEN_INLINE) || at(p, TOKEN_GOTO); advance(p))
        assembly->is_volatile |= at(p, TOKEN_VOLATILE);
    Loc opener = p->token.loc;
    if (!parser_expect(p, TOKEN_LEFT_PAREN)) return;
    assembly->text = parse_text(p);
    assembly->is_basic = !at(p, TOKEN_COLON);

    Operands operands = {0};
    LIST_RESERVE(p->cx, &operands, 1);
    parse_operands(p, &operands);
    assembly->output_count = (uint32_t)operands.count;
    parse_operands(p, &operands);
    assembly->count = (uint32_t)operands.count;
    assembly->operands =
        arena_copy(&p->cx->arena, operands.items, operands.count * sizeof *operands.items);
    LIST_RELEASE(p->cx, &operands);
    parse_clobbers(p, assembly);
    if (accept(p, TOKEN_COLON))
        while (accept(p, TOKEN_IDENTIFIER) && accept(p, TOKEN_COMMA)) continue;

    if (close_bracket(p, TOKEN_RIGHT_PAREN, opener)) sema_assembly(p->sema, list, assembly, loc);
    parser_expect_semicolon(p, "inline assembly");
}
