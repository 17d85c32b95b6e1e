from fractions import Fraction

import numpy as np
import pytest

from model.analysis import analyse
from model.base.messages import Refusal
from model.features.parser import parse_term
from model.features.scaling import Scaling
from model.settings.settings import Settings

_random = np.random.default_rng(0)
A, B, C, Y = np.round(_random.uniform(-9, 30, (4, 25)), 1)
TIMES = 1.7e9 + _random.integers(0, 3600, 25)


@pytest.mark.parametrize(
    ("extra", "relation"),
    [
        (np.round(A + 273.15, 2), "d = 273.15 + a."),
        (np.round(1.8 * B + 32, 2), "d = 32 + 1.8·b."),
        (np.round(A - C, 1), "d = a − c."),
        (B * 1e9, "d = 1e9·b."),
    ],
)
def test_a_redundant_feature_is_explained_and_one_click_removes_it(analysed, either_size, extra, relation):
    analysis = analysed({"a": A, "b": B, "c": C, "d": extra, "y": Y})
    (notice,) = analysis.notices
    assert relation in str(notice)
    assert analysis.fit.rank == 4
    mended = analyse(analysis.table, analysis.settings.changed(**notice.offers[0].changes))
    assert not mended.notices
    assert mended.fit.find_fitted() == pytest.approx(analysis.fit.find_fitted())


def test_a_feature_that_is_only_nearly_redundant_is_kept(analysed, either_size):
    analysis = analysed({"a": A, "d": A + 1e-10 * B, "y": Y})
    assert (analysis.fit.rank, analysis.notices) == (3, ())


@pytest.mark.parametrize("choices", [{}, {"ridge": 1e-9, "scaling": Scaling.NONE}])
def test_powers_beyond_float64_are_refused_with_a_centred_form_that_fits_alike(
    analysed, table_of, exact_fit, either_size, choices
):
    columns = {"t": TIMES, "y": Y}
    with pytest.raises(Refusal) as raised:
        analysed(columns, "t", "t^2", "t*t*t", **choices)
    assert raised.value.message.code == "powers_need_centring"
    fit = analyse(table_of(columns), Settings().changed(**raised.value.message.offers[0].changes)).fit
    expected = exact_fit([[Fraction(t) ** k for t in TIMES] for k in (1, 2, 3)], Y)
    assert fit.residuals == pytest.approx(expected.residuals, abs=1e-9)


@pytest.mark.parametrize("scaling", [Scaling.STANDARD, Scaling.NONE])
def test_ridge_fits_such_powers_as_they_are(analysed, exact_fit, scaling):
    fit = analysed({"t": TIMES, "y": Y}, "t", "t^2", "t^3", ridge=1.0, scaling=scaling).fit
    expected = exact_fit([[Fraction(t) ** k for t in TIMES] for k in (1, 2, 3)], Y, True, scaling, 1)
    assert fit.residuals == pytest.approx(expected.residuals, abs=1e-9)


def test_powers_of_a_column_with_few_values_are_truly_redundant(analysed):
    analysis = analysed({"n": 10 + np.arange(25) % 2, "y": Y}, "n", "n^2")
    assert "n² = −110 + 21·n" in str(analysis.notices[0])


def test_centring_leaves_a_power_that_was_switched_off_switched_off(analysed):
    with pytest.raises(Refusal) as raised:
        analysed({"t": TIMES, "y": Y}, "t", "t^2", "t^3", "t^4", switched_off=frozenset([parse_term("t^4")]))
    centred = Settings().changed(**raised.value.message.offers[0].changes)
    assert (len(centred.spec.terms), centred.spec.active_terms) == (4, centred.spec.terms[:3])
