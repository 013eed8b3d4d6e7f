"""Random structs and unions, and where their members must lie."""

from __future__ import annotations

import random
from dataclasses import dataclass, field
from typing import Union

from expressions import random_values
from values import TYPES, Type

MEMBER_TYPES = [of for of in TYPES if of.size <= 32] + [of for of in TYPES if of.lanes == 1] * 4
ALIGNMENTS = [1, 2, 4, 8, 16, 32]


@dataclass
class Member:
    name: str
    type: Union[Type, Record]
    count: int  # of an array's elements; otherwise 0
    offset: int = 0


@dataclass
class Record:
    name: str
    is_union: bool
    members: list[Member] = field(default_factory=list)
    size: int = 0
    alignment: int = 1


@dataclass
class Leaf:
    """A scalar or a vector within a record."""

    path: str
    offset: int
    type: Type
    values: list[float]


def align_up(value: int, alignment: int) -> int:
    return -(-value // alignment) * alignment


def attributes(is_packed: bool, alignment: int) -> str:
    words = ["packed"] * is_packed + [f"aligned({alignment})"] * bool(alignment)
    return f" __attribute__(({', '.join(words)}))" if words else ""


def random_alignment(rng: random.Random) -> int:
    return rng.choice(ALIGNMENTS) if rng.random() < 0.15 else 0


def random_record(rng: random.Random, tag: str, depth: int, definitions: list[str]) -> Record:
    """Appends the definitions of the record and of those within it."""
    is_union, is_packed = rng.random() < 0.2, rng.random() < 0.25
    record = Record(f"{'union' if is_union else 'struct'} {tag}", is_union)
    lines = []
    for index in range(rng.randint(1, 5)):
        is_nested = depth and rng.random() < 0.25
        member = Member(f"m{index}", rng.choice(MEMBER_TYPES), rng.choice([0, 0, 0, 0, 1, 2, 3]))
        if is_nested:
            member.type = random_record(rng, f"{tag}_{index}", depth - 1, definitions)
        is_member_packed, asked = rng.random() < 0.1, random_alignment(rng)
        alignment = max(1 if is_packed or is_member_packed else member.type.alignment, asked)
        member.offset = 0 if is_union else align_up(record.size, alignment)
        record.size = max(record.size, member.offset + member.type.size * max(member.count, 1))
        record.alignment = max(record.alignment, alignment)
        record.members.append(member)
        suffix = f"[{member.count}]" * bool(member.count) + attributes(is_member_packed, asked)
        lines.append(f"    {member.type.name} {member.name}{suffix};")
    asked = random_alignment(rng)
    record.alignment = max(record.alignment, asked)
    record.size = align_up(record.size, record.alignment)
    definitions += [f"{record.name} {{", *lines, f"}}{attributes(is_packed, asked)};"]
    return record


def fill(rng: random.Random, of: Union[Type, Record], path: str, offset: int) -> list[Leaf]:
    """Gives every member a value; of a union's members, one."""
    if isinstance(of, Type):
        return [Leaf(path, offset, of, random_values(rng, of))]
    leaves = []
    for member in [rng.choice(of.members)] if of.is_union else of.members:
        for index in range(max(member.count, 1)):
            inner = f"{path}.{member.name}" + f"[{index}]" * bool(member.count)
            start = offset + member.offset + index * member.type.size
            leaves += fill(rng, member.type, inner, start)
    return leaves
