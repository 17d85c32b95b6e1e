"""Reads a typed formula into a term."""

import math
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, cast

from model.base.limits import MAX_FORMULA_DEPTH, MAX_FORMULA_LENGTH
from model.base.messages import Message, Refusal, phrase, refusal
from model.features.functions.table import BY_NAME
from model.features.spelling import BARE_NAME, DATE, NUMBER, SUPERSCRIPTS, WAS_MISSING
from model.features.terms import (
    MISSING,
    PI,
    Call,
    Level,
    LevelValue,
    Name,
    NamedValue,
    Number,
    Operation,
    Operator,
    Term,
    category,
    children,
    columns_of,
)
from model.table.table import DATE_ORIGIN

_QUOTED = re.compile(r"`((?:[^`]|``)*)`")
_LEVEL = re.compile(r"\[(`(?:[^`]|``)*`|[^]`]+)\]")
_RAISED = re.compile(rf"⁻?[{SUPERSCRIPTS}]+")
_LOWERED = str.maketrans(SUPERSCRIPTS + "⁻", "0123456789-")
_COMPARISONS: tuple[Operator, ...] = ("<", "<=", ">", ">=", "==", "!=")
# What labels show, and what a Chinese keyboard types.
_SYMBOLS: dict[str, str] = {
    **dict(zip("+-*/^(),<>√−×·÷＋－＊／＾（），＜＞", "+-*/^(),<>√-**/+-*/^(),<>", strict=True)),
    **dict(
        zip(["**", "≤", "≥", "=", "＝", "<>", "≠"], ["^", "<=", ">=", "==", "==", "!=", "!="], strict=True)
    ),
    **{str(sign): sign for sign in _COMPARISONS},
}
_SYMBOL = re.compile("|".join(map(re.escape, sorted(_SYMBOLS, key=len, reverse=True))))
_NAME_END = re.compile(r"[-+*/^×]|$")


def parse_term(text: str, columns: Collection[str] = ()) -> Term:
    """An exact column name wins over a formula."""
    for name in (text, text.strip()):
        if name in columns:
            return Name(name)
    if len(text) > MAX_FORMULA_LENGTH:
        raise refusal(
            "formula_too_long", "A formula may have at most {limit:,} characters.", limit=MAX_FORMULA_LENGTH
        )
    term = _Parser(text, columns).whole()
    if not columns_of(term):
        raise _unreadable(text, phrase("it uses no column (put a name such as `2020` in backticks)"))
    return term


def parse_addends(text: str, columns: Collection[str] = ()) -> list[Term]:
    """The a, b and c of a + b + c, as R would read it. Any other formula gives its one term."""
    term = parse_term(text, columns)
    if not (isinstance(term, Operation) and term.operator == "+"):
        return [term]
    addends = _Parser(text, columns).addends()
    return addends if addends and all(map(columns_of, addends)) else [term]


def parse_date(text: str) -> float:
    """Days since 1970-01-01, from text such as 2024-03-01."""
    with suppress(ValueError):
        if DATE.fullmatch(text):
            return (datetime.fromisoformat(text) - DATE_ORIGIN) / timedelta(days=1)
    raise refusal("bad_date", "There is no date “{text}”. Write it like 2024-03-31.", text=text)


@dataclass(frozen=True)
class _Token:
    kind: Literal["name", "word", "number", "date", "level", "symbol", "end"]
    text: str


def _unreadable(text: str, cause: Message) -> Refusal:
    return refusal("bad_formula", "The formula “{text}” cannot be read: {cause}.", text=text, cause=cause)


def _known_name(text: str, start: int, columns: Collection[str]) -> str | None:
    """The longest column name here, so that `fixed acidity` and `面积(㎡)` need no backticks."""
    word, stop = BARE_NAME.match(text, start), _NAME_END.search(text, start)
    if not word or not stop:
        return None
    for end in range(stop.start(), word.end(), -1):
        if text[start:end] in columns and not BARE_NAME.match(text, end):
            return text[start:end]
    return None


def _tokens(text: str, columns: Collection[str]) -> Iterator[_Token]:
    at = 0
    while at < len(text):
        if text[at].isspace():
            at += 1
        elif name := _known_name(text, at, columns):
            yield _Token("name", name)
            at += len(name)
        else:
            if found := _SYMBOL.match(text, at):
                yield _Token("symbol", _SYMBOLS[found[0]])
            elif found := _QUOTED.match(text, at):
                yield _Token("name", found[1].replace("``", "`"))
            elif found := _LEVEL.match(text, at):
                yield _Token("level", found[0])
            elif found := _RAISED.match(text, at):
                yield from (_Token("symbol", "^"), _Token("number", found[0].translate(_LOWERED)))
            elif found := DATE.match(text, at):
                yield _Token("date", found[0])
            elif found := NUMBER.match(text, at):
                yield _Token("number", found[0])
            elif found := BARE_NAME.match(text, at):
                yield _Token("word", found[0])
            elif text[at] == "`":
                raise _unreadable(text, phrase("a backtick is not closed"))
            else:
                raise _unreadable(text, _out_of_place(text[at]))
            at = found.end()
    yield _Token("end", "")


def _level_value(text: str) -> LevelValue:
    """What stands in the brackets of district[North]."""
    if found := _QUOTED.fullmatch(text):
        return found[1].replace("``", "`")
    if DATE.fullmatch(text):
        return NamedValue(parse_date(text), text)
    if NUMBER.fullmatch(text.removeprefix("-")) and math.isfinite(float(text)):
        return float(text)
    return MISSING if text == WAS_MISSING else text


def _out_of_place(text: str) -> Message:
    return phrase("“{part}” is out of place (a name with signs or spaces goes in `backticks`)", part=text)


class _Parser:
    def __init__(self, text: str, columns: Collection[str]) -> None:
        self._text, self._columns = text, columns
        self._ahead = list(_tokens(text, columns))[::-1]
        self._nesting = 0

    def whole(self) -> Term:
        term = self._comparison()
        if self._ahead[-1].kind != "end":
            raise _unreadable(self._text, _out_of_place(self._ahead[-1].text))
        layer, depth = [term], 0
        while layer:
            layer, depth = [child for node in layer for child in children(node)], depth + 1
        self._check_depth(depth)
        return term

    def addends(self) -> list[Term]:
        """What the plus signs outside all brackets join; nothing if there is a minus among them."""
        found = [self._product()]
        while self._takes("+"):
            found.append(self._product())
        return found if self._ahead[-1].kind == "end" else []

    def _check_depth(self, depth: int) -> None:
        if depth > MAX_FORMULA_DEPTH:
            raise refusal(
                "formula_too_deep", "A formula may nest at most {limit} steps.", limit=MAX_FORMULA_DEPTH
            )

    def _takes(self, symbol: str) -> bool:
        found = self._ahead[-1] == _Token("symbol", symbol)
        if found:
            self._ahead.pop()
        return found

    def _operator(self, *choices: Operator) -> Operator | None:
        return next((choice for choice in choices if self._takes(choice)), None)

    def _comparison(self) -> Term:
        """There is at most one, since a < x < b would not mean what it seems to."""
        term = self._sum()
        if operator := self._operator(*_COMPARISONS):
            term = Operation(operator, term, self._sum())
            if self._operator(*_COMPARISONS):
                raise _unreadable(self._text, phrase("write a < x < b as (a < x)*(x < b)"))
        return term

    def _sum(self) -> Term:
        term = self._product()
        while operator := self._operator("+", "-"):
            term = Operation(operator, term, self._product())
        return term

    def _product(self) -> Term:
        term = self._signed()
        while operator := self._operator("*", "/"):
            term = Operation(operator, term, self._signed())
        return term

    def _signed(self) -> Term:
        self._nesting += 1
        # Spelling a term may add a bracket for each of its steps.
        self._check_depth(self._nesting // 2)
        term: Term
        if self._takes("-"):
            inner = self._signed()
            term = (
                Number(-inner.value) if isinstance(inner, Number) and not inner.is_date else Call("-", inner)
            )
        elif self._takes("+"):
            term = self._signed()
        elif self._takes("√"):
            term = Call("sqrt", self._signed())
        else:
            term = self._atom()
            if self._takes("^"):
                term = Operation("^", term, self._signed())
        self._nesting -= 1
        return term

    def _atom(self) -> Term:
        if self._takes("("):
            return self._bracketed()
        token = self._ahead.pop()
        if token.kind == "end":
            raise _unreadable(self._text, phrase("it ends too soon"))
        if token.kind in ("symbol", "level"):
            raise _unreadable(self._text, _out_of_place(token.text))
        if token.kind == "number":
            if not math.isfinite(float(token.text)):
                raise _unreadable(self._text, phrase("{number} is too large", number=token.text))
            return Number(float(token.text))
        if token.kind == "date":
            return Number(parse_date(token.text), is_date=True)
        if self._ahead[-1].kind == "level":
            return Level(token.text, _level_value(self._ahead.pop().text[1:-1].strip()))
        if token.kind == "word" and self._takes("("):
            return self._call(token.text)
        if token.kind == "word" and token.text.lower() in ("pi", "π") and token.text not in self._columns:
            return PI
        return Name(token.text)

    def _bracketed(self) -> Term:
        term = self._comparison()
        self._close()
        return term

    def _close(self) -> None:
        if self._takes(")"):
            return
        left_over = self._ahead[-1]
        cause = (
            phrase("a bracket is not closed") if left_over.kind == "end" else _out_of_place(left_over.text)
        )
        raise _unreadable(self._text, cause)

    def _call(self, word: str) -> Term:
        name = "log" if word.lower() == "ln" else word.lower()
        if name == "pi":
            self._close()
            return PI
        if name not in BY_NAME:
            cause = phrase(
                "“{name}” is neither a column nor one of the functions {functions}",
                name=word,
                functions=list(BY_NAME),
            )
            raise _unreadable(self._text, cause)
        if BY_NAME[name].arity == 1:
            argument = self._bracketed()
            if name != "category":
                return Call(name, argument)
            if not columns_of(argument):
                raise _unreadable(self._text, phrase("category() needs a column"))
            return category(argument)
        first = self._comparison()
        if not self._takes(","):
            raise _unreadable(self._text, phrase("{name} takes two values, as in {name}(x, 0)", name=name))
        return Operation(cast(Operator, name), first, self._bracketed())
