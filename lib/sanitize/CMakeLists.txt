oclcc_add_phase(sanitize USES ir)
