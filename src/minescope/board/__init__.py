"""The rules of Minesweeper, and nothing else. Read in this order:

grid       cells, and which of them touch
position   what a player sees; `arrays` takes it to NumPy and back
scan       finding some cells of a large position quickly
question   a position with all that its answer assumes
layout     where the mines are, and how a seed deals them
game       opening, flagging and chording; `flood` has its inner loops
record     a game as it is stored; `mouse` has its mouse events
clicks     what mouse events do to a game
history    a record, click by click
bbbv       the clicks that a layout needs

`level`, `edges` and `total` describe a board's size, its open sides and its mine total. `errors`
and `words` are what every folder uses to tell people about boards.
"""
