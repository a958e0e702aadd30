"""Simulated groups, and what many of their games say about a pack."""
