lesson-checkmate = Lo scacco matto
    .summary = Uno scacco senza scampo vince la partita.

lesson-checkmate-1 = Se il re è sotto scacco e nessuno dei tre modi lo salva, è scacco matto, o più in breve matto. Chi lo dà vince subito la partita. Qui il re nero è chiuso dai suoi stessi pedoni.
    .task = Dai matto in una mossa.
    .hint = Dai scacco sull'ottava traversa.
    .done = Matto! Il re non ha dove scappare, e nessun pezzo può coprirlo o prendere la torre.

lesson-checkmate-2 = Sembra la stessa posizione, ma un pedone si è mosso. Prima di dire «matto», controlla tutti i modi per salvarsi.
    .task = Indica la casa in cui può scappare il re nero.
    .wrong-1 = La casa { $square } è sull'ottava traversa: lì la torre attaccherebbe ancora il re.
    .wrong-2 = In { $square } c'è già un pedone nero.
    .otherwise-1 = Il re non può andare in { $square }. Guarda le cinque case intorno a lui.
    .hint = Il pedone in h6 ha lasciato un buco dietro di sé.
    .done = Sì. Basta una via d'uscita: è soltanto scacco, e la partita continua.

lesson-checkmate-3 = La donna può dare matto proprio accanto al re, purché sia difesa: così lui non può prenderla. Anche il tuo re può aiutare, controllando le case di fuga.
    .task = Dai matto in una mossa.
    .hint = Il tuo re difende d7, e7 e f7. Su quale di queste case la donna si trova faccia a faccia con il re nero?
    .done = Matto. Il re e la donna ce l'hanno fatta insieme.

lesson-checkmate-4 = Il matto può arrivare anche con la scacchiera ancora piena. Accanto al re nero c'è un pedone difeso soltanto da lui, e due dei tuoi pezzi lo attaccano.
    .task = Dai matto in una mossa.
    .hint = Cattura in f7 con il pezzo che attacca tutte le case intorno a sé.
    .done = Matto. L'alfiere difende la donna, perciò il re non può prenderla.

lesson-checkmate-5 = Questo re è imprigionato dai suoi stessi pezzi. Basta uno scacco a cui il Nero non possa rispondere né coprendo né catturando.
    .task = Dai matto in una mossa.
    .hint = Il cavallo può dare scacco da due case, ma su una lo prenderebbe un pedone.
    .done = Matto, con un cavallo soltanto! Un giocatore può anche abbandonare, cioè arrendersi prima che arrivi il matto.
