"""Turns a sheet of a workbook into CSV, in a process of its own."""
