lesson-promotion = Promotion
    .summary = A pawn that reaches the far side becomes another piece.

lesson-promotion-1 = A pawn that reaches the far rank must at once become a queen, rook, bishop or knight. This is promotion. Nearly always you want the queen.
    .task = Promote the pawn to a queen.
    .wrong-1 = That is allowed, but the queen is stronger. Choose her this time.
    .otherwise-1 = Move the pawn to b8, not the { NOUN($piece) }.
    .hint = Push the pawn one square, then choose the queen.
    .done = A new queen. This is why every pawn matters.

lesson-promotion-2 = Your choice does not depend on which pieces have been captured, so you can have two queens or more. A pawn also promotes when it captures on the far rank.
    .task = Make a second queen.
    .wrong-1 = The right capture. Now choose the queen.
    .otherwise-1 = That { NOUN($piece) } move makes no queen. The pawn is blocked, but it can capture.
    .hint = The pawn attacks c8 and e8.
    .done = Two queens, and you took a rook on the way.

lesson-promotion-3 = The new piece works from the moment it appears. It can give check, or even mate.
    .task = Give mate in one move.
    .hint = Promote to a piece that attacks along rank 8.
    .done = Mate. A queen or a rook does it here.

lesson-promotion-4 = Now and then another piece is better than a queen. The knight is the one piece whose move the queen does not have.
    .task = Give mate in one move.
    .hint = Which new piece would attack h7 from f8?
    .done = Mate with a new knight. A queen there would not even have given check.
