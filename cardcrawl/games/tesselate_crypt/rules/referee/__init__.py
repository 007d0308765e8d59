"""Manual text at the table: when to stop for it, and the rulings that carry it out."""
