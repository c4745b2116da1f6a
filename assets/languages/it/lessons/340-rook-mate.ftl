lesson-rook-mate = Il matto con una torre
    .summary = Re e torre spingono insieme.

lesson-rook-mate-1 = Con una torre sola serve l'aiuto del tuo re. Guarda: ogni volta che i re sono uno di fronte all'altro, la torre dà scacco di lato e il re nero deve arretrare di una traversa. Ha sempre meno spazio, finché non gliene resta più.
    .task = Indica le tre case che il re bianco toglie al re nero.
    .wrong-1 = La casa { $square } è controllata dalla torre. Guarda le case tra i due re.
    .otherwise-1 = La casa { $square } non tocca tutti e due i re. Guarda la traversa che li separa.
    .hint = Quali case toccano tutti e due i re?
    .done = Sì. Quando i re sono uno di fronte all'altro, il tuo fa da barriera su tre case.

lesson-rook-mate-2 = Ora concludi tu. I re sono uno di fronte all'altro: il tuo fa da barriera, e la torre è libera di dare scacco.
    .task = Dai matto in una mossa.
    .hint = Dai scacco lungo il bordo.
    .done = Matto. I re sono faccia a faccia, e la torre dà scacco di lato.

lesson-rook-mate-3 = Adesso impara come ci si arriva, un po' alla volta. Per prima cosa usa la torre come barriera, per tenere il re nero nella sua metà della scacchiera.
    .task = Porta la torre sulla traversa subito davanti al re nero.
    .wrong-1 = Lo scacco lo fa solo scappare, anche verso di te. Togligli invece la traversa che ha davanti.
    .otherwise-1 = Dopo questa mossa di { NOUN($piece) } il re nero può ancora scendere. Chiudigli la traversa che ha davanti.
    .hint = Il re nero è sulla quinta traversa, quindi la barriera va sulla quarta.
    .done = Ora non può superare la traversa della torre. Poi toccherebbe al tuo re venire ad aiutarla.

lesson-rook-mate-4 = Il re nero attaccherà la tua torre. Non rinunciare alla barriera: la torre controlla la sua traversa altrettanto bene dalla parte opposta.
    .task = Porta la torre lontano, lungo la sua traversa.
    .wrong-1 = La barriera resta, ma presto il re sarà di nuovo vicino alla torre. Vai più lontano.
    .otherwise-1 = Con questa mossa di { NOUN($piece) } perdi la barriera. Tieni la torre sulla quinta traversa.
    .hint = Segui la quinta traversa fino all'altro lato della scacchiera.
    .done = La barriera è ancora in piedi, e il re è troppo lento per inseguire la torre.

lesson-rook-mate-5 = In mezzo alla scacchiera, lo stesso schema fa arretrare il re di una traversa. Perciò dai scacco quando i re sono uno di fronte all'altro, e non prima.
    .task = Spingi il re nero verso l'ottava traversa.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non lo costringe ad arretrare. I re sono faccia a faccia: dai scacco lungo la sua traversa.
    .hint = Dai scacco sulla sesta traversa.
    .done = Ha dovuto cedere, e ora la tua torre fa da barriera sulla sesta traversa.

lesson-rook-mate-6 = Se metti il tuo re di fronte al suo, lui si sposta di lato. Resta a un salto di cavallo e fai una mossa d'attesa con la torre. Così sarà lui a doversi mettere di fronte al tuo re, oppure a scappare nell'angolo.
    .task = Dai matto in tre mosse.
    .hint = Sposta la torre lungo la settima traversa, non troppo vicino al re nero, e guarda dove va lui.
    .done = Matto. Dover muovere è stata la sua rovina.

lesson-rook-mate-7 = Ora fai tutto dall'inizio, contro la difesa migliore. Costruisci la barriera con la torre, avvicina il tuo re e spingi indietro quello nero, una linea alla volta. Ci vuole pazienza.
    .task = Dai matto.
    .hint = Fai la barriera e avvicina il re. Dai scacco quando i re sono faccia a faccia, altrimenti aspetta. Se lui attacca la torre, portala lontano sulla stessa linea.
    .done = Matto. Dei tre è il più difficile, e tu ce l'hai fatta!
