lesson-doubled-pawns = Doubled pawns
    .summary = Two pawns on one file get in each other's way.

lesson-doubled-pawns-1 = Two pawns of one side on the same file are doubled. They cannot defend each other, and the front one blocks the other.
    .task = Click Black's doubled pawns.
    .otherwise-1 = There is no doubled black pawn on { $square }. Find the file with two of them.
    .hint = Look in front of Black's king.
    .done = Yes. The g-pawn captured on f6, and left a hole in front of the king.

lesson-doubled-pawns-2 = Pawns become doubled by capturing. When you have a choice of how to take back, think of your pawns.
    .task = Take back without doubling your pawns.
    .wrong-1 = Now you have two pawns on the f-file, and none left on the g-file to shelter your king.
    .otherwise-1 = That { NOUN($piece) } move leaves you a knight down. Capture the bishop.
    .hint = You have two ways to capture on f3.
    .done = The material is level, and your pawns are as healthy as before.

lesson-doubled-pawns-3 = You can give your opponent doubled pawns. Trade a piece that only a pawn can take back.
    .task = Double Black's pawns.
    .otherwise-1 = That { NOUN($piece) } move forces no black pawn to change its file. Look for a trade.
    .hint = What defends the knight on f6?
    .done = An even trade, but Black's pawns on f7, f6 and h7 will be weak for a long time.
