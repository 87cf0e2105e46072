"""The card table: its timeline, the scene that it sends, and the widget."""
