lesson-queen = The queen
    .summary = Rook and bishop in one.

lesson-queen-1 = The queen moves like a rook or like a bishop: along a file, a rank or a diagonal, as far as you like. She is your strongest piece.
    .task = Stop on each star.
    .hint = Straight up to d7, then down the diagonal.
    .done = Good. Each move follows one line, with no turning on the way.

lesson-queen-2 = She captures like the others, and she cannot jump either. Plan your route before you start.
    .task = Capture all four black pieces in four moves.
    .hint = Only one black piece is in line with the queen now. Look along her diagonals.
    .done = Well done. Every move was a capture.

lesson-queen-3 = A queen looks in eight directions. In each of them she attacks only the first piece that she meets.
    .task = Click every black piece that the queen attacks.
    .wrong-1 = Another piece is in the way, so the queen cannot reach that rook.
    .wrong-2 = The knight is not on the queen's file, rank or diagonals. Her diagonal goes to a4.
    .otherwise-1 = There is no black piece on { $square }. Follow each line out from the queen.
    .hint = There is one on her rank, one on her file and one on a diagonal.
    .done = Yes, three at once. No other piece reaches so many squares.
