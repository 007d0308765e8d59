"""The reader of rules text. A line is understood whole, or else left as manual text."""
