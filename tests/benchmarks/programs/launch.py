"""Starts ThetaLab, or a bare window with one plot, and leaves as soon as it has been drawn."""

import os
import sys

from PySide6.QtWidgets import QApplication, QMainWindow


def draw_and_leave(*_):
    QApplication.processEvents()
    for widget in QApplication.topLevelWidgets():
        widget.repaint()
    os._exit(0)


QApplication.exec = draw_and_leave
if sys.argv[1] == "thetalab":
    from main import main

    main([])
else:
    import pyqtgraph as pg

    app, window, plot = QApplication([]), QMainWindow(), pg.PlotWidget()
    plot.plot([1, 3, 2])
    window.setCentralWidget(plot)
    window.resize(1366, 740)
    window.show()
    app.exec()
