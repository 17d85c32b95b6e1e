"""One test for each term, of Type II: after every other term but the products that contain it."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from model.base.arrays import Indices, Matrix, Vector, norms
from model.base.progress import Progress, paced, unwatched
from model.features.checks import is_category
from model.features.design import Design
from model.features.terms import Category, Number, Term, as_monomial, factors, with_leaves
from model.fit.covariance import Covariance
from model.fit.significance import UNTESTED, FTest
from model.solvers.numerics.rank import Basis
from model.table.table import Table


@dataclass(frozen=True, eq=False)
class TermTest:
    term: Term
    # Where its features stand in θ.
    places: Indices
    test: FTest
    # Whether the model has a product that contains it.
    is_contained: bool = False

    @property
    def is_that_of_theta(self) -> bool:
        """Whether it only repeats the t test of one θ."""
        return len(self.places) == 1 and not self.is_contained


def powers_of(term: Term, table: Table) -> frozenset[tuple[Term, int]]:
    """The term's factors with their exponents: the same for a×b and b×a, and for a×a and a²."""
    term = with_leaves(term, lambda leaf: Category(leaf.column) if is_category(leaf, table) else leaf)
    powers: Counter[Term] = Counter()
    for factor in factors(term):
        base, exponent = as_monomial(factor) or (factor, 1)
        powers[base] += exponent
    return frozenset(powers.items())


def places_by_term(design: Design) -> dict[Term, Indices]:
    """Where each term's features stand in θ."""
    return {term: np.array(own, dtype=np.intp) + 1 for term, own in paced(design.term_places.items())}


def find_term_tests(
    covariance: Covariance, withholds_p: bool = False, progress: Progress = unwatched
) -> list[TermTest]:
    """In the order of the terms."""
    fit, found = covariance.fit, []
    places, is_estimable = places_by_term(fit.design), fit.is_estimable
    containers = containing_products(list(places), fit.sample.table)
    for done, (term, own) in enumerate(places.items()):
        progress(done / len(places))
        if len(own) == 1 and not containers[term]:
            t = float(fit.theta[own[0]] / covariance.standard_errors[own[0]])
            test = FTest(t * t, 1, covariance.degrees) if is_estimable[own[0]] else UNTESTED
        else:
            after = np.concatenate([own[:0], *(places[product] for product in containers[term])])
            test = joint_test(covariance, own, after)
        found.append(TermTest(term, own, replace(test, withholds_p=withholds_p), bool(containers[term])))
    return found


def joint_test(covariance: Covariance, tested: Indices, left_out: Indices | None = None) -> FTest:
    """Whether the θ at these places are all 0, in the model without the features `left_out`."""
    left_out = tested[:0] if left_out is None else left_out
    fit, places, given = covariance.fit, np.r_[left_out, tested], len(left_out)
    directions, values = fit.covariance_root[places], fit.theta[places]
    if fit.is_estimable[places].all():
        return covariance.wald(directions, values, given)
    assert fit.basis
    relations = _relations(fit.basis, places)
    first = np.pad(_orthogonal_to(relations[:given]), ((0, len(tested)), (0, 0)))
    contrasts = np.hstack([first, _orthogonal_to(np.hstack([relations, first]))]).T
    contrasts *= _sizes(fit.basis)[places]
    return covariance.wald(contrasts @ directions, contrasts @ values, first.shape[1])


def containing_products(terms: Sequence[Term], table: Table) -> dict[Term, list[Term]]:
    """For each term, the products that have all of its factors, and more."""
    parts = {
        term: frozenset(part for part in powers_of(term, table) if not isinstance(part[0], Number))
        for term in terms
    }
    products: dict[Hashable, list[Term]] = defaultdict(list)
    for term, own in parts.items():
        for part in own:
            products[part].append(term)
    return {
        term: [other for other in products[next(iter(own), None)] if own < parts[other]]
        for term, own in parts.items()
    }


def _sizes(basis: Basis) -> Vector:
    """The length of each column of X, so that the relations do not depend on the units."""
    sizes = np.r_[basis.summary.count**0.5, basis.summary.uncentred_norms[:-1]]
    return np.where(sizes > 0, sizes, 1)


def _relations(basis: Basis, places: Indices) -> Matrix:
    """These rows of the changes of θ that change no fitted value, each a column of unit length."""
    sizes, features, dependent = _sizes(basis), basis.features + 1, basis.dependent + 1
    lengths = np.hypot(norms(basis.combinations * sizes[features, None]), sizes[dependent])
    rows = (places[:, None] == dependent) - (places[:, None] == features) @ basis.combinations
    relations: Matrix = (rows * sizes[places, None] / lengths)[:, rows.any(axis=0)]
    return relations


def _orthogonal_to(columns: Matrix) -> Matrix:
    """An orthonormal basis of all that is at right angles to these columns, none longer than 1."""
    directions, values, _ = np.linalg.svd(columns, full_matrices=len(columns) > columns.shape[1])
    return np.asarray(directions[:, int((values > 1e-9).sum()) :], dtype=np.float64)
