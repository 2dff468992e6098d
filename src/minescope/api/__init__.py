"""All that the page can ask of the engine, in a tab or over the server. Read in this order:

handle     takes a request, and gives its reply
messages   what several requests and replies share
play       moves in a game, a person's and the AI's
advice     probabilities, the best move, reasons and hints
editing    opening a board, and writing it out
coaching   review and practice
"""
