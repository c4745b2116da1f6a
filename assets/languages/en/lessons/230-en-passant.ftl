lesson-en-passant = En passant
    .summary = How a pawn captures a pawn that rushes past.

lesson-en-passant-1 = Black's pawn takes a double step and lands beside yours. You may capture it as if it had moved only one square. This is called en passant, French for 'in passing'.
    .task = Capture the pawn en passant.
    .otherwise-1 = That { NOUN($piece) } move lets the pawn off. Move your pawn diagonally, to the square that Black's pawn skipped.
    .hint = Move your pawn to the empty square d6.
    .done = Your pawn lands on d6, and Black's leaves d5. Only a pawn can capture this way.

lesson-en-passant-2 = En passant is allowed only on the very next move. Here two black pawns stand beside yours, but only one has just arrived.
    .task = Capture en passant.
    .otherwise-1 = After that { NOUN($piece) } move the chance is gone for good. Take the pawn that has just moved.
    .hint = The pawn that has just moved skipped g6.
    .done = Yes. For the pawn on e5 it was already too late.

lesson-en-passant-3 = Black's pawn lands beside yours again. Look at where it came from.
    .task = Say whether you may take it en passant.
    .answer-1 = Yes
    .but-1 = It moved one square, from c6 to c5. En passant answers only a double step.
    .answer-2 = No
    .hint = How many squares did it move? Start over to see it again.
    .done = Right. No double step, no en passant.

lesson-en-passant-4 = Now you have Black, and the rule is the same. As with other captures, a game leaves the choice to you.
    .task = Capture en passant.
    .otherwise-1 = That { NOUN($piece) } move is not a capture. Go diagonally, to the square that White's pawn skipped.
    .hint = White's pawn skipped e3.
    .done = Well done. You now know every move in chess.
