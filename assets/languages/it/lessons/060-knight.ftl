lesson-knight = Il cavallo
    .summary = L'unico pezzo che salta.

lesson-knight-1 = Il cavallo si muove a forma di L: due case in linea retta e poi una di lato. Dal centro della scacchiera, con un salto può arrivare su otto case diverse.
    .task = Fermati su ogni stella.
    .hint = Due case in su e una a destra, ed eccolo in e6.
    .done = Bene. A ogni salto cambia colore: da una casa scura a una chiara, da una chiara a una scura.

lesson-knight-2 = Il cavallo è l'unico pezzo che può saltare gli altri, bianchi o neri che siano. Cattura soltanto sulla casa in cui atterra.
    .task = Cattura i tre pezzi neri in tre mosse.
    .hint = Il cavallo può scavalcare i tuoi pedoni e atterrare in c3.
    .done = Ottimo. Non c'è muro che possa fermare un cavallo.

lesson-knight-3 = Al centro il cavallo ha otto mosse. Vicino al bordo, molti di quei salti finirebbero fuori dalla scacchiera.
    .task = Indica tutte le case in cui può saltare questo cavallo.
    .otherwise-1 = Da a1 il cavallo non può andare in { $square }. Conta due case dritto e poi una di lato.
    .hint = Fai due case in su e una a destra. Poi prova due a destra e una in su.
    .done = Soltanto due. Sul bordo il cavallo ne ha al massimo quattro: per questo sta meglio al centro.

lesson-knight-4 = Il cavallo ci mette un po' ad arrivare nella casa accanto alla sua. Qui bisogna studiare la strada.
    .task = Porta il cavallo in d5 in tre mosse.
    .hint = Ragiona all'indietro: in d5 un cavallo arriva da case come c3, e3 o f4.
    .done = Sì. Tre salti per fare un solo passo!
