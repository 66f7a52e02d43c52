const [kinds, marks, columns, verdicts] = ["kinds", "marks", "columns", "verdicts"].map(key => JSON.parse(form.dataset[key]));
const families = [...document.querySelectorAll(".family")].map(section => ({
  section,
  entries: [...section.querySelectorAll("tbody tr")].map(row => ({ row, family: section.dataset.family, painted: "////" })),
}));
const entries = families.flatMap(family => family.entries);
const matchesSection = document.getElementById("matches");
let matches = [];

function standing(cell, wanted) {
  const counts = new Map();
  const tallies = JSON.parse(`[${cell.getAttribute("data-tallies")}]`);
  for (let place = 0; place < tallies.length; place += 2) {
    const verdict = wanted[tallies[place]];
    if (verdict) counts.set(verdict, (counts.get(verdict) ?? 0) + tallies[place + 1]);
  }
  return {
    counts,
    verdict: verdicts.gravest.find(verdict => counts.has(verdict)) ?? "not-run",
    judged: verdicts.judged.reduce((sum, verdict) => sum + (counts.get(verdict) ?? 0), 0),
    failing: verdicts.failing.some(verdict => counts.has(verdict)),
  };
}

function paint(cell, { counts, verdict, judged }) {
  const badge = cell.firstElementChild, ratio = badge.nextElementSibling;
  if (badge.className !== `badge ${verdict}`) {
    badge.className = `badge ${verdict}`;
    badge.firstChild.textContent = marks[verdict];
    badge.lastChild.textContent = ` ${verdict.replace("-", " ")}`;
  }
  const isPartial = cell.classList.toggle("partial", judged > 0 && counts.get("unsupported") > judged);
  const unsupported = isPartial ? `, ${grouped(counts.get("unsupported"))} unsupported` : "";
  say(ratio, judged ? `${grouped(counts.get(verdict) ?? 0)}/${grouped(judged)}${unsupported}` : "");
}

// A framework is not alone in failing where nobody else was judged.
function failsAlone(framework, standings, compared) {
  const own = standings.filter((_, place) => compared[place] && columns[place].framework === framework);
  const others = standings.filter((_, place) => compared[place] && columns[place].framework !== framework);
  return own.some(each => each.failing) && others.some(each => each.judged) && !others.some(each => each.failing);
}

// The matches of a search leave their families for one table.
function arrange(searching) {
  const wereMoved = matches.length > 0;
  matches = searching ? entries.filter(entry => !entry.row.hidden).sort((a, b) => a.rank - b.rank) : [];
  for (const { section, entries: own } of families) {
    if (wereMoved) section.querySelector("tbody").append(...own.map(entry => entry.row));
    section.hidden = searching || own.every(entry => entry.row.hidden);
  }
  matchesSection.querySelector("tbody").append(...matches.map(entry => entry.row));
  matchesSection.hidden = !matches.length;
}

function apply(chosen) {
  const fits = (name, value) => !chosen[name] || chosen[name] === value;
  const wanted = kinds.map(([dtype, mode, check, verdict]) => fits("dtype", dtype) && fits("mode", mode) && fits("check", check) && verdict);
  const visible = columns.map(column => fits("device", column.device) && fits("target", column.key));
  // The chosen target stands for its framework.
  const chosenFramework = columns.find(column => column.key === chosen.target)?.framework;
  const compared = columns.map((column, place) => column.framework === chosenFramework ? visible[place] : fits("device", column.device));
  const search = searchFor(chosen.q);
  const slice = [chosen.dtype, chosen.mode, chosen.check, chosen.device, chosen.target].join("/");
  const recounted = slice !== "////" || chosen.verdict || chosen.only;
  const hasVerdict = each => chosen.verdict === "failing" ? each.failing : chosen.verdict ? each.counts.has(chosen.verdict) : each.counts.size;
  for (const head of document.querySelectorAll("thead th + th")) head.hidden = !visible[head.cellIndex - 1];
  for (const entry of entries) {
    // Reading thousands of rows is put off until a filter needs them.
    entry.rank = search ? rankOf(entry.names ??= namesOf(entry.row), search) : 0;
    let show = entry.rank >= 0 && fits("family", entry.family);
    if (show && (recounted || entry.painted !== slice)) {
      entry.cells ??= Array.from(entry.row.querySelectorAll("td"));
      const standings = entry.cells.map(cell => standing(cell, wanted));
      if (recounted) show = standings.some((each, place) => visible[place] && hasVerdict(each));
      if (chosen.only) show &&= failsAlone(chosen.only, standings, compared);
      if (show && entry.painted !== slice) {
        entry.cells.forEach((cell, place) => { cell.hidden = !visible[place]; paint(cell, standings[place]); });
        entry.painted = slice;
      }
    }
    entry.row.hidden = !show;
  }
  arrange(Boolean(search));
  return [entries.filter(entry => !entry.row.hidden).length, entries.length];
}

const pageToOpen = () => soleOrExact(matches)?.row.querySelector("a").href;
// The search box of the other pages asks for this. Back must then lead to that page, and not here.
const opening = new URLSearchParams(location.search).has("open");
filterWith("operator", apply);
if (opening && pageToOpen()) location.replace(pageToOpen());
form.addEventListener("submit", () => { if (pageToOpen()) location.assign(pageToOpen()); });
addEventListener("keydown", event => {
  if (event.key === "/" && !event.ctrlKey && !event.metaKey && event.target !== form.elements.q) {
    event.preventDefault();
    form.elements.q.focus();
  }
});
