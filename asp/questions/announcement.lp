% What the bridge must know before it puts a spell on the board: which face is cast, and which zone the card leaves.

#show origin_zone(Zone) : cast_from(_, Zone).
#show back_face : cast_as(_, transformed).
