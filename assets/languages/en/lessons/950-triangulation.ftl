lesson-triangulation = Triangulation
    .summary = Lose a move, to hand your opponent the zugzwang.

lesson-triangulation-1 = This is the zugzwang position, but it is your turn, and you wish it were Black's. So walk your king round a triangle: three steps, while Black's goes out and back in two. Then it is Black who must move.
    .task = Walk your king round the triangle: to d5, to d6 and back to c5.
    .otherwise-1 = Begin the triangle with a step to the right.
    .otherwise-2 = The second step of the triangle is straight up the board.
    .otherwise-3 = Black's king is back where he began. Complete the triangle by going back too.
    .hint = Begin with the arrow that points to the right.
    .done = The position is the same, but now Black must move. That is triangulation.

lesson-triangulation-2 = Now finish a triangle by yourself. Your king has stepped away, and Black's has come forward. Keep him out of the square that you left, and he will have to go back.
    .task = Return to the first position, with Black to move.
    .otherwise-1 = From { $square } your king cannot complete the triangle with his next move. Stay next to the square that you left.
    .otherwise-2 = Black's king is back where he began. Complete the triangle by going back too.
    .hint = The triangle is c5, d5, d6.
    .done = The same position, with Black to move: zugzwang.

lesson-triangulation-3 = Black's king can also step the other way, and guard the top of the triangle. Watch White's king take a longer way round.
    .task = Say what has changed since the first position.
    .answer-1 = Nothing at all
    .but-1 = Every piece is back where it was, but look at who moved last.
    .answer-2 = It is Black's turn
    .hint = White was to move at the start. Who is to move now?
    .done = Yes. Black is in zugzwang, and must let White's king in.

lesson-triangulation-4 = Now take the longer way round yourself. You still want to get back just after Black's king does.
    .task = Go round, and return to the first position with Black to move.
    .wrong-1 = Black goes back to b7, and it is your turn again. You have gained nothing.
    .otherwise-1 = That is not the way round. Follow the arrow, so that your king is ready to step in as soon as Black's gives way.
    .otherwise-2 = Black's king has given way. Step towards him along your rank, and keep him from coming forward.
    .otherwise-3 = Black's king is back where he began. Go back too.
    .hint = From e6 your king is ready to enter on d6 or d7.
    .done = Zugzwang again. Both of Black's replies lead to the same place.

lesson-triangulation-5 = Now play it out from the start, against the best defence. Lose a move with your king, so that it is Black who must give way.
    .task = Promote a pawn safely.
    .hint = Step away with your king, and come back just after Black's does. If his king lets yours in sooner, walk in.
    .done = A new queen. Your king had spare squares, and Black's had none.

lesson-triangulation-6 = Now win from here against the best defence, by any road that you like. This is the last exercise of the course.
    .task = Promote a pawn safely.
    .hint = Go round the longer way. Whenever Black's king gives way, step in.
    .done = A new queen, and the end of the course. Now go and play a game!
