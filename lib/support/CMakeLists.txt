oclcc_add_phase(support USES system)
