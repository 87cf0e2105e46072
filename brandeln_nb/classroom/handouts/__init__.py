"""What a teacher prints or sends to her pupils."""
