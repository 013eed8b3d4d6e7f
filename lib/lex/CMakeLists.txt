oclcc_add_phase(lex USES builtins)
