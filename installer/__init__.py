"""Gets Tableside running from a checkout. Standard library only: nothing else is installed yet."""
