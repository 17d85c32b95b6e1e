"""The bundled samples. scripts/make_samples.py makes them up."""

from dataclasses import dataclass
from pathlib import Path

import resources
from gui.base.translation import tr


@dataclass(frozen=True)
class SampleFile:
    title: str
    description: str
    path: Path


def sample_files() -> list[SampleFile]:
    folder = resources.FOLDER / "samples"
    return [
        SampleFile(
            tr("House prices"), tr("A category, a few gaps, and room to improve"), folder / "houses.csv"
        ),
        SampleFile(tr("Braking distance"), tr("A curve that needs powers"), folder / "braking.csv"),
        SampleFile(tr("Ice cream sales"), tr("Columns that repeat each other"), folder / "ice-cream.csv"),
    ]
