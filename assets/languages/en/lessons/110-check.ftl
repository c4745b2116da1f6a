lesson-check = Check
    .summary = An attack on the king, and the three ways out.

lesson-check-1 = A move that attacks the enemy king is a check. From here on the rules of a real game apply, and Black answers back.
    .task = Give check with the rook.
    .otherwise-1 = From { $square } your { NOUN($piece) } does not attack the king. Put the rook on his file or his rank.
    .hint = Black's king is on the e-file and on rank 8.
    .done = Check! Black must deal with it at once. The king is never actually captured.

lesson-check-2 = When you are in check, your next move must end it. There are three ways. The first is to move the king to a square that is not attacked.
    .task = Move your king out of check.
    .otherwise-1 = Move the king off the e-file.
    .hint = The rook attacks the whole e-file, so step sideways.
    .done = Safe. A move that leaves your king in check is not allowed.

lesson-check-3 = The second way is to block: put a piece between the attacker and your king. A knight's check cannot be blocked, because it jumps.
    .task = Block the check.
    .otherwise-1 = Put a piece on rank 1, between the rook and your king.
    .hint = Your knight and your bishop can both reach rank 1.
    .done = Blocked. The rook no longer reaches your king.

lesson-check-4 = The third way is to capture the piece that gives check. It is often the best, because you gain a piece too.
    .task = Capture the attacker.
    .otherwise-1 = That ends the check, but the knight gets away. Two of your pieces can take it.
    .hint = Which of your pieces attack f3?
    .done = Yes. In check, always look at all three: move, block, capture.

lesson-check-5 = The bishop gives check. Go through the three ways out.
    .task = Say which way is not possible here.
    .answer-1 = Move the king
    .but-1 = The king can step off the diagonal, to d1, e2 or f1.
    .answer-2 = Block
    .but-2 = The knight can block on c3 or d2.
    .answer-3 = Capture the bishop
    .hint = Does any white piece attack b4?
    .done = Right. Nothing attacks the bishop, so White must move the king or block.
