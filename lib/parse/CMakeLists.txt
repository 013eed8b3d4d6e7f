oclcc_add_phase(parse USES lex sema)
