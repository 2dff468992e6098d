"""Other programs' recorded games. Read in this order:

recording                   what every replay holds: a layout, mouse events and a stated result
rawvf, avf, rmv, evf, mvf   one reader for each format
read                        plays the events, checks the result, and makes a record
write_rawvf                 any game as a replay
"""
