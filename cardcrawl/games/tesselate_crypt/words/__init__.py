"""The crypt in words: prompts, buttons, the log and the side panels."""
