### A game or a match, and the rating. `$player` is you, computer, side or person.

hindrance-looking-back = Questa è una posizione precedente. Per muovere torna alla partita.
hindrance-game-over = La partita è finita.
hindrance-paused = La partita è in pausa. Riprendila per muovere.
hindrance-computers-piece = Il computer ha { NOUN($side, "il") }: quel pezzo non lo muovi tu.

play-impossible-premove = Quel pezzo non muove così.
play-claimable = { $reason } Si può chiedere la patta.
play-claimable-with-move = Con la prossima mossa si può chiedere la patta, per ripetizione o per la regola delle cinquanta mosse.
play-too-early-for-draw = Il computer rifiuta: è troppo presto per la patta.
play-draw-declined = Il computer rifiuta la patta: pensa di stare meglio.
play-declined-by = { $player ->
    [person] { $player-name } rifiuta la patta.
   *[other] Il { $player-name } rifiuta la patta.
}

hint-piece = Guarda { NOUN($piece, "il") } in { $piece-square }. Un altro aiuto ti mostra la mossa.
hint-move = Gioca { $san }. { $why }

turn-new-game = Nuova partita
turn-over = Partita finita
turn-engine-failed = Il motore non può giocare
turn-looking-back = Mosse precedenti
turn-blunder = Sembra un errore grave
turn-paused = In pausa
turn-thinking = Sto pensando…
turn-your-move = Tocca a te
turn-you-are-in-check = Sei sotto scacco
turn-in-check = { $player ->
    [person] { $player-name } è sotto scacco
   *[other] Il { $player-name } è sotto scacco
}
turn-to-move = { $player ->
    [person] Tocca a { $player-name }
   *[other] Tocca al { $player-name }
}

label-game = Partita { $game }
label-game-of = Partita { $game } di { $games }
label-chess960 = Scacchi960 n. { $number }
label-rated = Classificata

opponent-beyond-scale = { $name }, oltre { $rating }
opponent-level = Livello { $number }, { $name }. { $description }.
opponent-near-level = Vicino al livello { $number }, { $name }. { $description }.
opponent-engine = { $name } gioca con tutta la sua forza.

end-draw = Patta
end-wins = { $player ->
    [you] Hai vinto
    [person] Vince { $player-name }
    [computer] Vince il computer
   *[other] Vince il { $player-name }
}
end-resigned = { $player ->
    [you] Hai abbandonato.
    [computer] Il computer ha abbandonato.
    [person] { $player-name } ha abbandonato.
   *[other] Il { $player-name } ha abbandonato.
}
end-timeout = { $player ->
    [you] Hai finito il tempo.
    [computer] Il computer ha finito il tempo.
    [person] { $player-name } ha finito il tempo.
   *[other] Il { $player-name } ha finito il tempo.
}
end-match-won = { $player ->
    [you] Hai vinto l'incontro.
    [computer] Il computer vince l'incontro.
    [person] { $player-name } vince l'incontro.
   *[other] Il { $player-name } vince l'incontro.
}
end-match-drawn = L'incontro finisce in parità.

status-loading = Il motore si sta avviando…
status-try-variation = Muovi un pezzo per provare una variante.
status-earlier-on-the-clock = Questa è una posizione precedente, e l'orologio corre.
status-paused = Gli orologi sono fermi.
status-who-answers = Vuoi che risponda il computer? Per giocare con un amico, basta muovere per il Nero.
status-weighing-offer = Il computer sta valutando la tua proposta…
status-draw-offered = { $by ->
    [person] { $to ->
        [person] { $by-name } propone la patta. La proposta vale finché { $to-name } non muove.
       *[other] { $by-name } propone la patta. La proposta vale finché il { $to-name } non muove.
    }
   *[other] { $to ->
        [person] Il { $by-name } propone la patta. La proposta vale finché { $to-name } non muove.
       *[other] Il { $by-name } propone la patta. La proposta vale finché il { $to-name } non muove.
    }
}
status-claiming-with-move = Per pattare, muovi tra le case evidenziate. Con qualsiasi altra mossa si continua.
status-premove = La tua mossa è prenotata, e puoi aggiungerne altre. Un clic destro le annulla.
status-premove-by-touch = La tua mossa è prenotata, e puoi aggiungerne altre. Un tocco su una casa vuota le annulla.
status-in-check = Sposta il re, metti un pezzo in mezzo, o cattura il pezzo che dà scacco.
status-how-to-move = Clicca un pezzo, poi una casa. Oppure trascinalo.
status-how-to-move-with-clock = Clicca un pezzo, poi una casa. Oppure trascinalo. La prima mossa avvia l'orologio.
status-how-to-move-by-touch = Tocca un pezzo, poi una casa. Oppure trascinalo.

play-button-new-game = Nuova partita
play-button-start = Comincia
play-button-rematch = Rivincita
play-button-next-game = Prossima partita
play-button-take-up-match = Continua l'incontro
play-button-continue-course = Continua il corso
play-button-new-player = Sono alle prime armi
play-button-casual-player = Gioco ogni tanto
play-button-club-player = Gioco in un circolo
play-button-no-limit = Libera
play-button-best-of = Al meglio di { $games }
play-button-review = Rivedi
play-button-annotate = Commenta
play-button-computer-takes-black = Lascia il Nero al computer
play-button-offer-draw = Proponi la patta
play-button-offer-draw-for = Proponi la patta ({ NOUN($side) })
play-button-resign = Abbandona
play-button-resign-for = Abbandona ({ NOUN($side) })
play-button-accept-draw = Accetta la patta
play-button-decline = Rifiuta
play-button-claim-draw = Chiedi la patta
play-button-claim-with-move = Chiedi con una mossa
play-button-take-it-back = Ritira la mossa
play-button-play-on = Continua
play-button-use-built-in = Usa il motore interno
play-button-cancel-loading = Usa il motore interno
play-button-white = Col Bianco
play-button-black = Col Nero
play-button-random = A sorte
play-button-at-my-level = Al mio livello
play-button-strength = Forza
play-button-chess960 = Scacchi960
play-button-shuffle = Un'altra posizione a caso
play-button-other-engine = Un altro motore…
play-button-choose-program = Scegli un programma…
play-button-use-engine = Usa questo motore
play-button-more-options = Altre opzioni…
play-button-increment = Incremento
play-button-delay = Ritardo
play-button-name = Nome ({ NOUN($side) })
play-button-swap-colors = Scambia i colori
play-button-touch-move = Pezzo toccato, pezzo mosso
play-button-allow-help = Consenti gli aiuti e il maestro

field-minutes = Minuti { NOUN($side, "del") }
field-bonus = Secondi a mossa
field-games = Numero di partite
field-start = Posizione numero

terms-no-clock = Senza orologio…
terms-no-clock-touch-move = Senza orologio, pezzo toccato…
terms-clock = Orologio { $time }…
terms-clock-touch-move = Orologio { $time }, pezzo toccato…

bar-clock = Orologio { NOUN($side, "del") }: { $face }
bar-delay = ritardo { $seconds }
bar-score = Punti nell'incontro: { $score }
bar-taken = { NOUN($captor, "Il") } ha catturato: { $pieces }

choice-any-engine = Puoi sfidare qualsiasi programma che parli UCI.
choice-engine-path = Oppure scrivi il suo percorso
choice-engine-example = /percorso/del/motore

home-tap = Oppure gioca subito: tocca un pezzo bianco e poi una casa, o trascinalo.
home-click = Oppure gioca subito: clicca un pezzo bianco e poi una casa, o trascinalo.

choice-follows-rating = Segue il tuo punteggio, ora { $points }
choice-experience = A che livello giochi?
choice-first-rating = Parti da un punteggio di { $points }
choice-rating = Oppure scegli la forza (non è un Elo FIDE)

terms-closed = L'orologio e le regole si scelgono prima di cominciare.
terms-clocks = Orologio: minuti + secondi a mossa
terms-length = Durata dell'incontro
terms-players = Giocatori
terms-untimed = No

rating-changed = Ora il tuo punteggio è { $to } ({ $change }).
rating-not-rated = Questa partita non conta per il punteggio: hai usato un aiuto, o non è cominciata dalla posizione iniziale.
rating-no-games = È una prima stima. Cambia a ogni partita che finisci contro il computer senza aiuti, maestro, barra di valutazione o mosse ritirate.
rating-provisional = { $games ->
    [one] Provvisorio, dopo una partita classificata.
   *[other] Provvisorio, dopo { $games } partite classificate.
}
rating-settled = Dopo { $games } partite classificate.

past-not-rated = non conta
past-won = Vinta contro { $opponent } ({ $change })
past-drew = Patta contro { $opponent } ({ $change })
past-lost = Persa contro { $opponent } ({ $change })
past-reviewing = In revisione…
past-accuracy = Precisione { $percent }%

rating-saving = { $news ->
    [saved] Il tuo punteggio è di nuovo salvato.
    [disk-full] Il tuo punteggio non è ancora salvato: il disco è pieno.
    [browser-full] Il tuo punteggio non è ancora salvato: la memoria di questo browser è piena.
    [browser-refuses] Il tuo punteggio non è salvato: questo browser non conserva niente per questa pagina.
    [newer] Il tuo punteggio non è salvato: il file viene da un Arrocco più recente.
   *[unwritable] Il tuo punteggio non è ancora salvato: non si può scrivere nella cartella.
}
rating-graph = Il tuo punteggio è stato tra { $least } e { $most }.

past-games = Partite giocate: scegline una da rivedere

player-arrocco = Arrocco livello { $number }
