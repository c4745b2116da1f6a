lesson-board = La scacchiera
    .summary = Colonne, traverse, diagonali e il nome di ogni casa.

lesson-board-1 = A scacchi si gioca in due, il Bianco e il Nero, su 64 caselle che si chiamano case. Tu stai dalla parte del Bianco. La scacchiera si mette sempre in modo che ogni giocatore abbia una casa chiara nell'angolo vicino a sé, a destra.
    .task = Indica la casa d'angolo chiara più vicina a te.
    .wrong-1 = Quell'angolo è scuro. Quello chiaro è alla tua destra.
    .wrong-2 = Quell'angolo è dalla parte del Nero. Il tuo è sul bordo vicino a te, a destra.
    .otherwise-1 = Quella casa non è in un angolo. Segui il bordo vicino a te, fino in fondo a destra.
    .hint = Guarda la fila più vicina a te, in fondo a destra.
    .done = Sì. Casa chiara a destra: controllalo ogni volta che prepari la scacchiera.

lesson-board-2 = Una fila di case che va da te al tuo avversario si chiama colonna. Ogni colonna ha una lettera, dalla a alla h: le trovi scritte sulla cornice.
    .task = Quale colonna è colorata?
    .answer-1 = La colonna d
    .but-1 = La colonna d è quella subito a sinistra. Segui le case colorate fino alla lettera sulla cornice.
    .answer-2 = La colonna e
    .answer-3 = La colonna f
    .but-3 = La colonna f è quella subito a destra. Segui le case colorate fino alla lettera sulla cornice.
    .hint = Parti dalla sinistra del Bianco: a, b, c e così via.
    .done = Sì, è la colonna e: la quinta dalla sinistra del Bianco.

lesson-board-3 = Una fila di case che va da sinistra a destra si chiama traversa. Le traverse sono numerate da 1 a 8, partendo dalla parte del Bianco.
    .task = Quale traversa è colorata?
    .answer-1 = La traversa 3
    .answer-2 = La traversa 4
    .but-2 = La traversa 4 è un passo più lontana da te. Segui le case colorate fino al numero sulla cornice.
    .answer-3 = La traversa 6
    .but-3 = Hai contato dalla parte del Nero. La traversa 1 è sempre la più vicina al Bianco.
    .hint = La traversa più vicina a te è la numero 1.
    .done = Sì, è la numero 3. Gli scacchisti la chiamano «la terza traversa».

lesson-board-4 = Ogni casa ha un nome: prima la lettera della colonna, poi il numero della traversa. Una freccia segue la colonna e, l'altra la quarta traversa: si incontrano nella casa e4.
    .task = Indica la casa { $square }.
    .hint = Cerca prima la lettera sulla cornice. Poi sali lungo quella colonna fino al numero.
    .done = Bene. Ogni casa ha un solo nome, uguale per tutti e due i giocatori.

lesson-board-5 = Una fila obliqua di case che si toccano per gli angoli si chiama diagonale. Le sue case sono tutte dello stesso colore. Qui è colorata la metà di una grande diagonale.
    .task = Indica le altre quattro case di questa diagonale.
    .wrong-1 = La casa { $square } è nella metà già colorata. Prosegui la linea oltre d4.
    .otherwise-1 = La casa { $square } non è su questa diagonale. Parti da d4 e vai ogni volta di un passo a destra e uno in su.
    .hint = La diagonale finisce nell'angolo in fondo a destra.
    .done = Sì. Va da a1 fino a h8, sempre su case scure.

lesson-board-6 = Adesso stai dalla parte del Nero. Le case non cambiano nome, perciò l'ottava traversa è la più vicina a te e la colonna a è alla tua destra.
    .task = Indica la casa { $square }.
    .hint = Da questa parte le lettere vanno da destra a sinistra, e i numeri calano man mano che si allontanano da te.
    .done = Ottimo. Ora sai trovare ogni casa, da tutte e due le parti.
