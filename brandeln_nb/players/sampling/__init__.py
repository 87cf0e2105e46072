"""What a seat can infer, and deals that agree with it."""
