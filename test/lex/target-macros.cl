// RUN: %oclcc -E -dM %s | grep __SPIR | LC_ALL=C sort | xargs | FileCheck %s --check-prefix=SPIRV64
// RUN: %oclcc -E -dM --target=spir %s | grep __SPIR | LC_ALL=C sort | xargs | FileCheck %s --check-prefix=SPIR
// SPIRV64: {{^}}#define __SPIRV 1 #define __SPIRV64 1 #define __SPIRV64__ 1 #define __SPIRV__ 1{{$}}
// SPIR: {{^}}#define __SPIR 1 #define __SPIR32 1 #define __SPIR32__ 1 #define __SPIR__ 1{{$}}
