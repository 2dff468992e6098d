"""Helping a person to play better. Read in this order:

answer           all that is said of one position, in the page and on the command line
review_verdict   judges one move of a recorded game
review           judges them all; `bbbv` measures the board
review_report    a review in words and as JSON
practice_judge   judges the cell that a player thinks safest
practice         deals positions to practise on
"""
