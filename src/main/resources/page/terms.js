// The rows of a confirmation card.
