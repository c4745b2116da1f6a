lesson-values = What the pieces are worth
    .summary = Counting material before you capture.

lesson-values-1 = Your pieces are your material, and it is counted in pawns. A knight is worth 3, a bishop 3.15, a rook 5 and a queen 9. The king is priceless.
    .task = Capture the most valuable piece that you can.
    .wrong-1 = A bishop is worth about 3, and the rook takes your knight in return.
    .wrong-2 = A pawn is worth only 1. Your knight attacks something bigger.
    .otherwise-1 = That { NOUN($piece) } move captures nothing. Compare the pieces that your knight attacks.
    .hint = The knight attacks two pawns, a bishop and a rook.
    .done = Yes. The rook is worth 5, and nothing defended it.

lesson-values-2 = Before you capture, ask whether your opponent can take back. Then count what you get and what you give.
    .task = Make the capture that gains material.
    .wrong-1 = The pawn takes back. You get 5 and give 9.
    .otherwise-1 = That { NOUN($piece) } move gains nothing. One black piece has no defender.
    .hint = The biggest piece is not the best catch if it is defended.
    .done = A knight for nothing. The rook would have cost you your queen.

lesson-values-3 = Capturing and being captured in return is a trade. Bishops and knights are the minor pieces. Trading one for a rook gains about 2, and is called winning the exchange.
    .task = Win the exchange.
    .otherwise-1 = That { NOUN($piece) } move lets the rook get away. Take it with a minor piece.
    .hint = Follow the bishop's diagonal.
    .done = You gave about 3 and got 5. That is the exchange.

lesson-values-4 = Values let you compare any trade. Suppose that you could give your queen for both of these rooks.
    .task = Say which is worth more.
    .answer-1 = The queen
    .but-1 = She is the strongest single piece, but she counts 9, and two rooks count 5 each.
    .answer-2 = The two rooks
    .answer-3 = They are the same
    .but-3 = It is close, but add it up: 5 and 5, against 9.
    .hint = A rook is 5 and a queen is 9.
    .done = Yes, 10 against 9.

lesson-values-5 = The values are only a guide. A piece is worth more when it is active, and its worth shifts as the board empties. Mate is worth more than everything.
    .task = Ignore the free rook, and give mate.
    .wrong-1 = That takes a rook, but you had something better than any capture.
    .hint = Before you take anything, look at every check.
    .done = Mate. Black has far more material, and has lost.
