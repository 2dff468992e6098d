"""What Minesweeper is: the grid, positions, layouts and games. Private to minescope."""
