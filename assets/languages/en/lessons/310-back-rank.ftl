lesson-back-rank = The back-rank mate
    .summary = A castled king, trapped by his own pawns.

lesson-back-rank-1 = The rank where a king starts is his back rank. After castling, his own pawns can trap him there. Black's rook has left its post.
    .task = Give mate in one move.
    .hint = Is anything guarding rank 8?
    .done = The back-rank mate. It decides a great many games.

lesson-back-rank-2 = This time a rook guards the back rank. But it is one defender, and you have two attackers on the same file.
    .task = Give mate in two moves.
    .hint = Check with the front rook, and let it be taken.
    .done = Mate. Count the attackers and the defenders of the square.

lesson-back-rank-3 = Your own king can be caught the same way: Black's rook threatens to come down and give mate. The lasting cure is to move a pawn, so that the king has a way out.
    .task = Give your king an escape square.
    .wrong-1 = That stops this mate, but opens no way through your pawns. Move one of them.
    .wrong-2 = That guards the rank, but ties your rook to it. A pawn move solves the problem for good.
    .otherwise-1 = That { NOUN($piece) } move opens no escape square. Move one of the pawns in front of your king.
    .hint = Black has done it already, with the pawn on h6.
    .done = Now a check on the back rank is only a check.
