"""Computer players. Each is given a view, so none can see a hidden card."""
