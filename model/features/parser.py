"""Reads a typed formula into a term."""

import math
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from model.base.limits import MAX_FORMULA_DEPTH, MAX_FORMULA_LENGTH
from model.base.messages import Message, Refusal, phrase, refusal
from model.features.spelling import BARE_NAME, SUPERSCRIPTS
from model.features.terms import (
    FUNCTIONS,
    Call,
    Category,
    Name,
    Number,
    Operation,
    Operator,
    Term,
    children,
    columns_of,
)

_NUMBER = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_QUOTED = re.compile(r"`((?:[^`]|``)*)`")
_RAISED = re.compile(rf"⁻?[{SUPERSCRIPTS}]+")
_LOWERED = str.maketrans(SUPERSCRIPTS + "⁻", "0123456789-")
# What labels show, and what a Chinese keyboard types.
_SYMBOLS = dict(zip("+-*/^()√−×·÷＋－＊／＾（）", "+-*/^()√-**/+-*/^()", strict=True))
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


@dataclass(frozen=True)
class _Token:
    kind: Literal["name", "word", "number", "symbol", "end"]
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
        elif text.startswith("**", at):
            yield _Token("symbol", "^")
            at += 2
        elif text[at] in _SYMBOLS:
            yield _Token("symbol", _SYMBOLS[text[at]])
            at += 1
        else:
            if found := _QUOTED.match(text, at):
                yield _Token("name", found[1].replace("``", "`"))
            elif found := _RAISED.match(text, at):
                yield from (_Token("symbol", "^"), _Token("number", found[0].translate(_LOWERED)))
            elif found := _NUMBER.match(text, at):
                yield _Token("number", found[0])
            elif found := BARE_NAME.match(text, at):
                yield _Token("word", found[0])
            elif text[at] == "`":
                raise _unreadable(text, phrase("a backtick is not closed"))
            else:
                raise _unreadable(text, _out_of_place(text[at]))
            at = found.end()
    yield _Token("end", "")


def _out_of_place(text: str) -> Message:
    return phrase("“{part}” is out of place (a name with signs or spaces goes in `backticks`)", part=text)


class _Parser:
    def __init__(self, text: str, columns: Collection[str]) -> None:
        self._text = text
        self._ahead = list(_tokens(text, columns))[::-1]
        self._nesting = 0

    def whole(self) -> Term:
        term = self._sum()
        if self._ahead[-1].kind != "end":
            raise _unreadable(self._text, _out_of_place(self._ahead[-1].text))
        layer, depth = [term], 0
        while layer:
            layer, depth = [child for node in layer for child in children(node)], depth + 1
        self._check_depth(depth)
        return term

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
            term = Number(-inner.value) if isinstance(inner, Number) else Call("-", inner)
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
        if token.kind == "symbol":
            raise _unreadable(self._text, _out_of_place(token.text))
        if token.kind == "number":
            if not math.isfinite(float(token.text)):
                raise _unreadable(self._text, phrase("{number} is too large", number=token.text))
            return Number(float(token.text))
        if token.kind == "word" and self._takes("("):
            return self._call(token.text)
        return Name(token.text)

    def _bracketed(self) -> Term:
        term = self._sum()
        if self._takes(")"):
            return term
        left_over = self._ahead[-1]
        cause = (
            phrase("a bracket is not closed") if left_over.kind == "end" else _out_of_place(left_over.text)
        )
        raise _unreadable(self._text, cause)

    def _call(self, word: str) -> Term:
        function = "log" if word.lower() == "ln" else word.lower()
        if function not in (*FUNCTIONS, "category"):
            cause = phrase(
                "“{name}” is neither a column nor one of the functions {functions}",
                name=word,
                functions=[*FUNCTIONS, "category"],
            )
            raise _unreadable(self._text, cause)
        argument = self._bracketed()
        if function != "category":
            return Call(function, argument)
        if not isinstance(argument, Name):
            raise _unreadable(self._text, phrase("category() takes the name of one column"))
        return Category(argument.column)
