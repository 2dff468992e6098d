"""Links, binary files and replays. Private to minescope."""
