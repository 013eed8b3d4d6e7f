oclcc_add_phase(api USES parse codegen analysis sanitize optimize spirv ptx device link external
                     options result PUBLIC_HEADER)
