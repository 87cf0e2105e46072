"""These rules of thumb choose calls and cards without trying any deals."""
