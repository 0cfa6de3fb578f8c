"""yaksu-cli mark."""

import csv

from support.cli import CliTest


class Mark(CliTest):
    def test_rows_summary_and_csv(self):
        self.write("a.txt", '12번 #1: 11 9 8 10 12\n=1+1 #1: 12 10\n@a "b", c #1: 12 8\n'
                            "-d #1: 11 6\n+e #1: 11 7\n")
        rows = self.json("mark", "1-12", "--answers", "a.txt", "--csv", "a.csv")["rows"]
        self.assertEqual(rows[0], {"name": "12번", "board": 1, "score": 50, "best": 50,
                                   "first_mistake": None, "error": None})
        self.assertEqual([(row["score"], row["first_mistake"]) for row in rows[1:]],
                         [(22, 1), (None, None), (17, 2), (None, None)])
        self.assertIn("Pick 2", rows[4]["error"])
        with open(self.folder / "a.csv", encoding="utf-8-sig", newline="") as file:
            table = list(csv.reader(file))
        self.assertEqual(table[2][:6], ["'=1+1", "1", "22", "50", "1", "12 → 10"])
        self.assertEqual([row[0][:3] for row in table[3:]], ["'@a", "'-d", "'+e"])
        self.assertEqual({len(row) for row in table}, {7})

    def test_the_most_common_mistake_comes_first(self):
        self.write("a.txt", "a #1: 4\nb #1: 25 8\nc #1: 25 4\nd #1: 2 8\n")
        self.assertIn("0 of 4 reached the best total.\n   2 × Took the largest card in reach, 25\n",
                      self.text("mark", "1 2 4 8 5 25", "--answers", "a.txt"))

    def test_a_class_set_has_the_boards_of_its_worksheets(self):
        boards = self.json("find", "hard", "--seed", 5, "--count", 3)["boards"]
        games = [self.json("solve", *board) for board in boards]
        self.write("a.txt", "".join(f"#{number}: {' '.join(map(str, game['order']))}\n"
                                    for number, game in enumerate(games, 1)))
        rows = self.json("mark", "--class-set", 3, "--recipe", "hard", "--seed", 5,
                         "--answers", "a.txt")["rows"]
        self.assertEqual([(row["score"], row["best"]) for row in rows],
                         [(game["best"], game["best"]) for game in games])

    def test_the_table_never_replaces_what_it_is_made_from(self):
        self.text("save", "1-6", "-o", "lesson.yaksu")
        self.write("form.csv", "Mina,#1: 5 4 6\n")
        self.write("board.csv", "1,2,3,4,5,6\n")
        (self.folder / "link.csv").symlink_to("form.csv")
        before = {path: path.read_bytes() for path in self.folder.glob("*.[cy]*")}
        for board, table in [("board.csv", "form.csv"), ("board.csv", "link.csv"),
                             ("board.csv", "./board.csv"), ("lesson.yaksu", "lesson.yaksu")]:
            self.refused("mark", "--file", board, "--answers", "form.csv", "--csv", table,
                         naming="--csv")
        self.assertEqual({path: path.read_bytes() for path in before}, before)

    def test_refusals(self):
        self.write("many.txt", "#1: 2\n" * 1001)
        self.refused("mark", "1-6", naming="--answers")
        self.refused("mark", "1-6", "--answers", "many.txt", naming="1000")
        self.refused("mark", "-", "--answers", "-", naming="standard input")
        self.refused("mark", "--easy", 3, "--size", 9, "--answers", "many.txt", naming="--size")
        self.refused("mark", "--easy", 0, "--answers", "many.txt", naming="1 to 100")
