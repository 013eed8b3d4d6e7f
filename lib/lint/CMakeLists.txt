oclcc_add_phase(lint USES lex)
