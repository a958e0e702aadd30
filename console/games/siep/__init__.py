"""SIEP: a deduction game against bullying, in which teams find out who can help, with what, and where."""
