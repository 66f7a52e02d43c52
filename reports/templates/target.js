const [facets, failing] = ["facets", "failing"].map(key => JSON.parse(form.dataset[key]));
const severities = [...form.elements.severity.options].map(option => option.value).filter(Boolean);

filterWith("finding", ({ severity, verdict, ...others }) => {
  const fits = facets.map(facet =>
    (!verdict || (verdict === "failing" ? failing.includes(facet.verdict) : facet.verdict === verdict)) &&
    Object.entries(others).every(([name, value]) => !value || facet[name] === value));
  let shown = 0, all = 0;
  for (const group of document.querySelectorAll(".group")) {
    const before = shown;
    for (const row of group.querySelectorAll("li")) {
      // A row's severity is the highest of the results that the other filters keep.
      const kept = row.dataset.facets.split(",").filter(index => fits[index]).map(index => facets[index]);
      const highest = severities.find(level => kept.some(facet => facet.severity === level)) ?? "";
      const label = row.querySelector(".severity");
      label.className = `severity ${highest}`;
      say(label, highest);
      row.hidden = !kept.length || Boolean(severity && severity !== highest);
      shown += !row.hidden;
      all += 1;
    }
    group.hidden = shown === before;
    say(group.querySelector(".number"), counted(shown - before, "finding"));
  }
  return [shown, all];
});
