oclcc_add_phase(sema USES lint)
