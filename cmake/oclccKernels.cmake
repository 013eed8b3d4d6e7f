# oclcc_add_kernels: compiles OpenCL C at build time.
