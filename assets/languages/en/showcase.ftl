### The showcase, pictures and films.

render-output = { $path } cannot be written: { $cause }
render-no-ffmpeg = MP4 needs the ffmpeg program, which cannot be run ({ $cause }); install it, or write a .gif
render-no-codec = this ffmpeg has no encoder for MP4; install one with libx264, or write a .gif
render-graphics = the graphics adapter failed ({ $cause }); try a smaller --size or a lower --quality
render-interrupted = interrupted; nothing was written
render-ffmpeg-failed = ffmpeg failed ({ $cause })

side-to-move = { NOUN($side) } to move

result-drawn = ½–½ · The game is drawn
result-checkmate = { $score } · { $winner-name } wins by checkmate
result-wins = { $score } · { $winner-name } wins

show-thinking = The computer is thinking…
show-title = Watch
show-game-left-out = A game was left out. { $cause }

show-button-slower = Slower
show-button-faster = Faster
show-button-next-game = Next game
show-button-try-variation = Try a move
show-button-camera = Take the camera
show-button-self-play = Self-play
show-button-famous-games = Famous games
show-button-fullscreen = Full screen
show-button-hide = Hide the words and the buttons
show-button-keys = Keys
show-button-normal-speed = Normal speed

render-no-picture = there is no picture
