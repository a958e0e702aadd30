"""The form that sets a hike up."""
