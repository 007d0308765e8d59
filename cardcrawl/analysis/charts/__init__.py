"""What every chart is made from."""
