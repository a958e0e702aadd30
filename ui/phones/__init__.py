"""Phones, as the window sees them."""

from ui.phones.link import PhoneLink

__all__ = ["PhoneLink"]
