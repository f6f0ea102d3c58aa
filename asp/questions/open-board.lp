% Which board an answer set of an open board is about.

#program now.

#show there(Object) : optional(Object, _, _, _), object(Object, _, _, _).
#show decided/3.
#show came_first/2.
