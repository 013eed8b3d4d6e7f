"""OpenCL C's arithmetic types, and what its operators and conversions do to their values."""

from __future__ import annotations

import math
import operator
import struct
from dataclasses import dataclass
from fractions import Fraction
from typing import Callable

LANE_COUNTS = [2, 3, 4, 8, 16]
ROUNDINGS: dict[str, Callable[[Fraction], int]] = {
    "rte": round,
    "rtz": math.trunc,
    "rtp": math.ceil,
    "rtn": math.floor,
}
COMPARISONS: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
    "&&": lambda a, b: bool(a and b),
    "||": lambda a, b: bool(a or b),
}
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
BITWISE = {"&": operator.and_, "|": operator.or_, "^": operator.xor}


class Undefined(Exception):
    """The result is undefined, or may differ between devices."""


@dataclass(frozen=True)
class Scalar:
    name: str
    size: int
    code: str  # for the struct module

    @property
    def is_float(self) -> bool:
        return self.code in "fd"

    @property
    def is_signed(self) -> bool:
        return self.code.islower()

    @property
    def rank(self) -> int:
        return SCALARS.index(self)

    @property
    def lowest(self) -> int:
        return -(1 << 8 * self.size - 1) if self.is_signed else 0

    @property
    def highest(self) -> int:
        return self.lowest + (1 << 8 * self.size) - 1

    def wrap(self, value: int) -> int:
        return (value - self.lowest) % (1 << 8 * self.size) + self.lowest

    def encode(self, value: float) -> bytes:
        return struct.pack(f"<{self.code}", value)

    def decode(self, data: bytes) -> float:
        return self.check(struct.unpack(f"<{self.code}", data)[0])

    def check(self, value: float) -> float:
        """Keeps well clear of NaNs, infinities and denormals."""
        if self.is_float and value and not 1e-30 < abs(value) < 1e30:
            raise Undefined
        return value

    def round(self, exact: Fraction, mode: str = "rte") -> float:
        if not exact:
            return 0.0
        exponent = abs(exact.numerator).bit_length() - exact.denominator.bit_length()
        exponent += abs(exact) >= Fraction(2) ** exponent
        unit = Fraction(2) ** (exponent - (24 if self.size == 4 else 53))
        return self.check(float(ROUNDINGS[mode](exact / unit) * unit))

    def literal(self, value: float) -> str:
        if self.is_float:
            return f"({value.hex()}{'f' * (self.size == 4)})"
        if self.size < 4:
            return f"(({self.name}){value})"
        suffix = "u" * (not self.is_signed) + "l" * (self.size == 8)
        if self.is_signed and value == self.lowest:
            return f"({value + 1}{suffix} - 1)"
        return f"({value}{suffix})"


# By rank.
SCALARS = [
    Scalar("char", 1, "b"),
    Scalar("uchar", 1, "B"),
    Scalar("short", 2, "h"),
    Scalar("ushort", 2, "H"),
    Scalar("int", 4, "i"),
    Scalar("uint", 4, "I"),
    Scalar("long", 8, "q"),
    Scalar("ulong", 8, "Q"),
    Scalar("float", 4, "f"),
    Scalar("double", 8, "d"),
]
INTEGERS = SCALARS[:8]
INT = SCALARS[4]


@dataclass(frozen=True)
class Type:
    """A scalar or a vector."""

    element: Scalar
    lanes: int = 1

    @property
    def name(self) -> str:
        return self.element.name + (str(self.lanes) if self.lanes > 1 else "")

    @property
    def size(self) -> int:
        return self.element.size * (4 if self.lanes == 3 else self.lanes)

    @property
    def alignment(self) -> int:
        return self.size

    def literal(self, values: list[float]) -> str:
        parts = ", ".join(map(self.element.literal, values))
        return f"(({self.name})({parts}))" if self.lanes > 1 else parts


TYPES = [Type(element, lanes) for element in SCALARS for lanes in [1, *LANE_COUNTS]]


def promoted(*scalars: Scalar) -> Scalar:
    """The usual arithmetic conversions; with one operand, the integer promotions."""
    return max(INT, *scalars, key=lambda scalar: scalar.rank)


def convert(value: float, to: Scalar, mode: str = "", saturates: bool = False) -> float:
    if to.is_float:
        return to.round(Fraction(value), mode or "rte") if value else float(value)
    whole = ROUNDINGS[mode or "rtz"](Fraction(value))
    if saturates:
        return min(max(whole, to.lowest), to.highest)
    if isinstance(value, float) and to.wrap(whole) != whole:
        raise Undefined
    return to.wrap(whole)


def float_operation(symbol: str, a: float, b: float, scalar: Scalar) -> float:
    if symbol == "/":
        # Only a division of doubles, or by a power of two, is exact everywhere.
        if not b or (scalar.size == 4 and abs(math.frexp(b)[0]) != 0.5):
            raise Undefined
        return scalar.round(Fraction(a) / Fraction(b)) or a / b
    exact = ARITHMETIC[symbol](Fraction(a), Fraction(b))
    return scalar.round(exact) or float(ARITHMETIC[symbol](a, b))  # a zero has a sign


def integer_operation(symbol: str, a: int, b: int, of: Type) -> int:
    scalar = of.element
    if symbol in BITWISE:
        return int(BITWISE[symbol](a, b))
    if symbol in ("<<", ">>"):
        count = b % (8 * scalar.size)
        return scalar.wrap(a << count) if symbol == "<<" else a >> count
    if symbol in ARITHMETIC:
        exact = ARITHMETIC[symbol](a, b)
        if of.lanes == 1 and scalar.is_signed and scalar.wrap(exact) != exact:
            raise Undefined
        return scalar.wrap(exact)
    if not b or (a == scalar.lowest and b == -1):
        raise Undefined
    quotient = math.trunc(Fraction(a, b))
    return quotient if symbol == "/" else a - quotient * b


def operation(symbol: str, a: float, b: float, of: Type) -> float:
    """One lane of an operation whose operands have been converted to `of`."""
    if symbol in COMPARISONS:
        return COMPARISONS[symbol](a, b) * (1 if of.lanes == 1 else -1)
    if of.element.is_float:
        return float_operation(symbol, a, b, of.element)
    return integer_operation(symbol, int(a), int(b), of)
