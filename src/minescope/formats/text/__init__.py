"""Boards as people type them: list the plausible readings, and keep the possible ones.

read     the way in, and the choice among readings
lines    frees the lines of their wrappings, and finds those that hold the board
caption  what the words around the board say
grids    which of its lines and columns may be the cells
marks    cuts lines into marks, and says what each may mean
"""
