"""A workshop's Play page: the room at a glance, and the table that is open."""
