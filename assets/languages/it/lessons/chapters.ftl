# A title has up to 24 characters.

chapter-the-pieces = I pezzi
chapter-check-and-mate = Scacco e scacco matto
chapter-special-moves = Le mosse speciali
chapter-simple-mates = I matti elementari
chapter-tactics = La tattica
chapter-draws = La patta
chapter-notation-and-conduct = Notazione e correttezza
chapter-the-opening = L'apertura
chapter-middlegame-and-endgame = Mediogioco e finale
chapter-pawn-endings = I finali di pedoni
