"""What to do next. docs/players.md follows one guess through it. Read in this order:

move        what a player answers with; `registry` makes a player from its name
effort      how long the best player may think
rules       the beginner's player
prover      safest and best: they play what is proven, and otherwise make a `guess`
best        how the best player chooses a guess, using the next three
endgame     perfect play, when the layouts are few
lookahead   scores a guess by the move after it; `shapes` finds the 50/50s that it may prevent
runoff      picks among the best scores, by the network in `value/`; `deep_search` looks further
efficient   guesses as the best player does, and saves clicks by `thrift`
reasons     a move's reason in words
advice      the best move in one position, for a person
prospects   the chance of winning after a move, searched or estimated
worth       all the figures of any move in one position, measured against the advice
"""
