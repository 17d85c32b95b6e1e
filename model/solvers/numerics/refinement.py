"""Estimates the digits that rounding cost a solution, and wins them back from the rows."""

import math

import numpy as np

from model.base.arrays import EPSILON, Vector, length, norms, sums_by_group
from model.base.double import Double, exact_sum, vector_slices
from model.base.progress import Progress
from model.features.sample import Sample
from model.solvers.numerics.whitening import Whitener
from model.solvers.problem import LeastSquares
from model.solvers.summary import Summary

MOST_ROUNDS = 12


def tolerated_error(sample: Sample) -> float:
    """The estimated relative error above which a result is refined."""
    return 1e-14 if sample.is_small else 1e-11


def _noise(summary: Summary, sample: Sample, intercept: bool) -> Vector:
    """The rounding in each column as it entered R. Shifting a column as read loses nothing."""
    return EPSILON * np.where(sample.is_rounded, summary.uncentred_norms, summary.sizes(intercept))


def error_in_r(summary: Summary, sample: Sample, intercept: bool, whitener: Whitener) -> float:
    """The relative error that rounding leaves in R⁻¹, and so in the standard errors."""
    return float(norms(whitener.matrix[1:] * _noise(summary, sample, intercept)[:-1, None]).max(initial=0))


def needs_refinement(
    summary: Summary, sample: Sample, intercept: bool, whitener: Whitener, theta: Double
) -> bool:
    """First-order perturbation bounds for each θ and for the residual sum."""
    noise, w = _noise(summary, sample, intercept), whitener.matrix
    residual, coefficients = math.sqrt(summary.residual_sum(theta)), np.r_[theta.hi[1:], 1.0]
    moved = length(noise * coefficients)
    tilted = error_in_r(summary, sample, intercept, whitener)
    # A Gram matrix is wrong by rounding times the size of the fit, not of the residual.
    lever = length(summary.total_sizes(intercept) * coefficients) if summary.from_gram else residual
    sensitivity = norms(w, axis=1)
    errors = sensitivity * (moved + tilted * lever)
    errors[0] += EPSILON * summary.sizes(intercept)[-1] / math.sqrt(summary.weight) * intercept
    # On large data, a θ that is zero beside the noise needs no digits of its own.
    sizes = np.abs(theta.hi) if sample.is_small else np.maximum(np.abs(theta.hi), sensitivity * residual)
    tolerance = tolerated_error(sample)
    return bool((errors > tolerance * sizes).any() or moved > tolerance * residual)


def iterative_refinement(
    problem: LeastSquares, sample: Sample, whitener: Whitener, theta: Double, progress: Progress
) -> tuple[Double, float]:
    """Newton steps from a gradient in double-double arithmetic. Gives θ and its residual sum."""
    sensitivity, previous = norms(whitener.matrix, axis=1), math.inf
    roots = Double.of(np.r_[0.0, problem.ridge_roots])
    pulls = Double.of(np.r_[0.0, problem.lasso_pulls] * np.sign(theta.hi))
    for _ in range(MOST_ROUNDS):
        gradient, residual_sum = _residual_products(sample, theta, progress)
        step, whitened = whitener.solve(gradient - roots * (roots * theta) - pulls)
        size = length(whitened)
        if not size < previous / 2:
            break
        theta, previous = theta + Double.of(step), size
        # What is left after a step is about its size times the rounding in W.
        left = size * EPSILON * min(whitener.magnification, 1e13) * 100
        floor = 0 if sample.is_small else math.sqrt(residual_sum) * sensitivity
        settled = (left * sensitivity <= EPSILON * np.maximum(np.abs(theta.hi), floor)).all()
        if settled and size * size <= EPSILON * residual_sum:
            break
    return theta, residual_sum


def _residual_products(sample: Sample, theta: Double, progress: Progress) -> tuple[Double, float]:
    """Xᵀwr and rᵀwr, for r = y − Xθ."""

    def work(span: slice) -> tuple[Double, float]:
        block = sample.precise_block(span)
        residual = sample.precise_target(span) - sample.combine_precisely(theta[:, None], span, block)[0]
        pull = residual * Double.of(sample.weights(span)) if sample.is_weighted else residual
        products = Double.of(np.zeros_like(theta.hi))
        products[sample.dense_places] = block.times(pull)
        for column, places in sample.indicators:
            levels = sample.indicator_numbers(column, places, span)
            a, b, c = (sums_by_group(levels, part, len(places) + 1)[1:] for part in vector_slices(pull))
            products[places + 1] = exact_sum(a, b) + Double.of(c)
        return products, float(pull.hi @ residual.hi)

    gradient, residual_sum = Double.of(np.zeros_like(theta.hi)), 0.0
    for products, squares in sample.each_block(work, 3 * len(sample.dense_places), progress):
        gradient, residual_sum = gradient + products, residual_sum + squares
    return gradient, residual_sum
