"""The kinds of file that can be exported."""

from gui.base.translation import tr

IMAGES = (".png", ".svg")


def file_kinds(*suffixes: str) -> list[tuple[str, str]]:
    names = {
        ".html": tr("Report as a web page"),
        ".pdf": tr("Report as PDF"),
        ".xlsx": tr("Excel workbook"),
        ".csv": tr("CSV table"),
        ".py": tr("NumPy script"),
        ".m": tr("Octave or MATLAB script"),
        ".png": tr("PNG image"),
        ".svg": tr("SVG drawing"),
    }
    others = {".tex": tr("LaTeX table")}
    return [((names | others)[suffix], suffix) for suffix in suffixes or names]
