"""The computer players, and tournaments between them."""
