lesson-promotion = La promozione
    .summary = Il pedone che arriva in fondo diventa un altro pezzo.

lesson-promotion-1 = Un pedone che arriva sull'ultima traversa deve diventare subito una donna, una torre, un alfiere o un cavallo. È la promozione. Quasi sempre conviene scegliere la donna.
    .task = Promuovi il pedone a donna.
    .wrong-1 = Si può fare, ma la donna è più forte. Questa volta scegli lei.
    .otherwise-1 = Lascia stare { NOUN($piece, "il") }: porta il pedone in b8.
    .hint = Spingi il pedone di una casa, poi scegli la donna.
    .done = Una donna nuova! Ecco perché ogni pedone è importante.

lesson-promotion-2 = Puoi scegliere anche un pezzo che non ti è stato catturato, e avere così due donne o ancora di più. Il pedone viene promosso anche quando arriva in fondo con una cattura.
    .task = Procurati una seconda donna.
    .wrong-1 = La cattura è quella giusta. Adesso però scegli la donna.
    .otherwise-1 = Questa mossa di { NOUN($piece) } non ti dà una nuova donna. Il pedone è bloccato, ma può catturare.
    .hint = Il pedone attacca c8 ed e8.
    .done = Due donne, e per strada hai preso anche una torre.

lesson-promotion-3 = Il nuovo pezzo entra in azione appena compare. Può dare scacco, e perfino matto.
    .task = Dai matto in una mossa.
    .hint = Promuovi a un pezzo che attacchi lungo l'ottava traversa.
    .done = Matto. Qui va bene sia la donna sia la torre.

lesson-promotion-4 = Ogni tanto c'è un pezzo che serve più della donna. Il cavallo è l'unico che fa una mossa che lei non sa fare.
    .task = Dai matto in una mossa.
    .hint = Quale nuovo pezzo, da f8, attaccherebbe h7?
    .done = Matto con un cavallo appena nato! Lì una donna non avrebbe dato nemmeno scacco.
