"""The rules of a hike. They are pure: no clock, no randomness and no files."""
