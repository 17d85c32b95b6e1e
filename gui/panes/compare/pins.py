"""What can be done to a pin. Each is one step to undo."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from gui.base.translation import tr
from gui.state.document import Document
from gui.widgets.dialogs import ask
from model.selection.comparison import restored, was_edited_since


def restore_pin(parent: QWidget, document: Document, place: int) -> None:
    pin, answer = document.project.pins[place], None
    if was_edited_since(pin.settings, document.settings):
        question = tr(
            "The data is not as it was when “{name}” was pinned. Going back to that data drops the edits "
            "made since, until you undo.",
            name=pin.name,
        )
        answer = ask(parent, question, [tr("Keep the present data"), tr("Go back to its data")])
        if answer is None:
            return
    settings = restored(pin.settings, document.settings, with_its_data=answer == 1)
    if settings == document.settings:
        document.announced.emit(tr("“{name}” is already the current model.", name=pin.name))
    document.use(tr("Restore {name}", name=pin.name), settings)


def rename_pin(document: Document, place: int, name: str) -> None:
    pins = list(document.project.pins)
    if not name or any(pin.name == name for pin in pins[:place] + pins[place + 1 :]):
        document.announced.emit(tr("Each pinned model needs a name of its own."))
        return
    pins[place] = replace(pins[place], name=name)
    document.change(tr("Rename a pinned model"), replace(document.project, pins=tuple(pins)))


def remove_pin(document: Document, place: int) -> None:
    pins = list(document.project.pins)
    gone = pins.pop(place)
    document.change(tr("Remove {term}", term=gone.name), replace(document.project, pins=tuple(pins)))
