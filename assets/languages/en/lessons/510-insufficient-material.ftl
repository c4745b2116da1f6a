lesson-insufficient-material = Too few pieces
    .summary = When mate has become impossible.

lesson-insufficient-material-1 = When neither side can ever give mate, the game is a draw at once. This is called insufficient material. King against king is the simplest case.
    .task = Leave only the two kings.
    .otherwise-1 = The pawn is still on the board, and a pawn can become a queen. Take it while you can.
    .hint = Nothing defends the pawn.
    .done = A draw. Kings cannot touch, so they cannot even check each other.

lesson-insufficient-material-2 = A king with one knight cannot mate, and neither can a king with one bishop. A king with a rook can.
    .task = Make the game a draw.
    .otherwise-1 = Black keeps the rook, and a rook is enough to mate you. Take it.
    .hint = Which black piece can your king take?
    .done = A draw. Black still has a knight, but no mate is possible with it.

lesson-insufficient-material-3 = Suppose that you have your king and just one other piece, against a lone king.
    .task = Choose the piece that can still win.
    .answer-1 = A bishop
    .but-1 = A bishop checks on one colour only, and your king cannot cover every escape alone.
    .answer-2 = A knight
    .but-2 = King and knight can never cover all the squares of a lone king while giving check.
    .answer-3 = A pawn
    .hint = Which of them can turn into something else?
    .done = Yes: it may become a queen. The bishop on this board can never mate, so here the game is drawn.

lesson-insufficient-material-4 = Two knights can mate only if the lone king helps, so this ending counts as a draw. Arrocco lets either player claim it, unless mate is one move away. You have Black: do not help.
    .task = Step out of check, and avoid mate.
    .wrong-1 = In the corner the king has no room, and the other knight gives mate.
    .otherwise-1 = Keep away from the corner.
    .hint = Keep away from the corner.
    .done = Safe. As long as you avoid a mate in one, two knights can never force it.

lesson-insufficient-material-5 = Mate can be impossible with more on the board. It is so when only bishops are left, all on one colour. It is so here too, where every pawn is locked.
    .task = Say why this is a draw.
    .answer-1 = It is stalemate
    .but-1 = Both kings can still move, so it is not stalemate.
    .answer-2 = Neither king can get through
    .answer-3 = Each side has as many pawns
    .but-3 = Equal numbers do not end a game. What counts is whether mate is still possible.
    .hint = Try to find a path for White's king to an enemy pawn.
    .done = Right. No pawn can ever move or be taken, so nobody can ever mate.
