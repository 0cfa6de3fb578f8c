"""Tax Collector as an integer program, for any solver of those.

There is a 0-1 variable for each edge, which is a pick and the cover that pays for it. Every row
says that at most so many of some edges are chosen. The chosen edges must be a matching in which
no picks have to wait for each other in a ring. Rings of two are ruled out from the start, and
longer ones as they turn up.
"""

import collections


class Model:
    def __init__(self, cards):
        self.divisors = {x: {d for d in cards if d < x and x % d == 0} for x in cards}
        self.edges = [(x, cover) for x, divisors in self.divisors.items()
                      for cover in sorted(divisors.difference(*map(self.divisors.get, divisors)))]
        self.edges_at = collections.defaultdict(list)
        for index, edge in enumerate(self.edges):
            for card in edge:
                self.edges_at[card].append(index)

    def values(self):
        return [pick for pick, _ in self.edges]

    def key_row(self, keys):
        """Each of these picks uses up a key, and the first of them takes two."""
        edges = {index for key in keys for index in self.edges_at[key]}
        picks = {index: self.edges[index][0] for index in edges}
        return (sorted(index for index, pick in picks.items()
                       if len(keys & self.divisors[pick]) + (pick in keys) > 1), len(keys) - 1)

    def first_rows(self):
        takes_too = collections.defaultdict(set)
        for pick, payer in self.edges:
            for divisor in self.divisors[pick] - {payer}:
                takes_too[payer, divisor].add(pick)
        pairs = [{a, b} for (a, b), picks in takes_too.items()
                 if a < b and (b, a) in takes_too and len(picks | takes_too[b, a]) > 1]
        return [(edges, 1) for edges in self.edges_at.values()] + list(map(self.key_row, pairs))

    def rows_against(self, chosen):
        """A row for the shortest ring through each pick. With none, the picks can be played."""
        pick_of = {payer: pick for pick, payer in (self.edges[index] for index in chosen)}
        waits_for = {payer: (self.divisors[pick] & pick_of.keys()) - {payer}
                     for payer, pick in pick_of.items()}
        rings = {shortest_ring(waits_for, payer) for payer in pick_of}
        return [self.key_row(ring) for ring in rings if ring]


def shortest_ring(arcs, start):
    queue, seen = [(start,)], {start}
    for path in queue:
        if start in arcs[path[-1]]:
            return frozenset(path)
        queue += [path + (card,) for card in sorted(arcs[path[-1]] - seen)]
        seen |= arcs[path[-1]]
    return None
