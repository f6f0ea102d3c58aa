% The activated abilities of the subject, for a front end to offer.

#program why.

#show why(listed, Key, Ability) : listed_ability(_, Key, Ability).
