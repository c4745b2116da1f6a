lesson-king-safety = Castle early
    .summary = A safe king and an active rook, in one move.

lesson-king-safety-1 = The centre is where lines open first, so it is a bad place for a king. Castle early. It also brings a rook towards the middle.
    .task = Make your king safe.
    .wrong-1 = Now you can never castle, and your rook is stuck in the corner.
    .otherwise-1 = That { NOUN($piece) } move leaves your king in the middle. The way is clear for castling.
    .hint = Nothing stands between your king and the rook on h1.
    .done = The king is behind three pawns, and the rook is ready to come to e1.

lesson-king-safety-2 = Plan your development so that you can castle soon. Here one piece is still in the way.
    .task = Castle in two moves.
    .wrong-1 = That clears the way, but a pawn blocks the check and attacks your bishop, which must move again.
    .otherwise-1 = After that { NOUN($piece) } move you cannot castle next. Develop the bishop on f1.
    .otherwise-2 = The way is clear, so castle now.
    .hint = Find a safe square for the bishop on f1.
    .done = Good. Five moves played, and your king is already safe.

lesson-king-safety-3 = You have castled and Black has not. No pawn is left on the e-file, and his queen stands on it, right in front of his king.
    .task = Bring your rook into the game, and win the queen.
    .otherwise-1 = That { NOUN($piece) } move gives Black time to get off the e-file. Use the rook that castling brought out.
    .otherwise-2 = Black has taken your rook. Take the queen in return.
    .hint = The queen cannot leave the e-file if that would expose her king.
    .done = A queen for a rook. That is the price of a king left in the centre.
