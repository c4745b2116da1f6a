lesson-combinations = Combinations
    .summary = Put the ideas together, and understand why they work.

lesson-combinations-1 = A combination is a series of forcing moves that ends in a gain. Your rook attacks Black's bishop, but the knight defends it. So remove the defender first.
    .task = Win a piece.
    .otherwise-1 = After that { NOUN($piece) } move the knight still defends the bishop. Take the knight.
    .otherwise-2 = The defender is gone. Take what it was defending.
    .hint = Trade your bishop for the knight.
    .done = Two pieces for one.

lesson-combinations-2 = A combination need not win a whole piece. Winning the exchange, a rook for a minor piece, is often enough to decide a game.
    .task = Win the exchange.
    .otherwise-1 = That { NOUN($piece) } move does not attack both rooks. Look for a fork.
    .otherwise-2 = One rook has moved. Take the other with your knight.
    .hint = Which square is a knight's jump from both rooks?
    .done = A rook for a knight: 5 for 3.

lesson-combinations-3 = A sacrifice gives up material on purpose, to get more back. Your knight could fork the king and the queen, if only the king stood in the corner. Can you make him go there?
    .task = Win the queen.
    .otherwise-1 = That { NOUN($piece) } move forces nothing. Give a check that drags the king into the corner.
    .otherwise-2 = The king is on h8 now. Find the knight's fork.
    .otherwise-3 = The king has moved. Take the queen.
    .hint = Offer your rook, with check.
    .done = A queen and a pawn for a rook. Remember the idea, not the moves: lure a piece onto a forking square.

lesson-combinations-4 = Your queen and rook stand on one file, ready to work together. Look at every check, even one that seems to lose your queen.
    .task = Give mate in two moves.
    .hint = Black's back rank has only one defender.
    .done = Mate. No need to memorise it: if you understand the weak back rank, you will find it again.
