"""What to do next. docs/players.md follows one guess through it. Read in this order:

move        what a player answers with; `registry` makes a player from its name
rules       the beginner's player
prover      the other two players: they play what is proven, and otherwise make a `guess`
best        how the best player chooses a guess, using the next three
endgame     perfect play, when the layouts are few
lookahead   scores a guess by the move after it; `shapes` finds the 50/50s that it may prevent
runoff      picks among the best scores, by the network in `value/`
reasons     a move's reason in words
advice      the best move in one position, for a person
"""
