"""Colours, icons and fonts, light and dark. Widgets read them when built, and are rebuilt on a change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QIcon, QImage, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

import resources

ICONS = resources.FOLDER / "icons"


@dataclass(frozen=True)
class Colours:
    window: str
    base: str
    stripe: str
    hover: str
    selection: str
    border: str
    outline: str
    faint: str
    muted: str
    text: str
    accent: str
    # The accent as a fill behind white.
    solid: str
    good: str
    warning: str
    error: str
    # After Okabe and Ito's palette, which stays distinct under colour blindness.
    series: tuple[str, ...]


LIGHT = Colours(
    window="#f1f3f6",
    base="#ffffff",
    stripe="#f7f8fa",
    hover="#e8ecf2",
    selection="#d9e6fb",
    border="#e0e4ea",
    outline="#c9cfd9",
    faint="#939dac",
    muted="#5d6879",
    text="#1c2230",
    accent="#2563c9",
    solid="#2563c9",
    good="#12794f",
    warning="#a35a00",
    error="#bb2d23",
    series=("#2563c9", "#d55e00", "#009e73", "#b5609a", "#c98a00", "#3aa3dc", "#5d6879"),
)
DARK = Colours(
    window="#16191e",
    base="#21252c",
    stripe="#262b33",
    hover="#303642",
    selection="#2b4068",
    border="#323843",
    outline="#474f5d",
    faint="#717b8b",
    muted="#a0aab9",
    text="#e5e8ee",
    accent="#7db0ff",
    solid="#3b76dc",
    good="#57c793",
    warning="#f0b354",
    error="#ff8a80",
    series=("#7db0ff", "#ff9147", "#3fcfa4", "#e59ac6", "#f0d350", "#8fdcf5", "#a0aab9"),
)
_in_use = [LIGHT]


@dataclass(frozen=True)
class Magnification:
    """How many times their usual size text and lines are drawn."""

    text: float = 1.0
    lines: float = 1.0


# In percent.
TEXT_SIZES = (90, 100, 115, 130, 150, 175, 200)
# A presentation enlarges the text until the screen holds as much of it as one of this height would.
PRESENTED_HEIGHT = 570
LEAST_PRESENTED, PRESENTED_LINES = 1.3, 1.8
_magnified = [Magnification()]
_faces = [""]


def chosen_text_size(preference: str) -> int:
    return next((size for size in TEXT_SIZES if str(size) == preference), 100)


def presented(text: float, screen_height: int) -> Magnification:
    """For a projector. Text that the user has made larger still stays that large."""
    return Magnification(max(text, LEAST_PRESENTED, screen_height / PRESENTED_HEIGHT), PRESENTED_LINES)


def scaled(pixels: float) -> int:
    """A length that has to hold text, at the present text size."""
    return round(pixels * _magnified[-1].text)


def thick(pixels: float) -> float:
    """The width of a line or the size of a dot, which a presentation enlarges."""
    return pixels * _magnified[-1].lines


def colours() -> Colours:
    return _in_use[-1]


def tinted(colour: str, opacity: float) -> QColor:
    tint = QColor(colour)
    tint.setAlphaF(opacity)
    return tint


def chosen_colours(appearance: str) -> Colours:
    """For "light", "dark", or anything else to follow the system."""
    system = DARK if QApplication.styleHints().colorScheme() is Qt.ColorScheme.Dark else LIGHT
    return {"light": LIGHT, "dark": DARK}.get(appearance, system)


@contextmanager
def on_paper() -> Iterator[None]:
    """Plots built inside are light and of the usual size, whatever the window is."""
    _in_use.append(LIGHT)
    _magnified.append(Magnification())
    try:
        yield
    finally:
        _in_use.pop()
        _magnified.pop()


@contextmanager
def themed(chosen: Colours, magnification: Magnification, face: str) -> Iterator[None]:
    """Build the window inside. The style sheet comes last, or Qt would apply it at every reparenting."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    is_new = (chosen, magnification) != (_in_use[0], _magnified[0]) or not app.styleSheet()
    if not app.styleSheet():
        app.setStyle("Fusion")
    _in_use[0], _magnified[0], _faces[0] = chosen, magnification, face
    if (wanted := _system_font(magnification.text)) != app.font():
        app.setFont(wanted)
    if is_new:
        app.setPalette(_palette(chosen))
    yield
    if is_new:
        sheet = Template((resources.FOLDER / "style.qss").read_text(encoding="utf-8"))
        # A box has an odd width, so that a radio button's dot is in its middle.
        half = scaled(6)
        sizes = {"box": 2 * half + 1, "round": half + 1, "dot": 2 * half - 5, "slider": 18 + scaled(14)}
        sizes["field"] = scaled(18)
        app.setStyleSheet(sheet.substitute(asdict(chosen) | sizes, icons=ICONS.as_posix()))


def _palette(chosen: Colours) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(chosen.base), QColor(chosen.window))
    for colour, roles in (
        (chosen.base, (role.Base, role.ToolTipBase)),
        (chosen.stripe, (role.AlternateBase,)),
        (chosen.text, (role.Text, role.WindowText, role.ButtonText, role.HighlightedText, role.ToolTipText)),
        (chosen.selection, (role.Highlight,)),
        (chosen.accent, (role.Link, role.Accent)),
        (chosen.faint, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(chosen.faint))
    return palette


def icon(name: str, colour: str | None = None) -> QIcon:
    """One of resources/icons, in the muted text colour unless another is given."""
    drawing = (
        (ICONS / f"{name}.svg").read_bytes().replace(b"currentColor", (colour or colours().muted).encode())
    )
    return QIcon(QPixmap.fromImage(QImage.fromData(drawing.replace(b"<svg", b'<svg width="64" height="64"'))))


def pixel_ratio() -> float:
    return QApplication.primaryScreen().devicePixelRatio()


def app_icon() -> QIcon:
    return QIcon(str(ICONS / "thetalab.svg"))


@cache
def _first_font() -> QFont:
    return QApplication.font()


def _system_font(scale: float) -> QFont:
    sized = QFont(_first_font())
    if _faces[0]:
        sized.setFamilies([_faces[0], *sized.families()])
    sized.setPointSizeF(sized.pointSizeF() * scale)
    return sized


def font(scale: float = 1.0, bold: bool = False) -> QFont:
    """The application's font, with digits of one width so that they line up."""
    sized = _system_font(scale * _magnified[-1].text)
    sized.setFeature(QFont.Tag("tnum"), 1)
    if bold:
        sized.setWeight(QFont.Weight.DemiBold)
    return sized
