lesson-threats = What does my opponent want?
    .summary = Look for the threat, and be ready to change your plan.

lesson-threats-1 = After each of your opponent's moves, ask what it wants. A threat is something that your opponent would do to you next, if you let it happen.
    .task = Click the pawn that Black threatens to take.
    .otherwise-1 = The knight on f6 threatens nothing on { $square }. Find a white pawn that it attacks.
    .hint = Look at the squares that the knight on f6 attacks.
    .done = Yes. It is attacked, and nothing defends it.

lesson-threats-2 = You were planning to castle. But keep your plan flexible: a threat comes first, and the best answers are useful in themselves.
    .task = Defend the pawn on e4.
    .wrong-1 = That defends it, but moves the bishop a second time, to a worse square. There are more useful ways.
    .wrong-2 = Strong players do offer the pawn like that. But this time, keep it: it is still undefended.
    .otherwise-1 = After that { NOUN($piece) } move the pawn on e4 is still undefended.
    .hint = A pawn or a knight can defend it.
    .done = Good. The pawn is safe, and you can still castle later.

lesson-threats-3 = Every rule has exceptions. You should not move a piece again and again in the opening, but look at what Black's last move attacks.
    .task = Find the best move.
    .otherwise-1 = That { NOUN($piece) } move does not save your bishop from the pawn on b5.
    .hint = Your bishop has one safe square.
    .done = Yes. Saving a piece matters more than any rule of thumb.

lesson-threats-4 = Ask a second question too: what does that move leave unprotected? Black's queen threatens your pawn on e4, but that is not all.
    .task = Find the best move.
    .otherwise-1 = That { NOUN($piece) } move misses a gift. Look at what your knight attacks.
    .hint = Can you capture anything?
    .done = A whole queen. Look at every capture before you settle on a quiet move.
