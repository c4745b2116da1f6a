### What every mode has: the menu, the settings, questions, and the board for a screen reader.

common-button-back = Indietro
common-button-menu = Menu
common-button-yes = Sì
common-button-no = No
common-button-cancel = Annulla
common-button-close = Chiudi
common-button-undo = Annulla
common-button-pause = Pausa
common-button-resume = Riprendi
common-button-hint = Aiuto
common-button-none = Nessuna
common-button-search = Cerca
common-button-path = Percorso
common-button-computer = Computer
common-button-two-players = Due giocatori
common-button-learn = Impara
common-button-puzzles = Problemi
common-button-watch = Guarda
common-button-analyse = Analizza
common-button-draw = Disegna frecce
common-button-open = Apri
common-button-save = Salva
common-button-add-to-end = Aggiungi in fondo
common-button-save-as = Salva con nome
common-button-save-picture = Salva immagine
common-button-save-clip = Salva filmato
common-button-share = Condividi
common-button-share-show = Link da guardare
common-button-set-up = Prepara posizione
common-button-terms = Tempo e giocatori
common-button-settings = Impostazioni
common-button-rating = Il tuo punteggio
common-button-keys-and-gestures = Tasti e gesti
common-button-play-from-here = Gioca da qui
common-button-show-me = Mostrami
common-button-try-again = Riprova
common-button-letters = Lettere dei pezzi…
common-button-encoding = Codifica e lettere…
common-button-flip = Gira la scacchiera
common-button-front-view = Vista di fronte
common-button-side-view = Vista di lato
common-button-top-view = Vista dall'alto
common-button-turning-view = Gira la scacchiera a ogni mossa
common-button-first-move = Prima mossa
common-button-previous-move = Mossa precedente
common-button-next-move = Mossa successiva
common-button-last-move = Ultima mossa
common-button-back-to-game = Torna alla partita
common-button-queen = Donna
common-button-rook = Torre
common-button-bishop = Alfiere
common-button-knight = Cavallo

settings-letters-of = { NOUN($letters, "title") }

board-evaluation = Valutazione: { $lead } per { NOUN($leader, "il") }
board-name = Scacchiera
board-typing = Invio gioca la mossa, Esc annulla

notice-reading = Leggo il file: finora { $games } partite…
notice-drawing = Sto disegnando…
notice-making-clip = Preparo il filmato: { $percent }%
notice-game-copied = La partita è negli appunti.
notice-position-copied = La posizione è negli appunti.
notice-link-copied = Il link a questa partita è negli appunti.
notice-too-long-for-link = Questa partita è troppo lunga per un link. Puoi scaricarla.
notice-nothing-to-paste = Negli appunti non c'è testo.
notice-typed-too-early = Tocca al computer. Riscrivi { $text } quando avrà mosso.
notice-nothing-to-move = In questo momento non si può muovere nessun pezzo.

title-menu = Menu
title-settings = Impostazioni
title-terms = Tempo e giocatori
title-engine = Un altro motore
title-analyser = Motore per l'analisi
title-puzzles = Scegli i problemi
title-rating = Il tuo punteggio
title-glossary = Glossario
title-open = Apri una partita
title-dialect = Leggi in un altro modo
title-save = Salva con nome
title-picture = Salva un'immagine
title-clip = Salva un filmato
title-tags = Dati della partita
title-play-on = Gioca da qui

question-resign = { $player ->
    [you] Vuoi abbandonare?
    [person] { $player-name } abbandona?
   *[other] Il { $player-name } abbandona?
}
question-resign-cost = La partita finisce qui.
question-take-back = Ritirare la mossa?
question-take-back-cost = Tornano indietro anche gli orologi.
question-new-game = Cominciare una nuova partita?
question-new-game-cost = Questa va in archivio, incompleta.
question-new-match = Cominciare un nuovo incontro?
question-new-match-cost = Si riparte da zero a zero.
question-quit = Uscire senza salvare?
question-quit-cost = Non è stato possibile salvare la partita.
question-changed-file = Salvare nel file modificato?
question-changed-file-cost = { $name } è cambiato da quando l'hai aperto, ma questa partita no. Le altre modifiche resterebbero.
question-replace = Sostituire il file?
question-replace-cost = Quello che c'è ora in { $name } andrà perso.
question-replace-games = Sostituire { $count } partite?
question-replace-games-cost = In { $name } resterebbe solo questa.

square-piece = { $square }, { NOUN($piece, $side) }
square-empty = { $square }, vuota
square-selected = casa selezionata
square-legal-move = mossa legale
square-star = stella
square-marked = casa evidenziata

player-you = Tu
player-computer = Computer

seat-1 = Giocatore 1
seat-2 = Giocatore 2

menu-computer = Gioca al tuo livello
menu-two-players = Sfida un amico su questo schermo
menu-learn = Mai giocato? Parti da qui
menu-watch = Rivivi le partite famose
menu-this-game = Questa partita
menu-puzzles = { $due ->
    [0] Trova la mossa vincente
    [one] Un tuo errore ti aspetta
   *[other] Ti aspettano { $due } tuoi errori
}

play-on-computer = Giochi con il colore che ha il tratto
play-on-person = Continuala con un amico
play-on-terms = Finché non muovi puoi cambiare colore, livello e orologio.

settings-button-staunton = Staunton
settings-button-club = Circolo
settings-button-modern = Moderni
settings-button-auto = Auto
settings-button-low = Bassa
settings-button-medium = Media
settings-button-high = Alta
settings-button-slow = Lenta
settings-button-normal = Normale
settings-button-fast = Veloce
settings-button-none = Nessuna
settings-button-small = Piccolo
settings-button-usual = Normale
settings-button-large = Grande
settings-button-huge = Enorme
settings-button-off = Muto
settings-button-soft = Basso
settings-button-clear = Medio
settings-button-loud = Alto
settings-button-marks = Mosse legali e ultima mossa
settings-button-coordinates = Coordinate
settings-button-coach = Il maestro avverte degli errori
settings-button-evaluation-bar = Barra di valutazione
settings-button-reduced-motion = Riduci il movimento

settings-button-system-language = Di sistema

settings-theme = Ambiente
settings-pieces = Pezzi
settings-while-you-play = Mentre giochi
settings-quality = Qualità grafica
settings-quality-low = Qualità grafica (ora bassa)
settings-quality-medium = Qualità grafica (ora media)
settings-quality-high = Qualità grafica (ora alta)
settings-text-size = Dimensione del testo
settings-volume = Volume
settings-animation = Animazione
settings-letters = Lettere dei pezzi nelle mosse
settings-language = Lingua

theme-wood = Legno
theme-marble = Marmo
theme-tournament = Torneo

notice-quality-lowered = La scheda grafica ha avuto un problema, quindi la qualità resta bassa fino al prossimo avvio.
