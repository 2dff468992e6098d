"""Other programs' recorded games. Read in this order:

recording              what every replay holds: a layout and mouse events
rawvf, avf, rmv, evf   one reader for each format
mouse                  turns mouse events into moves
"""
