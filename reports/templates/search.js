// How well an operator matches a search. The rules for frameworks' spellings are those of `--op`.
const spellings = JSON.parse(form.dataset.spellings);
const rewritten = (text, rules) => rules.reduce((so, [pattern, by]) => so.replace(new RegExp(pattern, "g"), by), text);
const pathOf = name => rewritten(name.toLowerCase(), spellings.path);
const stemOf = name => rewritten(pathOf(name), spellings.stem);

// Each takes an operator's names and a search. The first that holds gives the rank.
const EXACT = [
  (names, search) => names.op === search.text,
  (names, search) => names.stem === search.stem && hasPath(names, search),
  hasPath,
  (names, search) => names.stem === search.stem,
  (names, search) => names.stems.includes(search.stem),
];
const PARTIAL = [
  (names, search) => search.stem && names.stem.startsWith(search.stem),
  (names, search) => search.stem && names.stem.includes(search.stem),
  (names, search) => search.stem && names.stems.some(stem => stem.includes(search.stem)),
  (names, search) => search.words.every(word => names.words.includes(word)),
];
const TESTS = [...EXACT, ...PARTIAL];

function hasPath(names, search) {
  return names.paths.some(path => path === search.path || path.endsWith(`.${search.path}`));
}

function namesOf(row) {
  const link = row.querySelector("a"), op = link.textContent.toLowerCase();
  const paths = row.dataset.apis.toLowerCase().match(/\S+/g) ?? [];
  const words = [op, link.title.toLowerCase(), ...paths].join(" ");
  return { op, stem: stemOf(op), paths, stems: paths.map(stemOf), words };
}

function searchFor(query) {
  // The id of a case or a finding begins with its operator.
  const text = query.trim().toLowerCase().replace(/^(\w+)\/.*/, "$1"), words = text.match(/\S+/g);
  return words && { text, words, path: pathOf(text), stem: stemOf(words.join("")) };
}

// -1 if it does not match.
const rankOf = (names, search) => TESTS.findIndex(test => test(names, search));

// The one that Enter opens, of matches that are sorted by rank: the only one, or the only best exact one.
function soleOrExact([first, second]) {
  return !second || (first.rank < EXACT.length && first.rank < second.rank) ? first : undefined;
}
