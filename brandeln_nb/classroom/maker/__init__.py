"""Where a teacher makes exercises by pressing cards. It writes an ordinary exercise file."""
