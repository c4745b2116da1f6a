lesson-rook = The rook
    .summary = Straight lines, and how to capture.

lesson-rook-1 = The rook moves in a straight line along a file or a rank, as far as you like. To move it, drag it, or click it and then click a square.
    .task = Stop on each star.
    .hint = Go straight up the file to d7 first.
    .done = Good: forwards, sideways or backwards, but always straight.

lesson-rook-2 = A rook cannot jump over a piece, or stop on a square that one of your own pieces holds. Here your own pawns block two of its roads.
    .task = Bring the rook to h8 in three moves.
    .hint = Slide along rank 2 to a free file, then go up it.
    .done = Yes. When the road is blocked, the rook goes round.

lesson-rook-3 = To capture an enemy piece, move onto its square: it leaves the board, and yours takes its place. Capturing is also called taking. Stars mark the pieces to take, and in these exercises Black does not move.
    .task = Capture all three black pieces in three moves.
    .hint = Two black pieces are in line with your rook. Start with either.
    .done = Well done. In a game you may choose whether to capture.

lesson-rook-4 = A piece attacks an enemy piece when it could capture it on its next move.
    .task = Click every black piece that the rook attacks.
    .wrong-1 = The pawn on e5 is close, but it is not on the rook's file or rank.
    .wrong-2 = That is the rook itself. Click the black pieces that it could capture.
    .otherwise-1 = There is no black piece on { $square }. Look along the d-file and rank 4.
    .hint = Look along the rook's file and rank.
    .done = Yes. The pawn on e5 is safe, because a rook never moves diagonally.
