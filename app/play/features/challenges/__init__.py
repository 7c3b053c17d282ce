"""Challenges: a link that carries players' results on one deal, to be beaten and passed on."""
