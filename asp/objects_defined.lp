% Subtypes that a characteristic-defining ability gives (CR 604.3, 613.3).

%*! defines(Ability, Quality)
Ability gives its own card Quality in every zone, before any other effect in that layer.
*%
#defined defines/2.

% CR 604.3, 613.3
quality(0, Object, Quality) :- shows(Object, Card), defines((Card, _), Quality).
