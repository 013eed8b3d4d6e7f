oclcc_add_phase(builtins USES ast)
