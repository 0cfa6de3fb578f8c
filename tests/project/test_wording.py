"""The Korean keeps its terms and particles, and the guides name what the window shows."""

import gettext
import re
import unittest

from support.lessons import READY
from support.paths import BUILD, SOURCE

# The word that the product uses, by a pattern for each word that it does not.
TERMS = {
    "ko": {"페이지": "쪽", "이 쪽": "현재 쪽", "어림값": "추정값", "다항식": "같은 것이 있는 순열",
           "최적 집합": "최적 카드 조합", "워크시트": "활동지", "체인|탑": "묶음", "밧줄": "끈",
           "묶음으로 된 판": "묶음 판", r"(\d|%(\d\$)?[su]|몇 )점|점수(?!판)": "합", "까닭": "이유",
           "열쇠(?! 카드)": "열쇠 카드", "최선의 게임": "가장 좋은 게임", r"숫자 (\d|%|카드)": "수",
           "리모컨|클리커": "프레젠터", "버튼": "단추", "물음(?!표)": "질문", "도중부터": "중간부터",
           "오릴 카드": "오려 쓰는 카드", "해법": "방법", "[앞한] 단계[ 씩]*(뒤|더|보여)": "하나씩",
           "쪽 삭제": "쪽 지우기", "한 판 하": "게임을 하"},
    "en": {r"\b[Tt]owers?\b": "chain", r"\b[Ss]tudents?\b": "pupil", r"\b[Ff]actoriz": "factorise",
           r"[Mm]ove \S+, card|each move": "pick"}}
# These particles change with the sound before them, which a number or a name would decide.
AFTER_A_VALUE = re.compile(r"%(\d\$)?[sud][”’]?(을|를|이|가|은|는|과|와|으로|로|이에요|예요|이나|나)(?![가-힣])")
# A noun or a colon that stands after a value only to spare the sentence a particle.
PADDED_VALUE = re.compile(r"%(\d\$)?[sud]”?( (값|부분|칸|줄)[은이을]|의 값[은이])|^“%s”:")
# Each particle after a consonant, and after a vowel.
PARTICLES = {"을": "를", "은": "는", "이": "가", "과": "와", "으로": "로", "이에요": "예요", "이나": "나"}
AFTER_A_NUMBER = re.compile(r"(?<![$%%\d])(\d[\d,.]*)(?:/\d+)?(%s)(?![가-힣])"
                            % "|".join([*PARTICLES, *PARTICLES.values()]))


def messages():
    """Pairs of English and Korean."""
    with open(BUILD / "po/ko/LC_MESSAGES/yaksu.mo", "rb") as file:
        catalogue = gettext.GNUTranslations(file)._catalog
    return [((key if isinstance(key, str) else key[0]).split("\x04")[-1], korean)
            for key, korean in catalogue.items() if key]


def guides(language):
    return {page.name: re.sub(r"\s+", " ", page.read_text())
            for page in (SOURCE / "docs/guide" / language).glob("*.md")}


def lesson_texts(value, language):
    if isinstance(value, dict) and language in value:
        return [value[language]]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [text for part in parts for text in lesson_texts(part, language)]


def texts(language):
    """Every sentence of the window, the ready lessons and the guide."""
    whole = ([pair[language == "ko"] for pair in messages()] + lesson_texts(READY, language)
             + list(guides(language).values()))
    return [sentence for text in whole for sentence in re.split(r"(?<=[.?|]) ", text)]


def suits(particle, number):
    ends_in_a_vowel = number[-1] in ("1245789" if particle.endswith("로") else "2459")
    return ends_in_a_vowel != (particle in PARTICLES)


def outline(page):
    """What two translations share: headings, list items, table rows, pictures and links."""
    text = page.read_text()
    return (re.findall(r"(?m)^(#+ |\d\. |- |\||!\[)", text),
            sorted(re.findall(r"]\(([\w-]+\.md)", text)))


class Wording(unittest.TestCase):
    def test_no_particle_depends_on_a_value(self):
        self.assertEqual([korean for _, korean in messages() if AFTER_A_VALUE.search(korean)], [])

    def test_no_value_is_padded_to_avoid_a_particle(self):
        self.assertEqual([korean for _, korean in messages() if PADDED_VALUE.search(korean)], [])

    def test_particles_suit_the_numbers_before_them(self):
        found = [match for text in texts("ko") for match in AFTER_A_NUMBER.finditer(text)]
        self.assertGreater(len(found), 50)
        self.assertEqual([match[0] for match in found if not suits(match[2], match[1])], [])

    def test_a_total_that_the_web_page_fills_in_takes_no_particle(self):
        filled_in = [korean for english, korean in messages()
                     if english.startswith(("You scored %s", "My best", "If you pick %s, the"))]
        self.assertEqual(len(filled_in), 5)
        self.assertEqual([korean for korean in filled_in if "{" in korean.split("고르면")[-1]], [])

    def test_one_thing_has_one_name(self):
        self.maxDiff = None
        for language, terms in TERMS.items():
            self.assertEqual([(term, text) for text in texts(language)
                              for word, term in terms.items() if re.search(word, text)], [])

    def test_sentences_are_in_one_style_of_speech(self):
        self.assertEqual([text for text in texts("ko") if re.search(r"니다|십시오|니까\?", text)], [])

    def test_both_guides_have_the_same_outline(self):
        for page in (SOURCE / "docs/guide/en").glob("*.md"):
            with self.subTest(page.name):
                self.assertEqual(outline(page), outline(SOURCE / "docs/guide/ko" / page.name))

    def test_a_lessons_question_is_not_one_that_its_picture_asks(self):
        for column, language in enumerate(("en", "ko")):
            questions = [re.escape(pair[column]) for pair in messages()
                         if re.fullmatch(r".*%s.*\?", pair[column])]
            asked = "|".join(re.sub(r"%s(\\\{\w+\\\})?", r"\\d+\\w?", one) for one in questions)
            self.assertEqual([text for text in lesson_texts(READY, language)
                              if re.match(asked, text)], [])

    def test_both_guides_have_the_same_pages(self):
        self.assertEqual(guides("ko").keys(), guides("en").keys())

    def test_bold_words_in_the_guides_are_in_the_window(self):
        for column, language in enumerate(("en", "ko")):
            labels = {pair[column].lower().rstrip(".") for pair in messages()}
            labels |= {label.replace("%s", "84") for label in labels}
            labels |= {"?", "+", "a4", "letter", "csv"}
            for name, text in guides(language).items():
                if name not in ("README.md", "install.md"):  # These use bold for warnings.
                    with self.subTest(f"{language}/{name}"):
                        self.assertEqual([words for words in re.findall(r"\*\*(.+?)\*\*", text)
                                          if words.lower().rstrip(".") not in labels], [])
