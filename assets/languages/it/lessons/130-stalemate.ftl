lesson-stalemate = Lo stallo
    .summary = Nessuna mossa e nessuno scacco: non vince nessuno.

lesson-stalemate-1 = Una partita che nessuno vince è patta. Succede per esempio con lo stallo: chi deve muovere non è sotto scacco, ma non ha nessuna mossa legale, cioè permessa dalle regole. Qui tocca al Nero.
    .task = Indica le tre case che la donna toglie al re.
    .wrong-1 = La donna non attacca h8. Il punto è proprio questo: il re non è sotto scacco.
    .otherwise-1 = La casa { $square } non è accanto al re nero. Guarda le case intorno a h8.
    .hint = Un re nell'angolo ha soltanto tre case vicine.
    .done = Il re non può muoversi e non è sotto scacco. È stallo, e al Bianco la donna in più non serve a niente.

lesson-stalemate-2 = Tocca di nuovo al Nero, e il suo re è bloccato come prima. Ma guarda bene tutta la scacchiera.
    .task = Che cos'è questa posizione?
    .answer-1 = Stallo
    .but-1 = Il pedone in a7 può muoversi. È stallo solo quando nessun pezzo ha una mossa legale.
    .answer-2 = Scacco matto
    .but-2 = Nessuno attacca il re in h8, e senza scacco non c'è matto.
    .answer-3 = Né stallo né matto: si continua
    .hint = Il Nero ha qualcos'altro, oltre al re?
    .done = Esatto. Il Nero deve muovere il pedone.

lesson-stalemate-3 = Quando sei in grande vantaggio, lo stallo è la trappola da evitare. Prima di ogni mossa, controlla che dia scacco oppure che lasci una mossa all'avversario.
    .task = Dai matto in una mossa.
    .hint = Il tuo re controlla a7 e b7. Dai scacco sull'ottava traversa, da lontano.
    .done = Matto. Portare la donna in c7 sembrava una mossa forte, e invece sarebbe stato stallo.

lesson-stalemate-4 = Quando stai perdendo, lo stallo può salvarti. Il tuo re non ha mosse e il tuo pedone è bloccato. Se solo non avessi quella torre!
    .task = Costringi il Nero a prendere la tua torre.
    .otherwise-1 = Il Nero non è obbligato a prendere la torre in { $square }. Dai uno scacco che non gli lasci altra scelta.
    .hint = Dai scacco da una casa proprio accanto al re.
    .done = Stallo! Non hai mosse legali e non sei sotto scacco, quindi la partita è patta.
