"""A position from a screenshot. It needs NumPy and Pillow. Read in this order:

read       the way in
picture    decodes the file
ruling     finds edges that repeat, and so the size of a cell
lattice    finds the board's grid among them
marks      reads every cell, using the next three
cells      measures each cell's colours and ink
symbols    names the ink, by comparing its `shapes` with our own `drawings`
blanks     tells covered cells from open ones where there is no ink
counter    reads the mine counter
rules      checks the reading against the rules of the game

`arrays` names the array types.
"""
