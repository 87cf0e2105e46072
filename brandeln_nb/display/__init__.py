"""Card art and static pictures."""
