"""Card art, pictures and charts."""
