"""The separator and the decimal mark that the user's spreadsheet expects in a CSV file."""

import locale
import sys
from contextlib import suppress
from dataclasses import dataclass

from model.table.read_options import ReadOptions


@dataclass(frozen=True)
class Marks:
    separator: str = ","
    decimal: str = "."


PLAIN = Marks()


def csv_marks(reading: ReadOptions, system_decimal: str | None = None) -> Marks:
    """Those of the user's own file, if it has a comma as either. Otherwise they are the system's."""
    if reading.decimal == ",":
        return Marks(";", ",")
    if reading.separator == ",":
        return PLAIN
    if (system_decimal or _system_decimal()) == ",":
        return Marks(";", ",")
    return Marks(";" if _list_separator() == ";" else ",")


def _system_decimal() -> str:
    before = locale.setlocale(locale.LC_NUMERIC)
    # The environment may name a locale that is not installed.
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
    decimal = locale.localeconv()["decimal_point"]
    locale.setlocale(locale.LC_NUMERIC, before)
    return decimal


def _list_separator() -> str:
    """Only Windows has one apart from the decimal mark: Switzerland's is ; beside a decimal point."""
    if sys.platform == "win32":
        import winreg

        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
            return str(winreg.QueryValueEx(key, "sList")[0])
    return ","
