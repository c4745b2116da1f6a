lesson-bishop-and-pawns = Good pawns, good bishop
    .summary = Keep pawns off your bishop's colour, and undoubled.

lesson-bishop-and-pawns-1 = Keep your pawns off your bishop's colour. Then they do not block it, and they guard the squares that it cannot. Both bishops here are on light squares.
    .task = Click the bishop that its own pawns get in the way of.
    .wrong-1 = White's pawns are all on dark squares, so none of them blocks this bishop.
    .otherwise-1 = There is no bishop on { $square }. Compare the two bishops on the d-file.
    .hint = Whose pawns stand on light squares?
    .done = Yes. Black's bishop is walled in, and White's can attack those same pawns.

lesson-bishop-and-pawns-2 = Your bishop moves on light squares, and so does Black's. A pawn on a dark square is out of your bishop's way, and out of his bishop's reach.
    .task = Move your one light-square pawn to a dark square.
    .wrong-1 = That pawn was well placed. On { $square } it stands on your bishop's colour.
    .otherwise-1 = That { NOUN($piece) } move changes nothing about your pawns. Which of them is on a light square?
    .hint = Look at the queenside.
    .done = Now your pawns guard dark squares, and your bishop guards the light ones.

lesson-bishop-and-pawns-3 = Doubled pawns are at their worst in the endgame. White has two pawns against one, but look at how they stand.
    .task = Say what White's extra pawn can do.
    .answer-1 = Defend the pawn on b4
    .but-1 = Pawns defend diagonally, so two on one file never defend each other.
    .answer-2 = Advance and promote
    .but-2 = It is stuck behind its own twin, which Black's pawn blocks.
    .answer-3 = Nothing: it cannot even move
    .hint = Try to find a move for the pawn on b3.
    .done = Right. One black pawn stops both. Side by side, they could have forced a way past it.

lesson-bishop-and-pawns-4 = So when you take back in an endgame, look at what it does to your pawns. You have two queenside pawns against one, and want to keep them healthy.
    .task = Take back without doubling your pawns.
    .wrong-1 = Now both pawns are on the c-file, where they cannot defend each other.
    .otherwise-1 = That { NOUN($piece) } move leaves you a knight down. Capture Black's knight.
    .hint = The king is a fighting piece now.
    .done = Your pawns are side by side, and your king has come forward too.

lesson-bishop-and-pawns-5 = Watch what two healthy pawns do against one. They come up side by side, and one steps forward with the other defending it. After the trade, a passed pawn is left.
    .task = Promote the pawn to a queen.
    .otherwise-1 = Black's king is on his way. Push the pawn, and choose a queen when it arrives.
    .hint = The pawn needs no help.
    .done = A new queen. Doubled pawns could never have done that.

lesson-bishop-and-pawns-6 = Now play it out on the other side, against the best defence. Black's king is far away, but he will come.
    .task = Promote a pawn safely.
    .hint = Bring the pawns side by side. Then push the one that has no pawn in front of it.
    .done = A new queen. Two healthy pawns beat one.
