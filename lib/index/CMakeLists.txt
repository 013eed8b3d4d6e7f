oclcc_add_phase(index USES parse codegen analysis PUBLIC_HEADER)
