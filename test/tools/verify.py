"""%verify [--prefix=A,B] [OPTIONS] FILE: compares oclcc's messages with the file's comments."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import tempfile
from typing import NamedTuple

from compiler import OCLCC, SPIRV_MAGIC, read_bytes, read_test, take_option, validate

MESSAGE = re.compile(
    r"^(?:(?P<file>[^\s:][^:\n]*):(?P<line>\d+):\d+: |oclcc: )?"
    r"(?:fatal )?(?P<kind>error|warning|note): (?P<text>.*)$",
    re.MULTILINE,
)
EXPECTATION = re.compile(
    r"(?P<kind>error|warning|note)(?:@(?:(?P<file>[^\s:]+):)?(?P<line>[-+]?\d+|\*))?"
    r"\s*(?P<count>\d+)?\s*\{\{(?P<text>.*?)\}\}(?!\})"
)


class Message(NamedTuple):
    kind: str
    file: str  # without its folder
    line: int  # 0 in an expectation that any place meets
    text: str

    def meets(self, expected: Message) -> bool:
        in_place = not expected.line or (self.file, self.line) == (expected.file, expected.line)
        return in_place and self.kind == expected.kind and expected.text in self.text

    def __str__(self) -> str:
        return f"{self.file}:{self.line or '*'}: {self.kind}: {self.text}"


def expected_line(place: str | None, own_line: int) -> int:
    if not place:
        return own_line
    if place == "*":
        return 0
    return own_line + int(place) if place[0] in "+-" else int(place)


def read_expectations(path: str, lines: list[str], prefixes: list[str]) -> list[Message]:
    start = re.compile(rf"(?<![\w-])(?:{'|'.join(prefixes)})-(?=error|warning|note)")
    expectations = []
    for number, text in enumerate(lines, 1):
        for prefix in start.finditer(text):
            found = EXPECTATION.match(text, prefix.end())
            if not found:
                sys.exit(f"{path}:{number}: error: malformed expectation")
            file = found["file"] or os.path.basename(path)
            line = expected_line(found["line"], number)
            count = int(found["count"] or 1)
            expectations += [Message(found["kind"], file, line, found["text"])] * count
    return expectations


def read_messages(log: str) -> list[Message]:
    return [
        Message(kind, os.path.basename(file), int(line or 0), text)
        for file, line, kind, text in MESSAGE.findall(log)
    ]


def compare(expectations: list[Message], messages: list[Message]) -> list[str]:
    problems, unmatched = [], list(messages)
    # The most specific expectations choose first.
    for expected in sorted(expectations, key=lambda each: (not each.line, -len(each.text))):
        if match := next((message for message in unmatched if message.meets(expected)), None):
            unmatched.remove(match)
        else:
            problems.append(f"missing:    {expected}")
    return problems + [f"unexpected: {message}" for message in unmatched if message.kind != "note"]


def main() -> None:
    arguments = sys.argv[1:]
    prefixes = take_option(arguments, "prefix", "expected").split(",")
    expectations = read_expectations(*read_test(arguments), prefixes)
    with tempfile.TemporaryDirectory() as folder:
        output = f"{folder}/output"
        command = [OCLCC, "-ferror-limit=0", *arguments, "-o", output]
        done = subprocess.run(command, stderr=subprocess.PIPE, check=False)
        log = done.stderr.decode(errors="replace")
        messages = read_messages(log)
        problems = compare(expectations, messages)
        has_errors = any(message.kind == "error" for message in messages)
        if done.returncode != int(has_errors):
            problems.append(f"exit status {done.returncode}, not {int(has_errors)}")
        if has_errors and os.path.exists(output):
            problems.append("the failed compile left an output file")
        if problems:
            sys.exit("\n".join([log, *problems]))
        if os.path.exists(output) and read_bytes(output).startswith(SPIRV_MAGIC):
            validate(output)


if __name__ == "__main__":
    main()
