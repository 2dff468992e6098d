"""Boards as people type them. Read in this order:

read       the way in
lines      takes off fences and borders
sheet      finds the board among the titles; `captions` reads its size and mine total from them
rows       cuts the board into marks, with `cells`, `labels` and `margins`
marks      what each mark can mean
meanings   what it means on this board
"""
