import pytest

from model.export.latex_text import latex_text, needs_xelatex
from tests.model.export.programs import needs, typeset


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Δp ≥ 5%", r"{\Delta}\text{p }{\geq}\text{ 5\%}"),
        ("µg/m³", r"{\mu}\text{g/m}{{}^{\text{3}}}"),
        ("größe", r"\text{größe}"),
        ("面积（㎡）", r"\text{面积(m}{{}^{\text{2}}}\text{)}"),
        (r"\input{x}", r"{\backslash}\text{input\{x\}}"),
    ],
)
def test_symbols_become_commands_and_letters_stay(text, source):
    assert latex_text(text) == source


@needs("pdflatex")
def test_pdflatex_compiles_every_latin_and_greek_letter_and_every_symbol(tmp_path):
    codes = [*range(0x2B0), *range(0x370, 0x3E2), *range(0x1E00, 0x2130), *range(0x2150, 0x2800), 0x1F600]
    sources = [latex_text(f"a{chr(code)}{chr(code)}") for code in codes]
    plain = [source for source in sources if not needs_xelatex(source)]
    assert len(plain) > len(sources) - 3
    page = typeset(tmp_path, "\n\n".join(f"${source}^2$" for source in [latex_text("β≥α"), *plain]))
    assert page.replace(" ", "").startswith("β≥α")


def test_only_other_scripts_need_xelatex():
    assert [needs_xelatex(latex_text(text)) for text in ("面积", "цена", "Ωé≥")] == [True, True, False]
