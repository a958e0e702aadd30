"""A lesson in words: its prompts, facts, rules and story."""
