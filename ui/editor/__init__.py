"""The pack editor."""
