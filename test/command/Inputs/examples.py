"""examples.py OCLCC PAGE...: compiles each OpenCL C example. docs/testing.md has the rules."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"^```(?P<language>.*)\n(?P<text>(?:.*\n)*?)```$", re.MULTILINE)
MESSAGE = re.compile(r"^(?:\S+:(\d+):\d+: )?(error|warning): (.*)", re.MULTILINE)
MARK = re.compile(r"// *(?:expected-)?(error|warning|-W[\w-]+)\b")


def check(oclcc: str, source: str, shown: str) -> list[str]:
    """`shown` is the text of the next block, which may quote the messages."""
    first, *rest = source.split("\n")
    options = shlex.split(first[2:]) if first.startswith("// -") else []
    lines = ["" if options else first, *rest]
    command = [oclcc, "-fsyntax-only", "-c", *options, "-"]
    done = subprocess.run(command, input=source, capture_output=True, text=True, check=False)
    if done.returncode > 1:
        return [done.stderr]
    given = MESSAGE.findall(done.stderr)
    marks = {str(i): found[1] for i, line in enumerate(lines, 1) if (found := MARK.search(line))}
    # A quoted message may be wrapped or cut short, so its start must do.
    quoted = [text.removesuffix("...")[:40] for _, _, text in MESSAGE.findall(shown)]

    def is_marked(line: str, kind: str, text: str) -> bool:
        return line in marks and (marks[line] == kind or f"{marks[line]}]" in text)

    problems = [
        f"line {line} has no {mark}"
        for line, mark in marks.items()
        if not any(is_marked(*message) for message in given if message[0] == line)
    ]
    for start in quoted:
        if not any(text.startswith(start) for _, _, text in given):
            problems.append(f"no message starts with: {start}")
    for line, kind, text in given:
        if not is_marked(line, kind, text) and not text.startswith(tuple(quoted)):
            problems.append(f"line {line}: unexpected {kind}: {text}")
    return problems


def main() -> None:
    oclcc, count, problems = sys.argv[1], 0, []
    for page in map(Path, sys.argv[2:]):
        text = page.read_text()
        blocks = list(BLOCK.finditer(text))
        for block, following in zip(blocks, [*blocks[1:], None]):
            if block["language"] != "c" or re.match(r"// \w+\.c\n", block["text"]):
                continue
            count += 1
            is_near = following and "\n#" not in text[block.end() : following.start()]
            shown = following["text"] if following and is_near and not following["language"] else ""
            line = text.count("\n", 0, block.start()) + 1
            found = check(oclcc, block["text"], shown)
            problems += [f"{page.name}:{line}: {problem}" for problem in found]
    assert count > 10
    if problems:
        sys.exit("\n".join(problems))


if __name__ == "__main__":
    main()
