"""A position from a screenshot. It needs NumPy, and `picture` alone needs Pillow.

Read in this order:

read       the way in: from a file, from pixels, or from a rectangle given by hand
reading    what comes out, and the sentences that say so
picture    decodes a file
repeats    finds straight edges, and the distances at which they repeat
lattice    fits lines to those edges
grid       cuts a picture into tiles along such lines
network    says what a tile shows
extent     finds how far a board reaches on a lattice
board      picks the lattice that is a board
borders    tells a true border from a cut
looks      groups the cells that look alike, and names the groups
marks      makes a position of them, and renames groups that clash
blanks     tells covered cells from zeros
rules      checks a reading against the rules of the game
counter    reads the mine counter
follow     follows a game from frame to frame

`arrays` names the array types, and holds a few jobs on arrays of cells.
"""
