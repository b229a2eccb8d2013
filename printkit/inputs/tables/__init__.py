"""Reads CSV, TSV, XLSX and ODS files into rows under a header."""
