// Takes cards off a board and puts them back. Yaksu has worked out all else, and put it in #data.
"use strict";

/**
 * @typedef {Record<"choose" | "stuck" | "noPick" | "scored" | "reached" | "myBest" | "due" |
 *   "copied" | "copyByHand", string>} Words
 * @typedef {Record<"name" | "cost" | "longCost" | "refusal", string>} CardWords
 * @typedef {[value: number, cardWords: number, ...divisors: number[]]} Card
 * @typedef {{number: number, name?: string, questions: number, cards: Card[], best?: number}} Board
 * @typedef {{id: string, mostListed: number, words: Words, cardWords: CardWords[],
 *   questions: string[][], boards: Board[]}} Data
 * @typedef {{picks: number[], best: number[]}} Games The one being played, and the best so far.
 * @typedef {{name: string, board: number | null, games: Record<number, Games>}} Progress
 * Below, a card and a board are indexes.
 */

const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const button = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (byId(id));
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const sections = [...byId("boards").querySelectorAll("section")];
const copyLabel = byId("copy").textContent;

/** @type {Data} */
const data = JSON.parse(byId("data").textContent || "");
const storageKey = `yaksu-${data.id}`;
let progress = load();
/** @type {number | null} The card that was tapped last: selected, or else refused. */
let tapped = null;

/** @returns {Progress} */
function newProgress() {
  return { name: "", board: data.boards.length > 1 ? null : 0, games: {} };
}

/** @returns {Progress} */
function load() {
  try {
    return JSON.parse(localStorage.getItem(storageKey) || "");
  } catch {
    return newProgress();
  }
}

function save() {
  try {
    localStorage.setItem(storageKey, JSON.stringify(progress));
  } catch {
    // The game goes on, but will not survive a reload.
  }
}

// The game

const current = () => progress.board || 0;
const board = () => data.boards[current()];
const games = () => progress.games[current()] || (progress.games[current()] = { picks: [], best: [] });
const numberOn = (/** @type {number} */ card) => board().cards[card][0];
const cardButtons = () => [...sections[current()].querySelectorAll("button")];

/** @param {number[]} cards */
function sum(cards, { cards: all } = board()) {
  return cards.reduce((total, card) => total + all[card][0], 0);
}

/** Where the picks lead. When no more are possible, the collector has what was left. */
function position() {
  const left = new Set(board().cards.keys());
  const taxOf = (/** @type {number} */ card) => board().cards[card].slice(2).filter((one) => left.has(one));
  const taken = games().picks.flatMap((card) => {
    const tax = taxOf(card);
    [card, ...tax].forEach((one) => left.delete(one));
    return tax;
  });
  const over = [...left].every((card) => !taxOf(card).length);
  if (over && games().picks.length) {
    taken.push(...left);
    left.clear();
  }
  return { left, taken, taxOf, over: !left.size, stuck: over };
}

/** @param {number[]} picks */
function play(picks) {
  const before = position().left;
  const places = cardButtons().map((card) => card.getBoundingClientRect());
  games().picks = picks;
  tapped = null;
  const { over, taken } = position();
  if (over && sum(picks) > sum(games().best)) games().best = picks;
  save();
  show();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const held = [...picks, ...taken];
  byId("trays").querySelectorAll("li").forEach((item, i) => before.has(held[i]) && glide(item, places[held[i]]));
}

/** @param {number} card */
function tap(card) {
  if (card !== tapped || !position().taxOf(card).length) {
    tapped = card;
    show();
    return;
  }
  play([...games().picks, card]);
  const open = cardButtons().filter((one) => !one.disabled);
  const next = cardButtons().slice(card).find((one) => !one.disabled) || open.pop();
  (next || byId("verdict")).focus({ preventScroll: true });
  if (!next) scrollTo(0, 0);
}

// The screen

const grouped = (/** @type {number} */ number) => number.toLocaleString("en");

/** @param {string} sentence @param {Record<string, string | number>} slots */
function fill(sentence, slots) {
  return sentence.replace(/\{(\w+)\}/g, (_, slot) => String(slots[slot]));
}

/** @param {number} card @param {keyof CardWords} kind */
function about(card, kind, slots = {}) {
  return fill(data.cardWords[board().cards[card][1]][kind], { card: numberOn(card), ...slots });
}

/** @param {number} card @param {number[]} tax */
function commentOnTap(card, tax) {
  const cost = grouped(sum(tax));
  if (!tax.length) return about(card, "refusal");
  if (tax.length > data.mostListed) return about(card, "longCost", { count: tax.length, cost });
  return about(card, "cost", { cost: tax.length > 1 ? `${tax.map(numberOn).join(" + ")} = ${cost}` : cost });
}

/** @param {string} tag @param {string | number} text */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: String(text) });
}

/** @param {string} id @param {(string | number)[]} items */
function showList(id, items) {
  byId(id).replaceChildren(...items.map((item) => element("li", item)));
}

/** @param {HTMLElement} item @param {DOMRect} from */
function glide(item, from) {
  const to = item.getBoundingClientRect();
  const start = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(${from.height / to.height})`;
  item.animate({ transform: [start, "none"], transformOrigin: ["0 0", "0 0"], pointerEvents: ["none", "none"] },
    { duration: 380, easing: "ease-in-out" });
}

/** The file holds the factors of each number once, on its first card. */
function copyFactors() {
  /** @type {Map<unknown, Element>} */
  const written = new Map();
  for (const card of byId("boards").querySelectorAll(".factors button")) {
    const number = card.childNodes[0].textContent, factors = card.querySelector("small:not([class])");
    if (factors) written.set(number, factors);
    else card.append(written.get(number)?.cloneNode(true) || "");
  }
}

function showChooser() {
  byId("numbers").classList.toggle("named", data.boards.some((one) => one.name));
  byId("numbers").replaceChildren(...data.boards.map((one, index) => {
    const choice = element("button", one.number);
    const best = progress.games[index] ? sum(progress.games[index].best, one) : 0;
    if (one.name) choice.append(element("small", one.name));
    if (best && best === one.best) choice.append(element("small", "★"));
    choice.classList.toggle("played", best > 0);
    choice.onclick = () => turnTo(index);
    return choice;
  }));
}

function showAnswer() {
  // A # in the name would be taken for the board's.
  const name = progress.name.replace(/[#＃\s]+/g, " ").trim();
  byId("answer").textContent = `${name} #${board().number}: ${games().picks.map(numberOn).join(" ")}`.trim();
  byId("copy").textContent = copyLabel;
}

function showResult() {
  const score = sum(games().picks), reached = score === board().best;
  byId("result").classList.toggle("reached", reached);
  byId("verdict").textContent = fill(reached ? data.words.reached : data.words.scored, { total: grouped(score) });
  byId("show-best").hidden = score >= sum(games().best);
  nameField.value = progress.name;
  showAnswer();
}

function showGame() {
  const { left, taken, taxOf, over, stuck } = position(), { picks, best } = games();
  const tax = tapped === null ? [] : taxOf(tapped);
  sections.forEach((section, index) => (section.hidden = index !== current()));
  cardButtons().forEach((one, card) => {
    const name = about(card, "name"), due = tax.includes(card);
    one.disabled = !left.has(card);
    one.className = due ? "due" : card === tapped && !tax.length ? "refused" : "";
    one.setAttribute("aria-pressed", String(card === tapped && tax.length > 0));
    one.setAttribute("aria-label", due ? fill(data.words.due, { name }) : name);
    one.onclick = () => tap(card);
  });
  showList("kept", picks.map(numberOn));
  showList("taken", taken.map(numberOn));
  showList("questions", data.questions[board().questions]);
  byId("asking").hidden = !byId("questions").children.length;
  byId("change").textContent = sections[current()].children[0].textContent;
  byId("score").textContent = grouped(sum(picks));
  byId("collected").textContent = grouped(sum(taken));
  byId("best").textContent = best.length ? fill(data.words.myBest, { total: grouped(sum(best)) }) : "";
  byId("comment").textContent = tapped !== null ? commentOnTap(tapped, tax)
    : over ? data.words.stuck : stuck ? data.words.noPick : data.words.choose;
  byId("comment").className = tapped !== null && !tax.length ? "bad" : "";
  byId("boards").className = over ? "over" : "";
  byId("result").hidden = !over;
  button("pick").disabled = !tax.length;
  button("restart").className = over ? "main" : "";
  button("undo").disabled = button("restart").disabled = !picks.length;
  byId("recall").hidden = picks.length > 0 || !best.length;
  byId("restart").hidden = !byId("recall").hidden;
  if (over) showResult();
}

function show() {
  document.body.className = progress.board === null ? "choosing" : "playing";
  byId("change").hidden = data.boards.length < 2;
  byId("not-you").hidden = !Object.values(progress.games).some((one) => one.picks.length || one.best.length);
  (progress.board === null ? showChooser : showGame)();
}

// The controls

function focusBoard() {
  const first = progress.board === null ? byId("numbers").querySelector("button")
    : cardButtons().find((one) => !one.disabled);
  (first || byId("verdict")).focus({ preventScroll: true });
}

/** @param {number | null} index */
function turnTo(index) {
  progress.board = index;
  tapped = null;
  save();
  show();
  scrollTo(0, 0);
  focusBoard();
}

/** @param {number[]} picks */
function goBackTo(picks) {
  play(picks);
  if (button("undo").disabled || picks === games().best) focusBoard();
}

async function copy() {
  getSelection()?.selectAllChildren(byId("answer"));
  try {
    // The older call also works where a page is shown inside another, or without https.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(byId("answer").textContent || "");
    byId("copy").textContent = data.words.copied;
  } catch {
    byId("comment").textContent = data.words.copyByHand;
  }
}

/** Goes to the nearest card that way. @param {Element} from @param {number[]} way */
function moveFocus(from, [right, down]) {
  const start = from.getBoundingClientRect();
  const steps = cardButtons().filter((one) => !one.disabled).map((one) => {
    const box = one.getBoundingClientRect(), x = box.x - start.x, y = box.y - start.y;
    return { one, ahead: x * right + y * down, aside: Math.abs(x * down + y * right) };
  }).filter((step) => step.ahead > start.height / 3);
  steps.sort((a, b) => a.ahead + 3 * a.aside - b.ahead - 3 * b.aside)[0]?.one.focus();
}

/** @type {Record<string, number[]>} */
const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

byId("boards").onkeydown = (event) => {
  if (event.key === "Escape") {
    tapped = null;
    show();
  } else if (arrows[event.key] && !event.altKey) {
    event.preventDefault();
    moveFocus(/** @type {Element} */ (event.target), arrows[event.key]);
  } else if (event.repeat && event.key === "Enter") {
    event.preventDefault(); // A held key would play the whole game.
  }
};
nameField.oninput = () => {
  progress.name = nameField.value;
  save();
  showAnswer();
};
nameField.addEventListener("keyup", (event) => event.key === "Enter" && byId("copy").focus());
byId("pick").onclick = () => tapped !== null && tap(tapped);
byId("undo").onclick = () => goBackTo(games().picks.slice(0, -1));
byId("restart").onclick = () => goBackTo([]);
byId("show-best").onclick = byId("recall").onclick = () => goBackTo(games().best);
byId("change").onclick = () => turnTo(null);
byId("copy").onclick = copy;
byId("forget").onclick = () => {
  progress = newProgress();
  byId("not-you").removeAttribute("open");
  turnTo(progress.board);
};
copyFactors();
show();
