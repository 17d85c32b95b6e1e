"""What the groups of options share."""

import argparse
from typing import Any


def assignment(text: str) -> tuple[str, str]:
    column, equals, value = text.rpartition("=")
    if not equals:
        raise argparse.ArgumentTypeError("write it as COLUMN=VALUE")
    return column, value


def given(options: argparse.Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(options, name, None)) is not None}
