"""Every reader and writer. Read in this order:

read          tells a format by its content, and hands it to its reader
text/         boards as people type them
share         our own links and files, which carry a position's assumptions
links         other programs' links and game IDs; `jsminesweeper` has that one's code
mbf           layouts in binary files; `binary` reads bytes for it and for the replays
replays/      other programs' recorded games
record_json   our own recorded games
board_lines   the boards that `generate` writes and `bench` reads
picture_size  refuses a screenshot by the size in its header, before `vision` is loaded
svg           a position as a picture
"""
