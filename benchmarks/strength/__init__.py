"""How well the bots play and advise: the scripts behind the win rates in the docs."""
