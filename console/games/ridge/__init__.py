"""Resilience Ridge: a cooperative hike, about resilience at work."""
