"""Parts of a page that serve every game."""
