"""Decision trees: their nodes, values, layout and chart."""
