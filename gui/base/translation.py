"""All visible text passes through here. scripts/translations.py collects the literals given to `tr`."""

import re

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo

import resources
from model.base.messages import Message

CONTEXT = "ThetaLab"
# Each in its own words, so that it can be found from any other.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
CHINESE_FACES = ("Microsoft YaHei UI", "Noto Sans CJK SC", "Source Han Sans SC")
# DejaVu has no Chinese. It comes first so that signs such as − and √ are not drawn at Chinese width.
FALLBACK_FACES = ("DejaVu Sans", *CHINESE_FACES)
# Such as "(--sheet)": the way out for the command, where the window has a control.
_OPTION_HINT = re.compile(r" \(--[^()]*\)")
_installed: list[QTranslator] = []


def translate(template: str) -> str:
    return _OPTION_HINT.sub("", QCoreApplication.translate(CONTEXT, template))


def tr(template: str, /, **arguments: object) -> str:
    return words(Message("", template, arguments))


def words(message: Message) -> str:
    return message.render(translate)


def use_language(choice: str) -> None:
    """One of LANGUAGES, or anything else to follow the system."""
    _prefer_chinese_glyphs()
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if chosen_language(choice) == "en":
        return
    for name, folder in (
        ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)),
        ("thetalab", str(resources.FOLDER / "translations")),
    ):
        translator = QTranslator()
        if translator.load(f"{name}_{chosen_language(choice)}", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)


def chosen_language(choice: str) -> str:
    if choice in LANGUAGES:
        return choice
    preferred = next(iter(QLocale.system().uiLanguages()), "")
    return "zh_CN" if preferred.startswith("zh") else "en"


def face_for(choice: str) -> str:
    """The typeface for a language, or nothing for the system's own.

    Where Chinese is borrowed from a second face, a label with it sits lower than its neighbour without.
    """
    if chosen_language(choice) == "en":
        return ""
    return next(filter(QFontDatabase.hasFamily, CHINESE_FACES), "")


def _prefer_chinese_glyphs() -> None:
    """Left alone, Qt may draw Chinese from a Japanese face, in which 直 and 骨 have other shapes."""
    # Qt caches a font's faces once asked for them, so this asks at a size that nothing is drawn in.
    usual = QFont(QFont().family(), 1)
    if QLocale.system().language() not in (QLocale.Language.Japanese, QLocale.Language.Korean):
        faces = filter(QFontDatabase.hasFamily, FALLBACK_FACES)
        # The family may be an alias, such as "Sans Serif", whose own face has to stay first.
        QFont.insertSubstitutions(usual.family(), [QFontInfo(usual).family(), *faces])
