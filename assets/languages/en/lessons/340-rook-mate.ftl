lesson-rook-mate = Mate with one rook
    .summary = King and rook push together.

lesson-rook-mate-1 = With one rook, your king has to help. Watch: each time the kings face each other, the rook checks from the side, and Black's king must go back a rank. His room shrinks until he has none.
    .task = Click the three squares that White's king denies to Black's.
    .wrong-1 = It is the rook that guards { $square }. Look at the squares between the kings.
    .otherwise-1 = { $square } does not touch both kings. Look at the rank between them.
    .hint = Which squares touch both kings?
    .done = Yes. When the kings face each other, yours is a fence three squares wide.

lesson-rook-mate-2 = Now finish it yourself. The kings face each other, so yours is the fence, and the rook is free to give check.
    .task = Give mate in one move.
    .hint = Check along the edge.
    .done = Mate. The kings face each other, and the rook checks from the side.

lesson-rook-mate-3 = Now learn the way there, a piece at a time. First use the rook as a fence, to keep the king in his own half of the board.
    .task = Put the rook on the rank just in front of Black's king.
    .wrong-1 = A check only chases him, and he can come towards you. Take away the rank in front of him instead.
    .otherwise-1 = After that { NOUN($piece) } move he can still come down the board. Guard the rank between him and your king.
    .hint = He stands on rank 5, so the fence belongs on rank 4.
    .done = He cannot cross the rook's rank. Next your king would walk up to help.

lesson-rook-mate-4 = The king will attack your rook. Do not give up the fence: a rook guards its rank just as well from the other end.
    .task = Slide the rook far away along its rank.
    .wrong-1 = That keeps the fence, but he will soon be near the rook again. Go farther.
    .otherwise-1 = That { NOUN($piece) } move gives up the fence. Keep the rook on rank 5.
    .hint = Go along rank 5, to the other side of the board.
    .done = The fence still stands, and he is too slow to chase the rook.

lesson-rook-mate-5 = The same picture in the middle of the board pushes the king back a rank. So check when the kings face each other, and not before.
    .task = Drive the king back towards rank 8.
    .otherwise-1 = That { NOUN($piece) } move does not force him back. The kings face each other, so check along his rank.
    .hint = Check on rank 6.
    .done = He had to give way, and your rook now fences him off along rank 6.

lesson-rook-mate-6 = If your king steps in front of his, he just steps aside. Stay a knight's jump away and make a waiting move with the rook. Then he must face you, or run into the corner.
    .task = Give mate in three moves.
    .hint = Slide the rook along rank 7, not too near his king, and see where he goes.
    .done = Mate. Having to move was his undoing.

lesson-rook-mate-7 = Now do it all, against the best defence. Fence the king off with the rook, bring your king up, and push him back one line at a time. It takes patience.
    .task = Give mate.
    .hint = Fence him in and bring your king. Check when the kings face each other, or else wait. If he attacks the rook, slide it far along its line.
    .done = Mate. This is the hardest of the three, and you have done it.
