oclcc_add_phase(link USES source spirv_format)
