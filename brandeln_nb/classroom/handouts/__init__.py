"""Makes the files that a teacher prints or sends to the pupils."""
