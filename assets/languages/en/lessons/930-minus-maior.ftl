lesson-minus-maior = Minus-maior
    .summary = One pawn holds two.

lesson-minus-maior-1 = Minus-maior is Latin for lesser and greater: one pawn can hold back two. Black wants to bring his pawns side by side. Block the front one first, so that the other cannot come up without being taken.
    .task = Hold both pawns with one move.
    .wrong-1 = Black's pawns come up side by side, and you can no longer hold both with one.
    .otherwise-1 = Block Black's front pawn with yours.
    .hint = Use the double step.
    .done = Neither black pawn can move safely now.

lesson-minus-maior-2 = Look at why that works. Your pawn blocks Black's front pawn, and the a-pawn has been left behind.
    .task = Click the square where your pawn would capture the a-pawn.
    .otherwise-1 = It is not { $square }. The a-pawn has only one move: does your pawn attack that square?
    .hint = Your pawn on b4 attacks a5 and c5.
    .done = Yes. The a-pawn cannot advance without being taken, and no black pawn can defend it there.

lesson-minus-maior-3 = Watch Black try it anyway, giving up one pawn to free the other. White takes, and has a passed pawn too. Black's king has to go after it, and must leave his own.
    .task = Take Black's last pawn.
    .otherwise-1 = Nothing defends Black's pawn now, so take it.
    .hint = It stands right in front of your king.
    .done = A draw. The sacrifice got Black nowhere.

lesson-minus-maior-4 = Black's other try is to walk round with his king and take your pawn. Keep him out with the opposition.
    .task = Face Black's king twice.
    .otherwise-1 = On { $square } your king lets Black's in. Face him, with one square between.
    .hint = Step sideways, onto the file of Black's king.
    .done = His king cannot get in, and his pawns cannot move. That is a draw.

lesson-minus-maior-5 = Now play it out from the start, against the best attack. Hold both pawns with one, and then keep Black's king out.
    .task = Hold the draw for six moves.
    .wrong-1 = Black's pawns come up side by side, and you can no longer hold both with one. Black wins.
    .hint = Block Black's front pawn with yours. After that, face his king whenever he comes forward.
    .done = Held. Your one pawn did the work of two, so Black's extra pawn counted for nothing.

lesson-minus-maior-6 = Black gives up one pawn to free the other, as you saw before. This time, play it out yourself.
    .task = Hold the draw.
    .hint = Take the pawn. Then keep your king where he can stop the b-pawn.
    .done = A draw. The sacrifice got Black nowhere.

lesson-minus-maior-7 = Now you have Black, on the other side of the board. White's h-pawn is about to come up beside its neighbour.
    .task = Hold both pawns with one move.
    .otherwise-1 = After that { NOUN($piece) } move White's pawns come up side by side. Block the front one with your pawn.
    .hint = Use the double step.
    .done = Your pawn blocks one, and would take the other on h4.

lesson-minus-maior-8 = Now play that out, against the best attack.
    .task = Hold the draw for six moves.
    .hint = Block White's front pawn with yours. Then keep facing his king.
    .done = Held. Look for this whenever one of two enemy pawns has been left behind.
