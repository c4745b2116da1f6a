lesson-pawn = The pawn
    .summary = Straight ahead to move, diagonally to capture.

lesson-pawn-1 = A pawn moves one square straight ahead. It is the only piece that can never go back.
    .task = Walk the pawn to e6.
    .hint = One square at a time, up the e-file.
    .done = Good. White's pawns go up the board, and Black's come down it.

lesson-pawn-2 = From its starting square, and only from there, a pawn may go two squares if both are empty. This is the double step. A single step is allowed too.
    .task = Reach d5 in two moves.
    .hint = The double step has to come first.
    .done = Yes. Each pawn gets that choice once, on its first move.

lesson-pawn-3 = A pawn does not capture the way it moves. It captures one square diagonally forward, to the left or to the right.
    .task = Capture all three black pieces.
    .hint = Take the knight first. Then look diagonally forward again.
    .done = Well done. A capture is the only way for a pawn to change its file.

lesson-pawn-4 = A piece straight in front of a pawn blocks it. The pawn can neither take it nor pass it.
    .task = Click the piece that White's pawn can capture.
    .wrong-1 = That pawn is straight ahead. It blocks yours, and cannot be taken by it.
    .wrong-2 = The bishop is behind your pawn, and pawns never capture backwards.
    .otherwise-1 = There is no black piece on { $square }. Look diagonally forward from e4.
    .hint = The pawn on e4 attacks d5 and f5.
    .done = Yes, the knight. It is one square diagonally forward.

lesson-pawn-5 = Put it all together. Think before you move, because a pawn cannot turn back.
    .task = Capture the two pieces with stars, the knight first.
    .hint = To capture on c5, your pawn must stand on b4.
    .done = Good. The pawn on b5 blocked the file, so you went round it by capturing.
