"""The rules of a lesson. They are pure: no clock, no randomness and no files."""
