### The showcase, pictures and films.

render-output = non si può scrivere { $path }: { $cause }
render-no-ffmpeg = per un MP4 serve il programma ffmpeg, che non si avvia ({ $cause }); installalo, oppure salva un .gif
render-no-codec = questo ffmpeg non sa creare un MP4; installane uno con libx264, oppure salva un .gif
render-graphics = la scheda grafica ha avuto un problema ({ $cause }); prova una dimensione più piccola o una qualità più bassa
render-interrupted = interrotto; non è stato scritto niente
render-ffmpeg-failed = ffmpeg ha dato un errore ({ $cause })

side-to-move = Muove { NOUN($side, "il") }

result-drawn = ½–½ · La partita è patta
result-checkmate = { $winner ->
    [side] { $score } · Vince il { $winner-name } per scacco matto
   *[other] { $score } · Vince { $winner-name } per scacco matto
}
result-wins = { $winner ->
    [side] { $score } · Vince il { $winner-name }
   *[other] { $score } · Vince { $winner-name }
}

show-thinking = Il computer sta pensando…
show-title = Guarda
show-game-left-out = Una partita è stata saltata. { $cause }

show-button-slower = Più lento
show-button-faster = Più veloce
show-button-next-game = Partita successiva
show-button-try-variation = Prova una mossa
show-button-camera = Regia manuale
show-button-self-play = Computer contro sé stesso
show-button-famous-games = Partite famose
show-button-fullscreen = Schermo intero
show-button-hide = Nascondi i testi e i pulsanti
show-button-keys = Tasti
show-button-normal-speed = Velocità normale

render-no-picture = non è uscita nessuna immagine
