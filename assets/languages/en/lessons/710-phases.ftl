lesson-phases = The three phases
    .summary = Opening, middlegame and endgame.

lesson-phases-1 = A game has three phases. In the opening you bring your pieces from their starting squares into play. This is called developing them.
    .task = Click the two white pieces that have been developed.
    .wrong-1 = That pawn has opened lines, but developing is about the pieces behind the pawns.
    .wrong-2 = That knight is developed, but it is Black's.
    .otherwise-1 = No developed white piece stands on { $square }. Look for the two that have left rank 1.
    .hint = A knight and a bishop have moved.
    .done = Yes. The opening is a race to get everything into play.

lesson-phases-2 = Once the pieces are out and the kings are safe, the middlegame begins: the time for plans and attacks. When few pieces are left, it is the endgame.
    .task = Name the phase on the board.
    .answer-1 = The opening
    .but-1 = Both sides have castled, and every knight and bishop is out. The opening's work is done.
    .answer-2 = The middlegame
    .answer-3 = The endgame
    .but-3 = Both sides still have all their pieces, queens included.
    .hint = Are the pieces developed? Are many still on the board?
    .done = Yes. There are no sharp borders: one phase slides into the next.

lesson-phases-3 = Here is another game. See how much has been traded, and where the kings stand.
    .task = Name the phase on the board.
    .answer-1 = The opening
    .but-1 = Nothing is left to develop, and most pieces have been traded.
    .answer-2 = The middlegame
    .but-2 = In a middlegame these kings would be in great danger. Here there is little left to attack them.
    .answer-3 = The endgame
    .hint = Count the pieces other than kings and pawns.
    .done = Yes. With so little danger of mate, the kings come out and fight.
