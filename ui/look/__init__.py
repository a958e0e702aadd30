"""Colours, icons and lettering."""
