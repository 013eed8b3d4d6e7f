// RUN: %spirv -c %s | FileCheck %s --check-prefix=C99 --implicit-check-not=LinkageAttributes
// RUN: %spirv -c -fgnu89-inline -fwrapv -DGNU %s | FileCheck %s --check-prefix=GNU --implicit-check-not=LinkageAttributes --implicit-check-not=NoSignedWrap
// C99-DAG: LinkageAttributes "external" Export
// C99-DAG: LinkageAttributes "marked" Export
// C99-DAG: LinkageAttributes "elsewhere" Import
// C99-DAG: LinkageAttributes "user" Export
// C99-DAG: NoSignedWrap
// GNU-DAG: LinkageAttributes "plain" Export
// GNU-DAG: LinkageAttributes "marked" Export
// GNU-DAG: LinkageAttributes "replaced" Export
// GNU-DAG: LinkageAttributes "elsewhere" Import
// GNU-DAG: LinkageAttributes "user" Export
inline int plain(int x) { return x + 1; }
extern inline int external(int x) { return x * 3; }
__attribute__((gnu_inline)) inline int marked(int x) { return x; }
inline int elsewhere(int x);
#ifdef GNU
extern inline int replaced(void) { return 1; }
int replaced(void) { return 2; }
#endif
int user(int x) { return plain(external(elsewhere(x))); }
