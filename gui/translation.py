"""All visible text passes through here. scripts/translations.py collects the literals given to `tr`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources
from model.messages import Message

CONTEXT = "ThetaLab"
# Each in its own words, so that it can be found from any other.
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}
_installed: list[QTranslator] = []


def translate(template: str) -> str:
    return QCoreApplication.translate(CONTEXT, template)


def tr(template: str, /, **arguments: object) -> str:
    return words(Message("", template, arguments))


def words(message: Message) -> str:
    return message.render(translate)


def use_language(choice: str) -> None:
    """One of LANGUAGES, or anything else to follow the system."""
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
