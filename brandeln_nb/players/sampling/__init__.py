"""Works out what a seat can know of the hidden cards, and samples deals that agree with it."""
