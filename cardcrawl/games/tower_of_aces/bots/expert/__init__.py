"""The expert: it counts cards, prices every option, and takes the cheapest."""
