lesson-touch-move = Touch-move
    .summary = Think first, because a touched piece must move.

lesson-touch-move-1 = At a real board, if you touch one of your pieces you must move it, provided that it has a legal move. This rule is not optional. Imagine that you have touched the ringed knight.
    .task = Make a move that the rule allows.
    .otherwise-1 = You touched the knight on f3, so you must move it, and not that { NOUN($piece) }.
    .hint = Any legal move of that knight obeys the rule.
    .done = That obeys the rule. But this knight had no good move: so think first, and touch afterwards.

lesson-touch-move-2 = If you touch an enemy piece, you must capture it if you can. Imagine that you have touched the ringed pawn.
    .task = Make a move that the rule allows.
    .otherwise-1 = You touched the pawn on d5, and you can take it, so you must.
    .hint = Which of your pieces attacks d5?
    .done = Yes. In a match here you can turn touch-move on, to build the habit.

lesson-touch-move-3 = Imagine that you touch the ringed rook on your first move.
    .task = Say what you must do.
    .answer-1 = Lose my turn
    .but-1 = Nobody ever passes in chess. The rule binds you only if the piece can move.
    .answer-2 = Move the pawn in front of it
    .but-2 = The rule is about the touched piece alone, and the rook has no legal move.
    .answer-3 = Make any legal move
    .hint = Has the rook a legal move?
    .done = Right. A piece that cannot move leaves you free.

lesson-touch-move-4 = Castling counts as a move of the king. If you touch the rook first, you must make a rook move instead.
    .task = Castle, starting with the right piece.
    .wrong-1 = You started with the rook, so this is a rook move, and castling on that side is gone.
    .otherwise-1 = That { NOUN($piece) } move is not castling. Take the king two squares towards the rook.
    .hint = King first: from e1 to g1.
    .done = Yes. King first, then rook.
