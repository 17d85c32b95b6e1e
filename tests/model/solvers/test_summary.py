import numpy as np
import pytest

from model.solvers.reduction import summarise
from model.solvers.summary import complements, merge


@pytest.fixture
def parted(analysed):
    data = np.random.default_rng(0).normal(size=(3, 60)) + np.array([[1e6], [0], [-5]])
    sample = analysed(dict(zip("aby", data, strict=True))).sample
    parts = np.split(np.arange(60), [1, 3, 30])
    return data, parts, [summarise(sample.subset(part)) for part in parts]


def assert_summarises(summary, data):
    assert summary.count == data.shape[1]
    assert summary.mean.hi == pytest.approx(data.mean(axis=1), rel=1e-13)
    assert summary.centred.T @ summary.centred == pytest.approx(
        np.cov(data, bias=True) * summary.count, rel=1e-10
    )
    assert (summary.low == data.min(axis=1)).all()
    assert (summary.high == data.max(axis=1)).all()


def test_summaries_of_parts_merge_into_the_summary_of_the_whole(either_size, parted):
    data, _, summaries = parted
    assert_summarises(merge(summaries), data)


def test_each_complement_summarises_all_the_other_parts(either_size, parted):
    data, parts, summaries = parted
    for part, summary in zip(parts, complements(summaries), strict=True):
        assert_summarises(summary, np.delete(data, part, axis=1))
