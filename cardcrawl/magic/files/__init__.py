"""Reading the lists and card data that people bring."""
