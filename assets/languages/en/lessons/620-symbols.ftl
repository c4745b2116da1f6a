lesson-symbols = Signs and symbols
    .summary = Castling, promotion, check, and marks for good and bad moves.

lesson-symbols-1 = Castling has signs of its own. O-O is castling short, and O-O-O is castling long.
    .task = Play O-O-O.
    .wrong-1 = That is O-O. The longer sign is for the longer way, on the queenside.
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. O-O-O is castling on the queenside.
    .hint = Move the king two squares to the left.
    .done = Yes. The rook goes three squares, and the sign has three Os.

lesson-symbols-2 = A promotion is written with = and the letter of the new piece. So a8=Q is 'pawn to a8, becoming a queen'.
    .task = Play c8=N.
    .wrong-1 = The right square, but N is the knight.
    .otherwise-1 = You moved a { NOUN($piece) } to { $square }. In c8=N, the pawn goes to c8 and becomes a knight.
    .hint = Push the c-pawn, and choose the knight.
    .done = Yes. The letter after = is always the new piece.

lesson-symbols-3 = A + after a move means check, and a # means checkmate. Watch the shortest game that can end in mate.
    .task = Say how Black's last move is written.
    .answer-1 = Qh4+
    .but-1 = It is more than check: White cannot move the king, block or capture.
    .answer-2 = Qxh4#
    .but-2 = The x is for a capture, and h4 was empty.
    .answer-3 = Qh4#
    .hint = Did the queen take anything? Has White a way out?
    .done = Yes. The whole game is 1. f3 e5 2. g4 Qh4#.

lesson-symbols-4 = Writers add their opinion of a move. ! is good and !! is brilliant. ? is a mistake, and ?? is a very bad one, called a blunder.
    .task = White's g4 allows mate at once. Choose its mark.
    .answer-1 = g4!
    .but-1 = One ! praises a good move, and this one loses the game.
    .answer-2 = g4!!
    .but-2 = Two are for a brilliant move, and this one loses the game.
    .answer-3 = g4?
    .but-3 = One ? is for an ordinary mistake. Allowing mate is as bad as a move can be.
    .answer-4 = g4??
    .hint = How bad is it to allow mate?
    .done = Yes, a blunder.

lesson-symbols-5 = A sign at the end of a line of moves judges the position. +- means that White is winning, -+ that Black is, and = that the game is level.
    .task = Choose the sign for this position.
    .answer-1 = +-
    .answer-2 = =
    .but-2 = The pawns are level, but White has a queen as well.
    .answer-3 = -+
    .but-3 = That says Black is winning. The + stands on the winner's side, and White's comes first.
    .hint = Who has more pieces?
    .done = Yes. With an extra queen, White is winning.
