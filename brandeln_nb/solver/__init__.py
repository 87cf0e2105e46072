"""The solver finds the exact value of each card when all four hands are known."""
