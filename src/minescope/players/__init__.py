"""What to do next. Private to minescope."""
