"""Prints each kernel's metadata from the LLVM assembly on standard input, with no node numbers."""

import re
import sys

text = sys.stdin.read()
nodes = dict(re.findall(r"^(!\d+) = (.*)", text, re.MULTILINE))
for kernel, attached in re.findall(r"^define .*spir_kernel void @(\w+)(.*)", text, re.MULTILINE):
    for kind, node in sorted(re.findall(r"!(\w+) (!\d+)", attached)):
        print(kernel, kind, nodes[node].replace("poison", "undef"))
