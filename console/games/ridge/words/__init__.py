"""A hike in words: its prompts, facts, rules and story."""
