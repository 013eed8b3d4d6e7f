// Plug-ins are loaded only on demand, and only if they come from this build.
// RUN: rm -rf %t && mkdir -p %t/empty %t/other %t/wrong %t/broken

// RUN: LD_DEBUG=files %oclcc %s -o %t/direct.spv 2> %t/direct.log
// RUN: not grep -e oclcc-llvm -e oclcc-spirv-tools -e libLLVM %t/direct.log
// RUN: LD_DEBUG=files %oclcc -emit-llvm -c %s -o %t/out.bc 2> %t/llvm.log
// RUN: grep oclcc-llvm %t/llvm.log

// The command finds them from its own place, not from the name that it is run by.
// RUN: ln -s %oclcc %t/linked && %t/linked -emit-llvm -S %s -o - | grep spir_kernel

// Standard input is read once, whether it holds the source or the options.
// RUN: cat %s | %oclcc -emit-llvm -S - -o - | grep spir_kernel
// RUN: echo '-emit-llvm -S -o -' | %oclcc @- %s | grep spir_kernel

// A response file may hold more than a command line can.
// RUN: printf -- '-DLONG=%%0200000d "-Dempty=/* a b */renamed"' 0 > %t/long.rsp
// RUN: %oclcc @%t/long.rsp -emit-llvm -S %s -o - | grep 'spir_kernel.*@renamed'

// A copy compiles alone, and needs to be told where the plug-ins are.
// RUN: mkdir -p %t/far/away && cp %oclcc %t/far/away/oclcc
// RUN: %t/far/away/oclcc %s -o - | cmp - %t/direct.spv
// RUN: not %t/far/away/oclcc -emit-llvm -S %s -o - 2>&1 | FileCheck %s --check-prefix=NO-LLVM
// RUN: %t/far/away/oclcc --plugin-dir=%{build}/lib/oclcc -emit-llvm -S %s -o - | grep spir_kernel

// RUN: not %oclcc --plugin-dir=%t/empty -emit-llvm -S %s -o - 2>&1 | FileCheck %s --check-prefix=NO-LLVM
// RUN: not %oclcc --plugin-dir=%t/empty --optimizer=llvm -O2 %s -o - 2>&1 | FileCheck %s --check-prefix=NO-OPTIMIZER
// RUN: not %oclcc --plugin-dir=%t/empty -S %s -o - 2>&1 | FileCheck %s --check-prefix=NO-TOOLS
// NO-LLVM: error: LLVM output needs oclcc's LLVM plug-in, but 'oclcc-llvm.so' was not found
// NO-LLVM: note: install llvm-19-dev and build oclcc again
// NO-OPTIMIZER: error: optimisation needs oclcc's LLVM plug-in
// NO-TOOLS: error: SPIR-V assembly needs oclcc's SPIRV-Tools plug-in

// RUN: echo 'const char *oclcc_plugin = "0.0.0-0";' | cc -shared -fPIC -x c - -o %t/other/oclcc-llvm.so
// RUN: not %oclcc --plugin-dir=%t/other -emit-llvm -S %s -o - 2>&1 | FileCheck %s --check-prefix=OTHER
// OTHER: error: '{{.*}}oclcc-llvm.so' is from another build of oclcc (0.0.0-0, not {{[0-9.]+-[0-9a-f]+}})

// RUN: echo 'int unrelated;' | cc -shared -fPIC -x c - -o %t/wrong/oclcc-llvm.so
// RUN: not %oclcc --plugin-dir=%t/wrong -emit-llvm -S %s -o - 2>&1 | FileCheck %s --check-prefix=WRONG
// WRONG: error: '{{.*}}oclcc-llvm.so' is not a plug-in of oclcc

// RUN: touch %t/broken/oclcc-llvm.so
// RUN: not %oclcc --plugin-dir=%t/broken -emit-llvm -S %s -o - 2>&1 | FileCheck %s --check-prefix=BROKEN
// BROKEN: error: cannot load the LLVM plug-in: {{.*}}oclcc-llvm.so

kernel void empty(void) {}
