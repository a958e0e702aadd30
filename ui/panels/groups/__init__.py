"""Saved groups: importing and editing them, and making teams of one."""
