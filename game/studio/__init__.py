"""What designers and level makers run. There is no window in it."""
