oclcc_add_phase(parse USES sema)
