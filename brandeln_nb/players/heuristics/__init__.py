"""Rules of thumb for calls and cards."""
