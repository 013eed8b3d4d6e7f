oclcc_add_phase(ast USES source)
