"""Random expressions and assignments, each with the value that it must have."""

from __future__ import annotations

import random
from dataclasses import dataclass

from values import COMPARISONS, INTEGERS, LANE_COUNTS, ROUNDINGS, SCALARS, TYPES
from values import Scalar, Type, Undefined, convert, operation, promoted

FLOAT_SYMBOLS = ["+", "-", "*", "/"]
SHIFT_SYMBOLS = ["<<", ">>"]
INTEGER_SYMBOLS = [*FLOAT_SYMBOLS, "%", "&", "|", "^", *SHIFT_SYMBOLS]
HALVES = {"lo": (0, 1), "hi": (1, 1), "even": (0, 2), "odd": (1, 2)}


@dataclass
class Expression:
    text: str
    type: Type
    values: list[float]

    def as_lanes_of(self, wanted: Type) -> list[float]:
        """After an implicit conversion, which may widen a scalar."""
        converted = [convert(value, wanted.element) for value in self.values]
        return converted * (wanted.lanes // len(converted))


def random_value(rng: random.Random, scalar: Scalar) -> float:
    if scalar.is_float:
        size = rng.choice([2, 4, 10, 24, 53])
        value = rng.randint(-(1 << size), 1 << size) * 2.0 ** rng.randint(-size, 8)
        return convert(rng.choice([value, value, rng.randint(-8, 8) / 2]), scalar)
    edge = rng.choice([scalar.lowest, scalar.highest, 1 << rng.randrange(8 * scalar.size)])
    choices = [rng.randint(-9, 9), rng.randint(-300, 300), rng.getrandbits(64), edge, edge - 1]
    return scalar.wrap(rng.choice(choices))


def random_values(rng: random.Random, of: Type) -> list[float]:
    return [random_value(rng, of.element) for _ in range(of.lanes)]


def selector(rng: random.Random, lanes: int, count: int, distinct: bool) -> tuple[str, list[int]]:
    """A swizzle of `count` lanes out of `lanes`, and the lanes that it names."""
    if count * 2 == lanes and rng.random() < 0.6:
        name, (start, step) = rng.choice(list(HALVES.items()))
        return name, list(range(start * count if step == 1 else start, lanes, step))[:count]
    picked = rng.sample(range(lanes), count) if distinct else rng.choices(range(lanes), k=count)
    if lanes <= 4 and count <= 4 and rng.random() < 0.5:
        return "".join("xyzw"[lane] for lane in picked), picked
    return rng.choice("sS") + "".join(f"{lane:{rng.choice('xX')}}" for lane in picked), picked


class Builder:
    """Makes the expressions of one function, and collects the declarations that they need."""

    def __init__(self, rng: random.Random, variable_share: float) -> None:
        self.rng = rng
        self.variable_share = variable_share  # with 0, the compiler can fold everything
        self.statements: list[str] = []

    def any(self, wanted: Type, depth: int) -> Expression:
        makers = [self.binary] * 4 + [self.comparison] * 2 + [self.swizzle] * 2
        makers += [self.unary, self.conditional, self.cast, self.reinterpretation]
        makers += [self.conversion, self.conversion, self.composite]
        for _ in range(8 if depth else 0):
            kept = len(self.statements)
            try:
                return self.rng.choice(makers)(wanted, depth - 1)
            except Undefined:
                del self.statements[kept:]
        return self.leaf(wanted)

    def leaf(self, wanted: Type) -> Expression:
        values = random_values(self.rng, wanted)
        literal = Expression(wanted.literal(values), wanted, values)
        if self.rng.random() >= self.variable_share:
            return literal
        return self.variable(literal, self.rng.choice(["", "const ", "volatile ", "volatile "]))

    def variable(self, initial: Expression, qualifier: str) -> Expression:
        name = f"v{len(self.statements)}"
        self.statements.append(f"{qualifier}{initial.type.name} {name} = {initial.text};")
        return Expression(name, initial.type, list(initial.values))

    def operand(self, of: Type, depth: int) -> Expression:
        """A value of the type, or a scalar that converts to it without a cast."""
        if of.lanes > 1 and self.rng.random() < 0.7:
            return self.any(of, depth)
        return self.any(Type(self.rng.choice(SCALARS[: of.element.rank + 1])), depth)

    def operands(self, of: Type, depth: int) -> tuple[Expression, Expression]:
        a, b = self.any(of, depth), self.operand(of, depth)
        return (a, b) if self.rng.random() < 0.6 else (b, a)

    def fit(self, source: Expression, wanted: Type) -> Expression:
        if source.type == wanted:
            return source
        return Expression(f"(({wanted.name}){source.text})", wanted, source.as_lanes_of(wanted))

    def symbol(self, of: Type) -> str:
        return self.rng.choice(FLOAT_SYMBOLS if of.element.is_float else INTEGER_SYMBOLS)

    def combine(self, symbol: str, a: Expression, b: Expression) -> Expression:
        if symbol in SHIFT_SYMBOLS and a.type.lanes < b.type.lanes:
            raise Undefined
        of = a.type if a.type.lanes >= b.type.lanes else b.type
        if of.lanes == 1:
            others = [] if symbol in SHIFT_SYMBOLS else [b.type.element]
            of = Type(promoted(a.type.element, *others))
        pairs = zip(a.as_lanes_of(of), b.as_lanes_of(of))
        values = [operation(symbol, x, y, of) for x, y in pairs]
        return Expression(f"({a.text} {symbol} {b.text})", of, values)

    def binary(self, wanted: Type, depth: int) -> Expression:
        return self.fit(self.combine(self.symbol(wanted), *self.operands(wanted, depth)), wanted)

    def comparison(self, wanted: Type, depth: int) -> Expression:
        is_vector = wanted.lanes > 1
        if is_vector and (wanted.element.is_float or not wanted.element.is_signed):
            raise Undefined
        choices = [each for each in SCALARS if each.size == wanted.element.size or not is_vector]
        of = Type(self.rng.choice(choices), wanted.lanes)
        if self.rng.random() < 0.15:
            source = self.any(of, depth)
            values = [operation("==", value, 0, of) for value in source.values]
            result = Expression(f"(!{source.text})", of, values)
        else:
            result = self.combine(self.rng.choice(list(COMPARISONS)), *self.operands(of, depth))
        result.type = wanted if is_vector else Type(promoted(INTEGERS[0]))
        return self.fit(result, wanted)

    def unary(self, wanted: Type, depth: int) -> Expression:
        source = self.any(wanted, depth)
        of = wanted if wanted.lanes > 1 else Type(promoted(wanted.element))
        symbol = self.rng.choice("+-" if of.element.is_float else "+-~")
        factor = {"+": 1, "-": -1, "~": of.element.wrap(-1)}[symbol]
        values = [operation("^" if symbol == "~" else "*", x, factor, of) for x in source.values]
        return self.fit(Expression(f"({symbol}{source.text})", of, values), wanted)

    def conditional(self, wanted: Type, depth: int) -> Expression:
        a, b = self.operands(wanted, depth)
        of = wanted if wanted.lanes > 1 else Type(promoted(a.type.element, b.type.element))
        deciders = [scalar for scalar in INTEGERS if scalar.size == of.element.size]
        lanes = self.rng.choice([1, of.lanes])
        condition = self.any(Type(self.rng.choice(deciders), lanes), depth)
        if lanes == 1:
            picks = [bool(condition.values[0])] * of.lanes
        else:
            picks = [bool(int(x) >> 8 * of.element.size - 1 & 1) for x in condition.values]
        pairs = zip(picks, a.as_lanes_of(of), b.as_lanes_of(of))
        values = [x if pick else y for pick, x, y in pairs]
        return self.fit(Expression(f"({condition.text} ? {a.text} : {b.text})", of, values), wanted)

    def cast(self, wanted: Type, depth: int) -> Expression:
        return self.fit(self.any(Type(self.rng.choice(SCALARS)), depth), wanted)

    def conversion(self, wanted: Type, depth: int) -> Expression:
        source = self.any(Type(self.rng.choice(SCALARS), wanted.lanes), depth)
        saturates = not wanted.element.is_float and self.rng.random() < 0.5
        mode = self.rng.choice(["", "", *ROUNDINGS])
        name = "_".join(filter(None, ["convert", wanted.name, "sat" * saturates, mode]))
        values = [convert(value, wanted.element, mode, saturates) for value in source.values]
        return Expression(f"{name}({source.text})", wanted, values)

    def reinterpretation(self, wanted: Type, depth: int) -> Expression:
        # The fourth lane of a 3-lane vector is undefined.
        choices = [of for of in TYPES if of.size == wanted.size and of.lanes != 3]
        if wanted.lanes == 3:
            choices = [Type(of.element, n) for of in choices if of.lanes == 4 for n in (3, 4)]
        source = self.any(self.rng.choice(choices), depth)
        data = b"".join(map(source.type.element.encode, source.values))
        size = wanted.element.size
        values = [wanted.element.decode(data[i * size :][:size]) for i in range(wanted.lanes)]
        return Expression(f"as_{wanted.name}({source.text})", wanted, values)

    def swizzle(self, wanted: Type, depth: int) -> Expression:
        lanes = self.rng.choice([*LANE_COUNTS, *[n for n in LANE_COUNTS if n == 2 * wanted.lanes]])
        source = self.any(Type(wanted.element, lanes), depth)
        name, picked = selector(self.rng, lanes, wanted.lanes, False)
        return Expression(f"({source.text}.{name})", wanted, [source.values[i] for i in picked])

    def composite(self, wanted: Type, depth: int) -> Expression:
        parts: list[Expression] = []
        values: list[float] = []
        while left := wanted.lanes - len(values):
            lanes = self.rng.choice([n for n in [1, *LANE_COUNTS] if n <= left])
            parts.append(self.any(Type(wanted.element, lanes), min(depth, 1)))
            values += parts[-1].values
        text = ", ".join(part.text for part in parts)
        return Expression(f"(({wanted.name})({text}))", wanted, values)

    def place_in(self, vector: Expression) -> tuple[Expression, list[int]]:
        """The variable, or a swizzle of it that can be assigned to; and the lanes that it names."""
        text, lanes = vector.text, list(range(vector.type.lanes))
        while len(lanes) > 1 and self.rng.random() < 0.65:
            count = self.rng.choice([n for n in [1, *LANE_COUNTS] if n <= len(lanes)])
            name, picked = selector(self.rng, len(lanes), count, True)
            text, lanes = f"{text}.{name}", [lanes[i] for i in picked]
        of = Type(vector.type.element, len(lanes))
        return Expression(text, of, [vector.values[lane] for lane in lanes]), lanes

    def assign(self, variable: Expression, depth: int) -> None:
        """Adds a statement that changes some of the variable's lanes."""
        place, lanes = self.place_in(variable)
        symbol = self.rng.choice(["", self.symbol(place.type), self.symbol(place.type)])
        if symbol in ("+", "-") and not place.type.element.is_float and self.rng.random() < 0.5:
            result = self.combine(symbol, place, Expression("1", Type(INTEGERS[0]), [1]))
            text = self.rng.choice([f"{place.text}{symbol * 2}", f"{symbol * 2}{place.text}"])
        else:
            reads_itself = self.rng.random() < 0.3
            source = self.place_in(variable)[0] if reads_itself else self.operand(place.type, depth)
            if source.type.lanes not in (1, place.type.lanes):
                raise Undefined
            result = self.combine(symbol, place, source) if symbol else source
            text = f"{place.text} {symbol}= {source.text}"
        for lane, value in zip(lanes, result.as_lanes_of(place.type)):
            variable.values[lane] = value
        self.statements.append(f"{text};")
