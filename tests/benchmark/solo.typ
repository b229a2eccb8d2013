// printkit's solo sheet in Typst, set from races that were rolled in advance.
#let data = json("races.json")
#let accent = rgb("#c2410c")
#set page(paper: "a4", margin: (x: 10mm, y: 19mm))
#set text(font: "IBM Plex Sans", size: 8pt, hyphenate: false, kerning: false, ligatures: false)
#set par(linebreaks: "simple", leading: 4pt, spacing: 5pt)
#set block(spacing: 6pt)
#let display(size, body, fill: black) = text(font: "Exo 2", weight: 800, style: "italic", size: size, fill: fill, body)
#let small(body) = text(size: 7pt, body)
#let tag(body) = text(size: 7pt, weight: "bold", fill: luma(85), upper(body))
#let panel(body) = rect(width: 100%, height: 42pt, radius: 5pt, stroke: 0.75pt, body)
#let blank(name) = block(width: 100%, height: 17pt, stroke: (bottom: 0.5pt), inset: 2pt, align(bottom, tag(name)))
#let rules(columns) = (x, y) => (bottom: 0.5pt + luma(160), left: if x in columns and y > 0 { 0.5pt })

// What is the same on every page is built once, so that Typst can reuse its layout.
#let masthead = block({
  tag[Scrib Doon · Solo race · no dice needed · a printkit extra]
  block(display(24pt, data.course) + h(1fr) + display(24pt, str(data.turns), fill: accent) + tag[ turns])
  block(width: 100%, height: 8pt, {
    for n in range(16) { place(dx: n * 4pt, dy: calc.rem(n, 2) * 4pt, square(size: 4pt, fill: black)) }
    for (y, length, color) in ((0pt, 86%, black), (4pt, 52%, accent), (8pt, 26%, accent)) {
      place(dx: 68pt, dy: y, line(length: length, stroke: color))
    }
  })
})
#let pilot = blank[Pilot] + grid(columns: (1fr, 1fr), gutter: 6pt, blank[Podracer], blank[Paint])
#let doodle = panel(tag[Draw your podracer])
#let heads = data.heads.map(head => small(strong(head)))
#let numbers = range(data.turns).map(n => display(9pt, str(n + 1)))
#let indexes = range(data.turns).map(n => display(7.5pt, str(n + 1), fill: accent))
#let letters = "#HJKMPR".clusters().map(letter => small(strong(letter)))
#let results = grid(
  columns: (auto, 1fr) * 4 + (auto,), gutter: 4pt, align: horizon,
  ..data.results.map(name => (tag(name), rect(width: 100%, height: 17pt, radius: 2.5pt))).flatten(),
  box(square(size: 8pt)) + small[ Beat the rival],
)
#let (turn, flag) = data.rules.map(((name, words)) => block(block(display(10pt, name)) + words))
#let fold = block(small(data.shop)) + line(length: 100%, stroke: (dash: "dashed")) + align(center, tag(data.fold))

#for race in data.races {
  pagebreak(weak: true)
  masthead
  grid(
    columns: (1.5fr, 0.85fr, 1.2fr), gutter: 6pt, pilot, doodle,
    panel[#tag[Rival to beat] \ #display(12pt, race.rival) \ #small(race.chance)],
  )
  table(
    columns: (16pt, 54pt, 54pt, 54pt, 36pt, 36pt, 36pt, 1fr), rows: (21pt, 17pt), inset: 0pt,
    align: center + horizon, stroke: rules((4, 5, 6, 7)),
    ..heads, ..race.codes.enumerate().map(((n, codes)) => (numbers.at(n), ..codes, [], [], [], [])).flatten(),
  )
  results
  grid(
    columns: (1.12fr, 1fr, 1.18fr), gutter: 9pt, turn, flag,
    block(display(10pt)[Story sparks]) + small(race.story.map(((name, words)) => strong(name) + words).join(linebreak())),
  )
  fold
  grid(columns: (1fr,) * 4, gutter: 6pt, ..race.board.enumerate().chunks(5).map(rows => table(
    columns: (13pt,) + (1fr,) * 6, rows: 11.5pt, inset: 0pt, align: center + horizon, stroke: rules(range(1, 7)),
    ..letters, ..rows.map(((n, cells)) => (indexes.at(n), ..cells)).flatten(),
  )))
  block(small(data.credit + h(1fr) + race.note))
}
