"""Helping a person to play better. Read in this order:

comparison          chances of winning in words, and one move set beside another
judge               the one judge of a move, by the chance of winning that it gives up
evaluation          the public `evaluate`: a position's best few moves, and any other
evaluation_report   an evaluation in words
answer              all that is said of one position, in the page and on the command line
review              judges every move of a recorded game
measures            its time, clicks and rates; `zini` finds a short way through the board
costs               where its time and clicks went
measures_report     those two in words and as JSON
story               what a game's decisions cost, against what luck gave or took
review_report       a review in words and as JSON
practice            deals positions to practise on
digest              what is remembered of a reviewed game
trends              whether a player is improving
weaknesses          which of their habits cost most
drills              their own mistakes, as positions to practise
"""
