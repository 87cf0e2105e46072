"""The widgets in which exercises are answered."""
