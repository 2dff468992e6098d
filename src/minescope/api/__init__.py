"""All that the page can ask of the engine, in a tab or over the server. Read in this order:

handle       takes a request, and gives its reply
messages     what several requests and replies share
play         moves in a game, a person's and the AI's
advice       probabilities, the best move, reasons and hints
candidates   the chance of winning, and the best few guesses
editing      opening a board, and writing it out
pictures     reading a screenshot, and following a window
coaching     review and practice
games        the games that a player keeps: importing, trends, weaknesses and drills
watching     the measures of a game, and its playback
"""
