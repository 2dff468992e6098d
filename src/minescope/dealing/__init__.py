"""Boards that need no guess. Read in this order:

no_guess     deals a board, and mends it until logic alone clears it
trial_game   plays the board to find out, and moves a mine where logic runs out
"""
