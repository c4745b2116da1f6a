### The web page around the game. Each message is plain text on one line.

page-description = Chess on a 3D board: play a friend or the computer, or learn from the first move.
page-board = Chess board. Type a move, such as e4, and press Enter.
page-typing = Text
page-picture = A wooden chess set, ready for a game
page-loading = Setting up the board…
page-no-script = Arrocco needs JavaScript, which is turned off in this browser.
page-no-webgl = Arrocco draws its board with WebGL2, which this browser lacks or has turned off. Turn on hardware acceleration in its settings, or try another browser.
page-not-loaded = The game could not be loaded. Check your connection, and try again.
page-graphics-lost = The browser has taken the graphics away from this page. Your game is kept.
page-crashed = Arrocco stopped on a fault of its own. Your game is kept.
page-reload = Reload
