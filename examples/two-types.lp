% Rules of your own, for `--rules`: the cards that could produce more than one type of mana.
flexible(Card) :- object(Object, Card, _, _), could_produce(Object, One), could_produce(Object, Other), One < Other.
#show flexible/1.
