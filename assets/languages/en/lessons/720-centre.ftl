lesson-centre = Hold the centre
    .summary = Why the four middle squares matter.

lesson-centre-1 = From the middle of the board, a piece reaches more squares and can go quickly to either side. So the opening is a fight for the centre.
    .task = Click the four squares of the centre.
    .otherwise-1 = { $square } is not one of them. The two middle files cross the two middle ranks there.
    .hint = They are on the d-file and the e-file.
    .done = Yes: d4, e4, d5 and e5.

lesson-centre-2 = The simplest way to claim the centre is to put a pawn there. That also opens lines for the pieces behind it.
    .task = Put a pawn in the centre.
    .wrong-1 = That opens a line, but stops short of the centre. Use the double step.
    .wrong-2 = That is a good move too, as it watches the centre. This time, put a pawn right in it.
    .wrong-3 = At the edge the knight attacks none of the centre, and it is a pawn that we want there.
    .otherwise-1 = The pawn on { $square } is not in the centre. Only two of your pawns can get there.
    .hint = Move the pawn in front of your king or queen two squares.
    .done = Good. It stands in the centre, and it frees a bishop and the queen.

lesson-centre-3 = Black has not put a pawn in the centre yet. When you are offered more of it, take it.
    .task = Put a second pawn in the centre.
    .wrong-1 = That is the same pawn again. Two pawns side by side hold more.
    .otherwise-1 = After that { NOUN($piece) } move you still have just one pawn there. Which other pawn can reach the centre?
    .hint = Your queen will defend it.
    .done = Side by side, your pawns attack c5, d5, e5 and f5. Both bishops are free as well.

lesson-centre-4 = Pieces fight for the centre too, by attacking its squares. Knights belong near it, not at the edge.
    .task = Bring out a knight so that it attacks Black's centre pawn.
    .wrong-1 = That knight does help in the centre, but it does not attack e5.
    .wrong-2 = At the edge the knight has few moves, and attacks none of the centre.
    .otherwise-1 = That is a { NOUN($piece) } move. Look for a knight move that attacks e5.
    .hint = Use the knight on the kingside.
    .done = Yes. It attacks e5 and d4, and Black must think about the pawn.
