lesson-queen = La donna
    .summary = Torre e alfiere in un pezzo solo.

lesson-queen-1 = La donna si muove come la torre oppure come l'alfiere: lungo una colonna, una traversa o una diagonale, di quante case vuoi. È il tuo pezzo più forte.
    .task = Fermati su ogni stella.
    .hint = Sali dritto fino in d7, poi scendi in diagonale.
    .done = Bene. Ogni mossa segue una linea sola, senza curve per strada.

lesson-queen-2 = La donna cattura come gli altri pezzi, e nemmeno lei può saltare. Studia il percorso prima di partire.
    .task = Cattura i quattro pezzi neri in quattro mosse.
    .hint = Per ora c'è un solo pezzo nero in linea con la donna. Guarda lungo le sue diagonali.
    .done = Ottimo. Una cattura a ogni mossa!

lesson-queen-3 = La donna guarda in otto direzioni. In ognuna attacca soltanto il primo pezzo che incontra.
    .task = Indica tutti i pezzi neri attaccati dalla donna.
    .wrong-1 = C'è un altro pezzo in mezzo, perciò la donna non arriva a quella torre.
    .wrong-2 = Il cavallo non è sulla colonna, sulla traversa o sulle diagonali della donna. La sua diagonale finisce in a4.
    .otherwise-1 = In { $square } non c'è un pezzo nero. Segui una per una le linee che partono dalla donna.
    .hint = Ce n'è uno sulla sua traversa, uno sulla sua colonna e uno in diagonale.
    .done = Sì, tre in una volta. Nessun altro pezzo arriva su così tante case.
