"""peer.py highs|cpsat SECONDS THREADS: solves the board on standard input, and prints JSON.

The times are of the solver's own calls. Python, building the model and finding rows are free.
"""

import json
import sys
import time

from model import Model


class Highs:
    def __init__(self, values, threads):
        import highspy
        self.optimal = highspy.HighsModelStatus.kOptimal
        self.highs = highspy.Highs()
        self.highs.silent()
        settings = {"threads": threads, "mip_rel_gap": 0.0, "mip_abs_gap": 0.99,
                    "mip_heuristic_effort": 0.0}
        for heuristic in "rins", "rens", "root_reduced_cost", "feasibility_jump":
            settings["mip_heuristic_run_" + heuristic] = False
        for name, value in settings.items():
            self.highs.setOptionValue(name, value)
        count = len(values)
        self.highs.addVars(count, [0] * count, [1] * count)
        self.highs.changeColsCost(count, range(count), [-value for value in values])
        self.highs.changeColsIntegrality(count, range(count), [1] * count)

    def add_row(self, edges, most):
        self.highs.addRow(0, most, len(edges), edges, [1] * len(edges))

    def solve(self, seconds):
        self.highs.setOptionValue("time_limit", seconds)
        self.highs.run()
        if self.highs.getModelStatus() != self.optimal:
            return None
        values = self.highs.getSolution().col_value
        return [edge for edge, value in enumerate(values) if value > 0.5]


class CpSat:
    def __init__(self, values, threads):
        from ortools.sat.python import cp_model
        self.optimal = cp_model.OPTIMAL
        self.model = cp_model.CpModel()
        self.chosen = [self.model.NewBoolVar("") for _ in values]
        self.model.Maximize(cp_model.LinearExpr.WeightedSum(self.chosen, values))
        self.solver = cp_model.CpSolver()
        settings = self.solver.parameters
        settings.num_search_workers = threads
        settings.linearization_level = 2
        settings.cp_model_probing_level = settings.symmetry_level = 0
        settings.search_branching = settings.PORTFOLIO_SEARCH

    def add_row(self, edges, most):
        self.model.Add(sum(self.chosen[edge] for edge in edges) <= most)

    def solve(self, seconds):
        self.solver.parameters.max_time_in_seconds = seconds
        if self.solver.Solve(self.model) != self.optimal:
            return None
        return [edge for edge, chosen in enumerate(self.chosen) if self.solver.Value(chosen)]


def solve(peer, cards, seconds, threads):
    """`upper_bound` is the total of the last program that was solved, or None."""
    model = Model(cards)
    values = model.values()
    solver = peer(values, threads)
    rows = model.first_rows()
    answer = {"proven": False, "upper_bound": None, "wall": 0, "cpu": 0}
    while not answer["proven"] and answer["wall"] < seconds:
        for edges, most in rows:
            solver.add_row(edges, most)
        wall, cpu = time.perf_counter(), time.process_time()
        chosen = solver.solve(seconds - answer["wall"])
        answer["wall"] += time.perf_counter() - wall
        answer["cpu"] += time.process_time() - cpu
        if chosen is None:
            break
        rows = model.rows_against(chosen)
        answer.update(proven=not rows, upper_bound=sum(values[edge] for edge in chosen))
    return answer


if __name__ == "__main__":
    print(json.dumps(solve({"highs": Highs, "cpsat": CpSat}[sys.argv[1]],
                           list(map(int, sys.stdin.read().split())),
                           float(sys.argv[2]), int(sys.argv[3]))))
