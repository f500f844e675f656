"""Draws charts with matplotlib, which is not imported until the first is asked for."""
