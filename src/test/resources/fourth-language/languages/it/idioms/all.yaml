to: a|al
