lesson-two-rooks-mate = Il matto con due torri
    .summary = Le torri salgono come su una scala.

lesson-two-rooks-mate-1 = A un re rimasto solo si dà matto sul bordo della scacchiera. Guarda come ce lo spingono due torri: una fa da barriera lungo una traversa, l'altra dà scacco, e poi si scambiano i compiti. Il re ha sempre meno spazio, finché non gliene resta più.
    .task = Indica la torre che alla fine fa da barriera.
    .wrong-1 = Quella torre dà scacco. È l'altra che impedisce al re di lasciare il bordo.
    .otherwise-1 = In { $square } non c'è una torre. Cerca quella che controlla la traversa davanti al re.
    .hint = La barriera è la torre che non dà scacco.
    .done = Sì. Le torri sono salite a turno, come i piedi su una scala, e una delle due ha sempre fatto da barriera.

lesson-two-rooks-mate-2 = Ora concludi tu. Le case colorate sono tutto lo spazio che resta al re, perché una torre fa già da barriera. L'altra è libera di dare scacco.
    .task = Dai matto in una mossa.
    .hint = Lascia la barriera dov'è e dai scacco con l'altra torre.
    .done = Matto. Non è servito nemmeno il tuo re.

lesson-two-rooks-mate-3 = Adesso sali la scala. Una torre fa da barriera, l'altra dà scacco sulla traversa successiva e diventa la nuova barriera.
    .task = Dai matto in tre mosse.
    .hint = La torre in a5 fa da barriera. Dai scacco con l'altra, sulla sesta traversa.
    .done = Una traversa dopo l'altra, fino al matto.

lesson-two-rooks-mate-4 = Il re cercherà di avvicinarsi alle tue torri. Qui è così vicino che potrebbe prendere quella che dà scacco. Prima portala lontano, lungo la sua traversa, e poi dai scacco da lì.
    .task = Dai matto in due mosse.
    .hint = Tieni la barriera sulla settima traversa. Porta l'altra torre dalla parte opposta.
    .done = Matto. Le torri lavorano benissimo anche da lontano, mentre il re è lento.

lesson-two-rooks-mate-5 = Ora fai tutto dall'inizio, contro la difesa migliore. Costruisci la barriera, sali la scala e allontana una torre quando il re le si avvicina.
    .task = Dai matto.
    .hint = Una torre taglia la strada al re, l'altra dà scacco. Tienile tutte e due lontane da lui.
    .done = Matto. Puoi fare lo stesso con una donna e una torre.
