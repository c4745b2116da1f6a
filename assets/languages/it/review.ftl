### Reviewing, analysing and annotating a game.

review-edited-copy = Questa è la copia della partita che hai modificato.
review-try-a-move = Muovi un pezzo per provare. La partita resta com'è, e la presentazione ti aspetta.
review-edits-not-kept = Per ora le tue modifiche non si possono salvare: { $cause }.
review-edits-kept-again = Le tue modifiche sono di nuovo salvate.
review-mistakes-kept = { $count ->
    [one] Ritroverai un tuo errore tra i problemi.
   *[other] Ritroverai { $count } tuoi errori tra i problemi.
}
review-practised = Questa posizione è tra i tuoi problemi.

verdict-review = Revisione
verdict-inaccuracy = { $played }: imprecisione
verdict-mistake = { $played }: errore
verdict-blunder = { $played }: errore grave
verdict-your-move = Tocca a te
verdict-well-done = Ben giocato
verdict-not-that-one = Non è questa
verdict-has-faults = Vai al prossimo errore, o scegli un punto del grafico.
verdict-faultless = Nessuno dei due ha fatto errori.
verdict-fault = { $why } La mossa migliore era { $best }.
verdict-engines-choice = È la mossa che sceglie anche il motore.
verdict-harmless = Non si perde quasi niente. Il motore giocherebbe { $best }.
verdict-find-better = Trova per { NOUN($mover, "il") } una mossa migliore di { $played }.
verdict-weighing = Vediamo…
verdict-best = { $best } è la mossa migliore. { $why }
verdict-also-good = Va bene anche { $played }. La migliore era { $best }.

analysis-starting = Sto pensando…
analysis-running = Profondità { $depth }…
analysis-stopped = Profondità { $depth }
analysis-game-over = Qui la partita è finita. Torna indietro per vedere le varianti.
analysis-rated-game = L'analisi resta spenta fino alla fine della tua partita classificata.
analysis-no-help = L'analisi resta spenta fino alla fine della tua partita, perché l'incontro non ammette aiuti.

threat-looking = Cerco una minaccia…
threat-check = Il re è già sotto scacco.
threat-nothing = Nessuna vera minaccia.
threat-move = Minaccia: { $san }

review-button-tags = Dati della partita
review-button-present = Mostrala a tutto schermo
review-button-games = Elenco delle partite
review-button-previous-game = Partita precedente
review-button-next-game = Partita successiva
review-button-show-original = Mostra l'originale
review-button-comment = Commento
review-button-promote = Promuovi questa variante
review-button-delete-variation = Cancella la variante
review-button-delete-from-here = Cancella da qui
review-button-review = Rivedi la partita
review-button-add-report = Scrivi la revisione nella partita
review-button-close-report = Chiudi la revisione
review-button-graph = Grafico della valutazione
review-button-next-mistake = Prossimo errore
review-button-practise = Tieni questo errore come problema
review-button-stop-analysing = Nascondi
review-button-line = Variante { $number }
review-button-threat = Mostra la minaccia
review-button-go-deeper = Approfondisci
review-button-unrate = Rinuncia al punteggio
review-button-allow-help = Consenti gli aiuti nell'incontro
review-button-engine = Motore per l'analisi
review-button-built-in = Motore interno
review-button-all-options = Tutte le opzioni
review-button-no-result = Nessuno
review-button-move-marks = Simboli per la mossa
review-button-position-marks = Simboli per la posizione

mark-good = Buona mossa
mark-mistake = Errore
mark-brilliant = Mossa brillante
mark-blunder = Errore grave
mark-interesting = Mossa interessante
mark-dubious = Mossa dubbia
mark-equal = Posizione pari
mark-unclear = Posizione poco chiara
mark-slightly-better = { NOUN($side, "Il") } sta leggermente meglio
mark-better = { NOUN($side, "Il") } sta meglio
mark-winning = { NOUN($side, "Il") } ha un vantaggio decisivo

review-comment-on-game = Commenta la partita
review-comment-on-move = Commenta la mossa

analyser-asking = Chiedo al motore le sue opzioni…
analyser-another = Un altro programma che parla UCI
analyser-options = Le sue opzioni valgono anche quando ci giochi contro.

review-title = Revisione

report-progress = Revisione: { $percent }%
report-accuracy = Precisione
report-blunders = Errori gravi
report-mistakes = Errori
report-inaccuracies = Imprecisioni

review-name-the-players = Indica i giocatori e l'evento

tag-white = Bianco
tag-black = Nero
tag-result = Risultato
tag-event = Evento
tag-site = Luogo
tag-date = Data
tag-round = Turno
