lesson-queen-mate = Il matto con la donna
    .summary = Stringi la gabbia, avvicina il re ed evita lo stallo.

lesson-queen-mate-1 = Le linee della donna chiudono il re in una gabbia: sono le case colorate. Guarda come lei si mette a un salto di cavallo dal re e poi imita ogni suo passo. La gabbia si stringe, finché al re restano solo due case.
    .task = Che cosa deve fare adesso il Bianco?
    .answer-1 = Stringere ancora la gabbia
    .but-1 = Così il re non avrebbe mosse e non sarebbe sotto scacco. È stallo, e la partita finisce patta.
    .answer-2 = Avvicinare il suo re
    .answer-3 = Dare tanti scacchi con la donna
    .but-3 = La donna da sola non può dare matto. Gli scacchi farebbero soltanto uscire il re dall'angolo.
    .hint = La donna ha già fatto tutto quello che può fare da sola.
    .done = Sì. La donna resta dov'è, e il suo re viene ad aiutarla.

lesson-queen-mate-2 = Ora stringi tu la gabbia. Dare scacco serve solo a far scappare il re di qua e di là. Metti invece la donna a un salto di cavallo da lui, e rifallo ogni volta che si muove.
    .task = Metti la donna a un salto di cavallo dal re, per due volte.
    .otherwise-1 = Così la donna non è a un salto di cavallo dal re: servono due case in una direzione e una di lato.
    .hint = Da d5 la donna lo chiuderebbe nell'angolo in alto a destra.
    .done = Lì il re non può attaccarla, e non può superare le sue linee. Imita ogni suo passo, e la gabbia si stringe.

lesson-queen-mate-3 = Guarda il re bianco che si avvicina. Quello nero può solo andare avanti e indietro. Quando i due re sono vicini, la donna ha l'aiuto che le serve.
    .task = Dai matto in una mossa.
    .hint = Metti la donna tra i due re, dove il tuo la difende.
    .done = Matto. Prima la gabbia, poi il tuo re, e solo alla fine lo scacco.

lesson-queen-mate-4 = Qui il re nero è chiuso sul bordo in fondo, e il tuo è già arrivato. La donna da sola non può dare matto, ma adesso ha un aiutante.
    .task = Dai matto in una mossa.
    .hint = Metti la donna proprio davanti al re nero, dove il tuo re la difende.
    .done = Matto. Questo schema funziona su tutti i bordi della scacchiera.

lesson-queen-mate-5 = Quando il re è sul bordo, smetti di stringere. Lasciagli una casa in cui muoversi, altrimenti è stallo. Avvicina invece il tuo re.
    .task = Dai matto in due mosse.
    .hint = La donna è già al posto giusto. Fai un passo avanti con il re.
    .done = Matto. Se avessi portato subito la donna in f7, sarebbe stato stallo.

lesson-queen-mate-6 = Ora fai tutto dall'inizio, contro la difesa migliore. Stringi la gabbia fino a portare il re nero sul bordo, lasciagli due case e poi avvicina il tuo re.
    .task = Dai matto.
    .hint = Tieni la donna a un salto di cavallo dal re nero, finché lui arriva sul bordo. Poi avvicina il tuo re, e attenzione allo stallo.
    .done = Matto. D'ora in poi, per te una nuova donna vuol dire partita vinta.
