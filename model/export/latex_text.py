"""A user's text in LaTeX that pdflatex compiles with no package but amsmath."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby

_GREEK = """αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa λlambda
    μmu νnu ξxi πpi ϖvarpi ρrho ϱvarrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma
    ΔDelta ∆Delta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega"""
_SYMBOLS = r"""\backslash ~sim ∼sim ≥geq ⩾geq ≧geq ≤leq ⩽leq ≦leq ≠neq ≈approx ≡equiv ≪ll ≫gg ∝propto ±pm ∓mp
    ×times ÷div ·cdot ⋅cdot ∙cdot √surd ∞infty ∂partial ∇nabla ∑Sigma ∏Pi ∫smallint ∈in ∉notin ∩cap ∪cup
    ⊂subset ⊃supset ∅emptyset ∧wedge ∨vee ¬neg →rightarrow ←leftarrow ↔leftrightarrow ↑uparrow ↓downarrow
    ⇒Rightarrow ⇔Leftrightarrow ⊥perp ∠angle ★star ☆star •bullet ●bullet ○circ △triangle ℓell «ll »gg"""
_IN_MATH = {
    **{entry[0]: "\\" + entry[1:] for entry in f"{_GREEK} {_SYMBOLS}".split()},
    # LaTeX has no command for a Greek letter that looks like a Latin one.
    **{g: rf"\mathrm{{{latin}}}" for g, latin in zip("ΑΒΕΖΗΙΚΜΝΟΡΤΧο", "ABEZHIKMNOPTXo", strict=True)},
    **{sign: sign for sign in "<>|"},
    "^": r"\hat{}",
    "−": "-",
    "⁄": "/",
    "°": r"{}^{\circ}",
    "′": r"{}^{\prime}",
}
_IN_TEXT = {
    **{sign: "\\" + sign for sign in "#$%&_{}"},
    **{sign: sign for sign in "€£¥¢§¶©®‰–—‘’“”†‡¿¡ßæÆœŒøØłŁı"},
    **dict(zip("đĐðÐħĦ„‚‐‑", "dDdDhH“‘--", strict=True)),
    "þ": "th",
    "Þ": "Th",
}
# The accents that LaTeX's default font has, on the letters that it can put them on.
_ACCENTED = re.compile("[À-ÏÑ-ÖÙ-Ýà-ïñ-öù-ýÿĀ-ăĆ-ďĒ-ėĚ-ĥĨ-ĭİĴ-ķĹ-ľŃ-ňŌ-őŔ-ťŨ-űŴ-žȘ-ț]")


def latex_text(text: str) -> str:
    """Source for math mode. Letters of other scripts, such as Chinese, stay as they are, for XeLaTeX."""
    runs = (_braced(run) if is_math else r"\text" + _braced(["".join(run)]) for is_math, run in _runs(text))
    return "".join(runs) or r"\text{}"


def latex_prose(text: str) -> str:
    """The same for text mode."""
    return "".join(f"${_braced(run)}$" if is_math else "".join(run) for is_math, run in _runs(text))


def needs_xelatex(source: str) -> bool:
    return any(map(_is_of_another_script, source))


def _braced(sources: list[str]) -> str:
    return "".join(f"{{{source}}}" for source in sources)


def _runs(text: str) -> Iterator[tuple[bool, list[str]]]:
    """Gives whether each stretch of the text is for math mode, and the source of its characters."""
    pieces = (piece for character in unicodedata.normalize("NFC", text) for piece in _pieces(character))
    for is_math, run in groupby(pieces, key=lambda piece: piece[1]):
        yield is_math, [source for source, _ in run]


def _pieces(character: str) -> Iterator[tuple[str, bool]]:
    """Gives the character's source, and whether that is for math mode."""
    kind, plain = unicodedata.category(character), unicodedata.normalize("NFKD", character)
    if character in _IN_MATH:
        yield _IN_MATH[character], True
    elif character in _IN_TEXT:
        yield _IN_TEXT[character], False
    elif kind[0] == "Z" or kind in ("Cc", "Cf"):
        yield " ", False
    elif character.isascii() or _ACCENTED.match(character) or _is_of_another_script(character):
        yield character, False
    elif plain != character:
        yield from _decomposed(character)
    elif kind != "Mn":
        yield f"[U+{ord(character):04X}]", False


def _decomposed(character: str) -> Iterator[tuple[str, bool]]:
    """Spells ² as a raised 2, ㎡ as m², and ą as a."""
    codes = unicodedata.decomposition(character).split()
    parts = "".join(chr(int(code, 16)) for code in codes if not code.startswith("<"))
    if place := {"<super>": "^", "<sub>": "_"}.get(codes[0]):
        yield f"{{}}{place}{{{latex_text(parts)}}}", True
    else:
        for part in parts:
            yield from _pieces(part)


def _is_of_another_script(character: str) -> bool:
    if character in "、。「」『』《》【】":
        return True
    script = unicodedata.name(character, "").partition(" ")[0]
    is_letter = unicodedata.category(character) in ("Lo", "Lu", "Ll", "Lm", "Mn", "Mc")
    is_styled = unicodedata.decomposition(character).startswith("<")
    is_known = script in ("LATIN", "GREEK", "COMBINING", "MODIFIER", "VARIATION", "OHM", "KELVIN", "ANGSTROM")
    return is_letter and not (is_styled or is_known)
