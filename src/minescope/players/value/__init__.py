"""A fitted estimate of a position's chance of winning. It ranks guesses, and proves nothing."""
