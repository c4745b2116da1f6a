lesson-opposition = Opposition
    .summary = When kings face each other, the one to move gives way.

lesson-opposition-1 = Kings that face each other cannot pass, so the one who must move has to give way. If you leave an odd number of squares between them, that will be your opponent: you have the opposition. The gap is shaded.
    .task = Make the gap three squares, and then one.
    .wrong-1 = Five squares is the opposition too, but having it is not always enough. From so far back you cannot break in.
    .otherwise-1 = On { $square } your king does not close the gap. Step straight towards Black's king.
    .hint = Four squares lie between the kings. One step forward leaves three.
    .done = One square lies between the kings, and Black must move. You have the opposition.

lesson-opposition-2 = Here is where that led. There is one square between the kings, and it is Black's turn. His king cannot come forward, so he must step aside or go back.
    .task = Say who has the opposition.
    .answer-1 = White
    .answer-2 = Black
    .but-2 = Black has to move, so it is Black's king that must give way.
    .hint = It belongs to the side that does not have to move.
    .done = Yes. White waits to see which way Black's king steps.

lesson-opposition-3 = Watch. Black's king steps aside, and White's follows to face him again. Black must give way once more, and now he cannot keep White's king from a pawn.
    .task = Walk in, and take the pawn.
    .otherwise-1 = Black's king has let you in. Go straight for the pawn on the queenside.
    .hint = Follow the arrows with your king.
    .done = You got there first, and your b-pawn will win the race.

lesson-opposition-4 = This time Black's king steps to the other side. Do as White did before.
    .task = Face him again. When he gives way, walk in and take a pawn.
    .otherwise-1 = On { $square } your king does not face Black's. Leave one square between them, on the same file.
    .otherwise-2 = Black's king has let you in. Go straight for the pawn on the kingside.
    .otherwise-3 = Take the pawn now.
    .hint = Step sideways, onto the file of Black's king.
    .done = Yes. Black's king could not guard both pawns.

lesson-opposition-5 = Now play that ending out, against the best defence. Take the opposition, keep it until you can reach a pawn, and then promote.
    .task = Take the opposition, win a pawn and promote.
    .wrong-1 = Five squares is the opposition too, but having it is not always enough. From so far back you cannot break in, and it is a draw.
    .hint = Face Black's king with an odd gap, as near as you can. Follow him when he steps aside, until you can get to a pawn first.
    .done = A new queen. Black's king had to give way, and could not guard both pawns.

lesson-opposition-6 = The opposition decides king and pawn against king. Watch White's king go in front of his pawn and face Black's. When Black's steps to one side, White's goes forward on the other.
    .task = Go forward on the other side, and then face him again.
    .otherwise-1 = That { NOUN($piece) } move gains no ground. Black's king went to the left, so go forward to the right.
    .otherwise-2 = Black's king is back in front of the pawn. Face him, with one square between.
    .hint = Follow the arrow, and leave the pawn at home for now.
    .done = Black must give way again. Your king has cleared the road, and the pawn can follow.

lesson-opposition-7 = Now play it out, against the best defence. Keep your king in front of the pawn, and use the opposition to push Black's king aside.
    .task = Promote the pawn safely.
    .hint = Face Black's king with one square between. When he steps aside, go forward on the other side. Push the pawn last, or to pass the turn.
    .done = A new queen. Your king cleared the road, and the pawn followed.

lesson-opposition-8 = The opposition saves games too. You have Black. Face White's king from a distance, with an odd gap, so that you can face him again when he comes forward.
    .task = Face White's king three times.
    .otherwise-1 = On { $square } your king does not have the opposition. Stand on the file of White's king, with an odd gap.
    .hint = On the f-file, you can leave three squares between the kings.
    .done = White's king cannot get past yours, so he cannot clear the road for his pawn.

lesson-opposition-9 = Now hold that ending against the best attack. Face White's king with an odd gap whenever you can.
    .task = Hold the draw for six moves.
    .hint = When White's king steps onto rank 5, you must be able to face him with one square between. If you must retreat, go straight back from the pawn.
    .done = Held. While you keep taking the opposition, the pawn cannot get through.
