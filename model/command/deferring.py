"""Keeps SciPy's import from loading parts of NumPy that a fit never uses, a tenth of a small fit's time."""

import sys
from importlib.util import LazyLoader, find_spec, module_from_spec

import numpy as np

UNUSED = ("char", "ctypeslib", "f2py", "fft", "polynomial", "testing")


def defer_unused_numpy() -> None:
    """Each part still loads as soon as anything in it is used."""
    for name in UNUSED:
        if f"numpy.{name}" not in sys.modules and (spec := find_spec(f"numpy.{name}")) and spec.loader:
            spec.loader = LazyLoader(spec.loader)
            module = sys.modules[spec.name] = module_from_spec(spec)
            spec.loader.exec_module(module)
            setattr(np, name, module)
