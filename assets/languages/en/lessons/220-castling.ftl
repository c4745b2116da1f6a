lesson-castling = Castling
    .summary = King and rook in one move, and its four conditions.

lesson-castling-1 = Once in a game, king and rook may move together. The king goes two squares towards the rook, and the rook hops to the square that he crossed. This is castling.
    .task = Castle short: move the king to g1.
    .otherwise-1 = That is an ordinary { NOUN($piece) } move. Take the king two squares, to g1, and the rook follows by itself.
    .hint = Always start with the king: from e1 to g1.
    .done = The king is on g1, safe behind his pawns, and the rook is on f1.

lesson-castling-2 = You may castle on the queenside instead. The king still goes just two squares, but the rook travels farther, so it is called castling long.
    .task = Castle long.
    .wrong-1 = That is castling short. Go towards the rook on a1.
    .otherwise-1 = That is an ordinary { NOUN($piece) } move. Take the king two squares to the left.
    .hint = Move the king from e1 to c1.
    .done = The king lands on c1, and the rook on d1.

lesson-castling-3 = Castling has four conditions. First: neither the king nor that rook may have moved before, even if it has come back. Watch closely.
    .task = Castle on the side where you still may.
    .otherwise-1 = That { NOUN($piece) } move is not castling. Move the king two squares towards the rook that has never moved.
    .hint = The rook on h1 went away and came back.
    .done = Yes. Had the king moved, both sides would have been ruled out.

lesson-castling-4 = Second: every square between the king and the rook must be empty.
    .task = Click each white piece that is in the way of castling.
    .otherwise-1 = Nothing on { $square } is in the way. Look along rank 1, between the king and each rook.
    .hint = There is one on each side of the king.
    .done = Yes. The knight counts too, though the king never crosses b1: the rook does.

lesson-castling-5 = Third: you may not castle while you are in check. If you end the check without moving the king or that rook, you can still castle later.
    .task = Say whether White may castle now.
    .answer-1 = Yes, to escape the check
    .but-1 = Castling is never a way out of check, even when the king would land on a safe square.
    .answer-2 = No
    .hint = Look at the e-file.
    .done = Right. White must get out of check in one of the usual ways.

lesson-castling-6 = Fourth: the king may not cross an attacked square, or land on one. See what Black's bishop attacks.
    .task = Castle on the side where you may.
    .otherwise-1 = That { NOUN($piece) } move is not castling. Move the king two squares, on the side that the bishop does not watch.
    .hint = The bishop attacks f1.
    .done = Yes. Only the king's path counts: the rook may be attacked, or cross an attacked square.
