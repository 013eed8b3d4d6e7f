oclcc_add_phase(api USES parse codegen analysis sanitize optimize spirv ptx device link external
                     index options result PUBLIC_HEADER)
