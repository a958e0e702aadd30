"""The form that sets a lesson up."""
