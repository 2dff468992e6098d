"""A fitted estimate of a position's chance of winning. It ranks guesses, and proves nothing.

Read in this order:

view        the position, cut into stretches of frontier
estimates   quick figures for one cell or one stretch
features    the numbers that the network is given
network     from those numbers to a chance of winning, by the weights in weights.json
"""
