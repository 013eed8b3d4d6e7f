oclcc_add_phase(ptx USES ir)
