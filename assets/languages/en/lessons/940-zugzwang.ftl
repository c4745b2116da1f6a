lesson-zugzwang = Zugzwang
    .summary = When having to move is what loses.

lesson-zugzwang-1 = You have Black. Your king stands perfectly, keeping White's from coming forward, and you would love to pass. But you must move. When every move makes things worse, that is zugzwang.
    .task = Try any move, and see what happens.
    .otherwise-1 = Move your king.
    .hint = There is no good move to find: all five lose. Pick one.
    .done = White breaks through, and will win. All five of your moves lose: start over to try another.

lesson-zugzwang-2 = Now take White's side, and watch. Black's king has to step away, and White's walks in. Each time Black moves, he gives up another square.
    .task = Take Black's pawn.
    .otherwise-1 = Black's pawn has no defender. Take it with your king.
    .hint = It stands next to your king, at the edge.
    .done = You are two pawns ahead, all because Black could not pass.

lesson-zugzwang-3 = This time Black's king goes the other way, and still keeps yours out. Your pawn can push him back, and your king can use the square that it leaves.
    .task = Check with the pawn, and win Black's pawn in two more moves.
    .otherwise-1 = That { NOUN($piece) } move does not push him back. Give check with the pawn.
    .otherwise-2 = Put your king on the square that the pawn has left. There he defends it, and attacks Black's pawn.
    .otherwise-3 = Black has had to give way again. Take the pawn.
    .hint = Your king defends the pawn when it checks.
    .done = Whichever way Black's king went, he lost his pawn.

lesson-zugzwang-4 = Now play it out, against the best defence. Black's king has had to step to the edge, and yours can walk in.
    .task = Promote a pawn safely.
    .hint = Walk your king in, and make Black's give way again. Beware of stalemate in the corner.
    .done = A new queen, all because Black could not pass.

lesson-zugzwang-5 = Now play out the other case. Your pawn can push Black's king back, and make room for your own.
    .task = Promote a pawn safely.
    .hint = Check with the b-pawn, then bring your king through the square that it has left, and take Black's pawn. Beware of stalemate.
    .done = A new queen. Whichever way Black's king went, it lost.

lesson-zugzwang-6 = Zugzwang can cut both ways. If each king attacks one pawn and defends the other, whoever must move loses his pawn. So go the long way round, and arrive second.
    .task = Take your king to e6, then to e5, and win the pawn.
    .wrong-1 = That is too direct. Black's king arrives second, and you are the one who must let go of a pawn.
    .otherwise-1 = Attack the pawn from behind first, as the arrow shows.
    .otherwise-2 = Black's king attacks your pawn. Defend it, and keep attacking his.
    .otherwise-3 = Black had to let go of his pawn. Take it.
    .hint = From e6 you attack the pawn, and keep e5 for the next move.
    .done = Black had to move, and that cost him the pawn.

lesson-zugzwang-7 = Now play that ending out, against the best defence. Make sure that it is Black who runs out of moves.
    .task = Win the pawn, and promote yours.
    .wrong-1 = Too direct. Black's king goes to c4, and you are the one in zugzwang: you must let go of your pawn.
    .hint = Attack the pawn from behind first, and defend your own with the next move. Later, lead your pawn with your king.
    .done = A new queen. You reached the zugzwang with Black to move.
