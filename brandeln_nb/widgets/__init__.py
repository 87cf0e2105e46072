"""What the browser draws, and the widget that sends it."""
