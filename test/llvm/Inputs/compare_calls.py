"""compare_calls.py OURS THEIRS: two LLVM modules declare each built-in alike.

Compares what each function call_N calls: the name, the types and how they are passed.
"""

import re
import sys
from pathlib import Path

# Promises that change no call's meaning.
HINTS = r"dso_local |noundef |dead_on_unwind |writable |noalias | noundef"


def read_calls(path: str) -> dict[str, str]:
    text = re.sub(r"%(struct\.)?ndrange_t", "%ndrange_t", re.sub(HINTS, "", Path(path).read_text()))
    declarations = {
        name: line for line, name in re.findall(r"^declare ([^@]*@(\w+)\(.*\))", text, re.MULTILINE)
    }
    bodies = re.findall(r"^define [^@]*@(call_\d+)\((.*?)^}", text, re.MULTILINE | re.DOTALL)
    return {
        caller: declarations[re.findall(r"call .*spir_func .*@(_Z\w+)", body)[-1]]
        for caller, body in bodies
    }


ours, theirs = map(read_calls, sys.argv[1:])
different = [caller for caller in theirs if ours.get(caller) != theirs[caller]]
for caller in different[:50]:
    print(f"{caller}:\n  oclcc: {ours.get(caller)}\n  Clang: {theirs[caller]}")
print(f"{len(theirs)} calls, {len(different)} different")
sys.exit(1 if different or len(theirs) < 5000 else 0)
