lesson-king = The king
    .summary = One step at a time, and never into danger.

lesson-king-1 = The king moves one square in any direction. He is slow, but he matters most: you win the game by trapping the enemy king.
    .task = Stop on each star.
    .hint = Start with the diagonal step to e5.
    .done = Good. Straight or diagonal, it is always a single step.

lesson-king-2 = A king may never step onto a square that an enemy piece attacks. The black rook attacks the squares between itself and your pawn, but the pawn shelters those beyond it.
    .task = Walk the king to e6.
    .hint = Cross rank 5 to the right of your pawn, on e5.
    .done = Yes. He stayed out of the rook's reach all the way.

lesson-king-3 = A piece is defended if a friend could capture whatever takes it. The king captures like any other piece, but never a defended one. Remember that Black's pawns move down the board.
    .task = Click the piece that your king may capture.
    .wrong-1 = The pawn on e6 defends the knight, and would attack your king there.
    .wrong-2 = The knight on f5 defends that pawn, and would attack your king there.
    .wrong-3 = That pawn is two squares away, and the king takes only one step.
    .otherwise-1 = There is no black piece on { $square }. Three of them stand next to your king.
    .hint = A pawn does not defend the square straight in front of it.
    .done = Yes. No black piece attacks e5, so the king would be safe there.

lesson-king-4 = A king attacks every square next to him. So the two kings can never touch: there is always a gap between them.
    .task = Click the squares next to White's king that are forbidden.
    .wrong-1 = White's king may go to { $square }: it does not touch Black's king.
    .otherwise-1 = { $square } is not next to White's king. Look at the eight squares around e4.
    .hint = Which squares touch both kings?
    .done = Yes. The two kings bar each other's way.
