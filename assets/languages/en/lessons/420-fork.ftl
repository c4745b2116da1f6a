lesson-fork = The fork
    .summary = One piece attacks two.

lesson-fork-1 = Tactics is short-term calculation: a few forcing moves that win something. In a fork, one piece attacks two at once, and only one can be saved.
    .task = Fork the king and the rook, and take your prize.
    .otherwise-1 = From { $square } your { NOUN($piece) } does not attack both. Find a knight's check that also hits a8.
    .otherwise-2 = The king has moved, and the rook is still attacked. Take it.
    .hint = Which square is a knight's jump from both e8 and a8?
    .done = Black had to answer the check, so there was no time to save the rook.

lesson-fork-2 = Any piece can fork, even a pawn. A pawn's fork works even against defended pieces, because they are worth so much more.
    .task = Fork the two knights, and take one.
    .otherwise-1 = From { $square } your { NOUN($piece) } does not attack both knights. A pawn attacks two squares at once.
    .otherwise-2 = One knight has got away. Take the other before it goes too.
    .hint = Push a pawn to the square diagonally below both knights.
    .done = A knight for a pawn at most.

lesson-fork-3 = The queen is a fine forker, as she looks in eight directions. Search for a piece with no defender, and then for a check that attacks it too.
    .task = Fork the king and the rook, then take the rook.
    .wrong-1 = That is check, but from b3 the queen does not attack the rook.
    .wrong-2 = That attacks the rook, but it is not check, so the rook simply moves away.
    .otherwise-1 = From { $square } your { NOUN($piece) } does not attack both the king and the rook.
    .otherwise-2 = The king has moved, and the rook is still attacked. Take it.
    .hint = Find where the king's diagonal crosses the rook's diagonal.
    .done = A whole rook. Undefended pieces are what forks feed on.
