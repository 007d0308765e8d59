"""The parts of `python -m benchmarks`. Each has a `report`, and its method as its docstring."""
