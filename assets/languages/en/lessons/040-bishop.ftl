lesson-bishop = The bishop
    .summary = Diagonals, and one colour for life.

lesson-bishop-1 = The bishop moves along a diagonal, as far as you like, forwards or backwards.
    .task = Stop on each star.
    .hint = Go up and to the right, to g7. Then turn.
    .done = Good. Did you notice that every square was dark?

lesson-bishop-2 = Like the rook, the bishop captures by moving onto an enemy piece, and it cannot jump.
    .task = Capture all three black pieces in three moves.
    .hint = Only one black piece is on the bishop's diagonals now.
    .done = Well done: a zigzag, from one diagonal to the next.

lesson-bishop-3 = Your own pawn blocks one of the bishop's diagonals. Look for another road.
    .task = Bring the bishop to h6 in three moves.
    .hint = Start to the left. A bishop reaches h6 from g7 or f8 as well.
    .done = Yes. A bishop needs open diagonals.

lesson-bishop-4 = Your bishop stands on a dark square, and the black pawn on a light one. Suppose that the pawn stays where it is.
    .task = Say how soon the bishop can capture it.
    .answer-1 = In two moves
    .but-1 = Try to trace it: every diagonal from c1 is dark, and so is every diagonal after that.
    .answer-2 = In three moves
    .but-2 = More moves do not help. A diagonal never changes colour, and d5 is light.
    .answer-3 = Never
    .hint = What colour are the squares of a diagonal?
    .done = Right. A bishop keeps its colour for the whole game. That is why you have one for each colour.
