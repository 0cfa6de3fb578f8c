"""The Korean keeps its terms and particles, and the guides name what the window shows."""

import gettext
import re
import unittest

from support.lessons import READY
from support.paths import BUILD, SOURCE

# The word that the product uses, by each word that it does not.
TERMS = {"페이지": "쪽", "어림값": "추정값", "다항식": "같은 것이 있는 순열", "최적 집합": "최적 카드 조합",
         "워크시트": "활동지", "체인": "묶음", "밧줄": "끈", "묶음으로 된 판": "묶음 판"}
# These particles change with the sound before them, which a number or a name would decide.
AFTER_A_VALUE = re.compile(r"%(\d\$)?[sud][”’]?(을|를|이|가|은|는|과|와|으로|로|이에요|예요|이나|나)(?![가-힣])")
# Their values always end in 가지.
KNOWN_ENDINGS = {"Optimal so far: these picks begin %s.", "The best total is %s, reached in %s."}


def messages():
    """Pairs of English and Korean."""
    with open(BUILD / "po/ko/LC_MESSAGES/yaksu.mo", "rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    return [((key if isinstance(key, str) else key[0]).split("\x04")[-1], korean)
            for key, korean in catalogue.items() if key]


def guides(language):
    return {page.name: re.sub(r"\s+", " ", page.read_text())
            for page in (SOURCE / "docs/guide" / language).glob("*.md")}


class Wording(unittest.TestCase):
    def test_no_particle_depends_on_a_value(self):
        self.assertEqual([korean for english, korean in messages()
                          if AFTER_A_VALUE.search(korean) and english not in KNOWN_ENDINGS], [])

    def test_one_thing_has_one_name(self):
        texts = [korean for _, korean in messages()] + list(guides("ko").values())
        self.assertEqual({word: term for word, term in TERMS.items()
                          if any(word in text for text in texts)}, {})

    def test_sentences_are_in_one_style_of_speech(self):
        self.assertEqual([korean for _, korean in messages()
                          if re.search(r"(니다|십시오|니까\?)", korean)], [])

    def test_both_guides_have_the_same_pages(self):
        self.assertEqual(guides("ko").keys(), guides("en").keys())

    def test_bold_words_in_the_guides_are_in_the_window(self):
        for column, language in enumerate(("en", "ko")):
            labels = {pair[column].lower().rstrip(".") for pair in messages()}
            labels |= {label.replace("%s", "84") for label in labels}
            labels |= {lesson["title"][language].lower() for lesson in READY.values()}
            labels |= {"?", "+", "a4", "letter", "csv"}
            for name, text in guides(language).items():
                if name not in ("README.md", "install.md"):  # These use bold for warnings.
                    with self.subTest(f"{language}/{name}"):
                        self.assertEqual([words for words in re.findall(r"\*\*(.+?)\*\*", text)
                                          if words.lower().rstrip(".") not in labels], [])
