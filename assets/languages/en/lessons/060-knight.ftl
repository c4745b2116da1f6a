lesson-knight = The knight
    .summary = The only piece that jumps.

lesson-knight-1 = The knight moves in an L: two squares in a straight line, then one to the side. From the middle of the board, its first jump can land on any of eight squares.
    .task = Stop on each star.
    .hint = Two up and one to the right brings it to e6.
    .done = Good. Each jump lands on the other colour: dark to light, light to dark.

lesson-knight-2 = The knight is the only piece that jumps over others, of either colour. It captures only on the square where it lands.
    .task = Capture all three black pieces in three moves.
    .hint = The knight can hop over your pawns and land on c3.
    .done = Well done. No wall can hold a knight in.

lesson-knight-3 = In the middle a knight has eight moves. Near the edge many of them would fall off the board.
    .task = Click every square that this knight can reach.
    .otherwise-1 = The knight cannot go from a1 to { $square }. Count two squares straight, then one to the side.
    .hint = Go two up and one right. Then try two right and one up.
    .done = Only two. A knight at the edge has four at most, so it is happiest in the middle.

lesson-knight-4 = A knight is slow to reach the square next to it. This takes a little planning.
    .task = Bring the knight to d5 in three moves.
    .hint = Work backwards: a knight reaches d5 from squares such as c3, e3 and f4.
    .done = Yes. Three jumps for a single step.
