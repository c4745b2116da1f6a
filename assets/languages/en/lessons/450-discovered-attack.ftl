lesson-discovered-attack = The discovered attack
    .summary = One piece steps aside, and two attack.

lesson-discovered-attack-1 = When one piece moves and uncovers an attack by another, that is a discovered attack. Here your rook would attack the queen, but something is in the way.
    .task = Click the piece that hides the rook's attack.
    .otherwise-1 = Nothing on { $square } is in the way. Look along the d-file, between the rook and the queen.
    .hint = It is one of your own pieces.
    .done = Yes. Wherever the bishop goes, the rook will attack the queen.

lesson-discovered-attack-2 = The piece that moves can make a threat of its own. If it gives check, your opponent has no time to save anything else.
    .task = Win the queen.
    .otherwise-1 = That { NOUN($piece) } move is not check, so the queen has time to get away.
    .otherwise-2 = The d-file is open now. Take the queen.
    .hint = Move the bishop with check, even if it can be taken.
    .done = A queen for a bishop.

lesson-discovered-attack-3 = If the uncovered attack is a check, the piece that moves is free to hunt. Your opponent must answer the check first, whatever else is attacked.
    .task = Win the queen.
    .wrong-1 = That uncovers a check, but from { $square } the knight does not attack the queen.
    .otherwise-1 = That { NOUN($piece) } move uncovers nothing. It is the knight that hides your rook's check.
    .otherwise-2 = The king has moved, and the queen is still attacked. Take her.
    .hint = Every knight move gives check. Choose the one that attacks a6.
    .done = The rook gave the check, and the knight collected the queen.
