"""The manual and the About box."""

from PySide6.QtWidgets import QWidget


def show_manual(parent: QWidget) -> None:
    """Opens offline."""


def show_about(parent: QWidget) -> None:
    """The version."""
