"""The Expedition: fixed levels up a mountain, each with two goals and three stars."""
