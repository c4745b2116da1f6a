### Opening and saving. `$news` is what has become of an automatic save.

system-error = { $kind ->
    [NotFound] il file non esiste
    [PermissionDenied] manca il permesso
    [StorageFull] non c'è più spazio
    [ReadOnlyFilesystem] il disco è di sola lettura
   *[other] { $english }
}

source-clipboard = Appunti
source-link = Link
source-library = Archivio

opened-skipped-text = È stato saltato del testo che non è una partita, la prima volta alla riga { $line }.
opened-undecoded-bytes = Alcuni caratteri non si leggono; scegli la codifica del file.

unsaved-impossible-position = { $path } non è stato salvato: una posizione impossibile può stare solo in un file .fen.
unsaved-hindered = { $path } non è stato salvato. { $obstacle }
unsaved-failed = { $path } non è stato salvato: { $cause }.

obstacle-file-changed = È cambiato da quando l'hai aperto.
obstacle-game-changed = Nel frattempo lì questa partita è stata cambiata o tolta. Usa «Salva con nome» per tenere la tua.
obstacle-unknown-encoding = Alcune sue lettere si rovinerebbero. Prima aprilo e scegli la sua codifica, oppure usa «Salva con nome».
obstacle-entangled = Lì la partita si mescolerebbe con un'altra, come succede dopo un commento mai chiuso.
obstacle-not-in-encoding = Nella sua codifica, { $encoding }, manca il carattere «{ $letter }». Toglilo, oppure usa «Salva con nome».

stored-damaged = { $file ->
    [settings] Il file delle impostazioni era danneggiato e non è stato usato. È conservato come { $name }.
    [progress] Il registro delle tue lezioni era danneggiato e non è stato usato. È conservato come { $name }.
    [rating] Il registro del tuo punteggio era danneggiato e non è stato usato. È conservato come { $name }.
    [puzzles] Il registro dei tuoi problemi era danneggiato e non è stato usato. È conservato come { $name }.
    [workspace] Il file con le dimensioni della finestra e la posizione che hai preparato era danneggiato e non è stato usato. È conservato come { $name }.
   *[game] Il file di una partita salvata era danneggiato e non è stato usato. È conservato come { $name }.
}
stored-newer = { $file ->
    [settings] Il file delle impostazioni viene da un Arrocco più recente, quindi resta intatto e non viene usato.
    [progress] Il registro delle tue lezioni viene da un Arrocco più recente, quindi resta intatto e non viene usato.
    [rating] Il registro del tuo punteggio viene da un Arrocco più recente, quindi resta intatto e non viene usato.
    [puzzles] Il registro dei tuoi problemi viene da un Arrocco più recente, quindi resta intatto e non viene usato.
    [workspace] Il file con le dimensioni della finestra e la posizione che hai preparato viene da un Arrocco più recente, quindi resta intatto e non viene usato.
   *[game] Il file di una partita salvata viene da un Arrocco più recente, quindi resta intatto e non viene usato.
}
stored-unreadable = { $file ->
    [settings] Il file delle impostazioni non si può leggere: { $cause }.
    [progress] Il registro delle tue lezioni non si può leggere: { $cause }.
    [rating] Il registro del tuo punteggio non si può leggere: { $cause }.
    [puzzles] Il registro dei tuoi problemi non si può leggere: { $cause }.
    [workspace] Il file con le dimensioni della finestra e la posizione che hai preparato non si può leggere: { $cause }.
   *[game] Il file di una partita salvata non si può leggere: { $cause }.
}

link-too-long = Nel link «{ $name }» è troppo lungo, ed è stato ignorato.
link-not-among = Nel link «{ $name }» è stato ignorato. Può essere: { $known }.
link-player = Nel link «{ $name }» è stato ignorato. Può essere human, da level:1 a level:10, o da elo:400 a elo:2600.
link-clock = L'orologio del link è stato ignorato. Indica minuti e secondi, come in 5+3.
link-chess960 = La posizione di Scacchi960 del link è stata ignorata. Può essere da 0 a 959, oppure random.
link-lesson = Il link non indica una lezione di questo corso.
link-puzzle = Il link non indica un problema di questo gioco, quindi eccone un altro.
link-fen = La posizione del link è stata ignorata: { $cause }.
link-pgn = La partita del link è stata ignorata. { $cause }.

dialog-games = Partite e posizioni
dialog-puzzles = Problemi
dialog-all-files = Tutti i file

file-settings = { $news ->
    [saved] Le impostazioni sono di nuovo salvate.
    [disk-full] Le impostazioni non sono ancora salvate: il disco è pieno.
    [browser-full] Le impostazioni non sono ancora salvate: la memoria di questo browser è piena.
    [browser-refuses] Le impostazioni non sono salvate: questo browser non conserva niente per questa pagina.
    [newer] Le impostazioni non sono salvate: il file viene da un Arrocco più recente.
   *[unwritable] Le impostazioni non sono ancora salvate: non si può scrivere nella cartella.
}
file-saved = Salvato in { $path }
file-saved-as-game = Salvata come partita { $number } di { $path }
file-added = Aggiunta in fondo a { $path }
file-no-dialog = Questo sistema non ha una finestra per scegliere i file: scrivi il percorso.
file-left-out = Escluso dall'archivio: { $cause }.
file-no-home = Manca la cartella personale, quindi le partite non vengono salvate. Avvia Arrocco con --data-dir.
file-autosave = { $news ->
    [saved] La partita è di nuovo salvata.
    [disk-full] Per ora la partita non si può salvare: il disco è pieno.
    [browser-full] Per ora la partita non si può salvare: la memoria di questo browser è piena.
    [browser-refuses] Questo browser non conserva niente per questa pagina, quindi la partita sparirà con la scheda.
   *[unwritable] Per ora la partita non si può salvare: non si può scrivere nella cartella.
}
file-settings-not-used = { $problem } Valgono le impostazioni iniziali.
file-crashed-last-time = L'ultima volta Arrocco si è fermato per un suo errore. C'è un rapporto in { $path }
file-task-crashed = Un'operazione si è fermata per un errore di Arrocco. C'è un rapporto in { $path }
file-task-crashed-unreported = Un'operazione si è fermata per un errore di Arrocco.

file-button-choose-file = Scegli un file…
file-button-open-file = Apri il file
file-button-paste = Incolla una partita
file-button-library = Il tuo archivio
file-button-game = Partita { $number }
file-button-reverse = Inverti l'ordine
file-button-choose-where = Scegli dove…
file-button-download = Scarica
file-button-add-to-file = Aggiungi in fondo a un file…
file-button-this-game = Questa partita
file-button-whole-match = Tutto l'incontro
file-button-copy-pgn = Copia PGN
file-button-copy-fen = Copia FEN
file-button-stop = Interrompi
file-button-small = Piccola
file-button-hd = HD
file-button-full-hd = Full HD
file-button-ultra-hd = 4K
file-button-last-three = Ultime tre
file-button-up-to-here = Fino a qui
file-button-all = Tutte
file-button-gif = GIF
file-button-mp4 = MP4
file-button-still-camera = Camera fissa
file-button-directed = Con regia
file-button-no-words = Senza testi
file-button-captions = Didascalie

column-number = N.
column-rating = Elo
column-result = Esito
column-event = Evento
column-round = Turno
column-date = Data
column-opening = Apertura

sort-number = Per numero
sort-name = Per nome { NOUN($side, "del") }
sort-rating = Per Elo { NOUN($side, "del") }
sort-result = Per esito
sort-event = Per evento
sort-round = Per turno
sort-date = Per data
sort-opening = Per apertura

save-example = nome.{ $extension }

dialect-letters = La lingua delle lettere dei pezzi
dialect-encoding = La codifica del file

encoding-western = Occidentale
encoding-central-european = Europa centrale
encoding-cyrillic = Cirillico
encoding-greek = Greco
encoding-turkish = Turco
encoding-baltic = Baltico
encoding-old-mac = Vecchio Mac
encoding-chinese = Cinese

save-path = Oppure scrivi un percorso

film-size = Dimensione
film-moves = Mosse
film-camera = Inquadratura e testi
film-format-and-camera = Formato, inquadratura e testi

list-search = Cerca tra le partite
list-reading = Leggo: finora { $games } partite…
list-empty = Qui restano le partite che finisci o modifichi.
list-all = { $all ->
    [one] 1 partita
   *[other] { $all } partite
}
list-none-found = Nessuna partita ha tutte queste parole tra i suoi dati.
list-found = { $found ->
    [one] 1 partita su { $all }
   *[other] { $found } partite su { $all }
}
list-round = Turno { $round }
list-edited = modificata

open-recent = File recenti
open-advice = Puoi anche trascinare un file sulla finestra. La tua partita ti aspetta, e il file cambia solo quando salvi.

save-path-or-position = Oppure scrivi un percorso. Un nome che finisce in .fen salva solo la posizione.
save-other-ways = Altri modi
save-letters = Lettere dei pezzi
save-letters-advice = Quasi tutti i programmi leggono solo quelle inglesi.

system-folder = è una cartella
system-not-plain-file = non è un file normale
system-read-only = è di sola lettura
system-no-folder = la sua cartella non esiste
