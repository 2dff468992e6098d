"""Many games: playing them, and their statistics. Private to minescope."""
