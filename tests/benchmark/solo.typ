// printkit's solo sheet in Typst, set from races that were rolled in advance.
#let data = json("races.json")
#let accent = rgb("#c2410c")
#let thin = 0.55pt
#set document(title: "Scrib Doon solo race: " + data.course)
#set page(paper: "a4", margin: (x: 10.4mm, y: 19mm))
#set text(font: "IBM Plex Sans", size: 7pt, hyphenate: false)
#set par(linebreaks: "simple", leading: 3.8pt, spacing: 4pt)
#set block(spacing: 5pt)
#set list(indent: 0pt)
#set table(inset: 0pt, align: center + horizon)

#let display = text.with(font: "Exo 2", weight: 800, style: "italic")
#let bold = text.with(weight: "bold")
#let title(words) = display(10pt, words)
#let tag(words) = bold(fill: luma(57), tracking: 0.06em, upper(words))
#let rich(spans) = spans.map(((words, is-bold)) => if is-bold { bold(words) } else { words }).join()
#let blank(name) = block(width: 100%, height: 17pt, stroke: (bottom: thin), inset: (bottom: 3pt), align(bottom, tag(name)))
#let rules(ruled) = (x, y) => (bottom: thin, left: if x in ruled and y > 0 { thin })
#let shape(sides, width, height) = {
  let corners = (
    "4": ((0, 0), (1, 0), (1, 1), (0, 1)),
    "5": ((0.5, 0), (1, 0.38), (0.81, 1), (0.19, 1), (0, 0.38)),
    "6": ((0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1), (0, 0.5)),
  )
  polygon(stroke: thin, ..corners.at(str(sides)).map(((x, y)) => (x * width, y * height)))
}

// What is the same on every page is built once, so that Typst can reuse its layout.
#let masthead = block(width: 100%, height: 57pt, stroke: (bottom: 2pt), {
  place(right + bottom, image("figures/courses/" + data.scene + ".svg", height: 55pt, alt: "The course"))
  tag[Scrib Doon · Solo race · a printkit extra]
  block(above: 8pt, below: 8pt, display(23pt, data.course))
  display(12pt, str(data.turns), fill: accent) + tag[ turns ] + text(8pt, style: "italic", data.description)
})
#let pilot = grid(columns: (1.3fr, 1.4fr, 1fr), gutter: 6pt, blank[Pilot], blank[Podracer], blank[Paint])

// The turns' frame is fixed too, with its numbers and shapes. Each race lays its codes over it.
#let (number-width, code-width, head-height, row-height) = (16pt, 42pt, 42pt, 18.6pt)
#let action-head(action) = {
  block(below: 3pt, shape(action.sides, 11pt, 11pt) + place(center + horizon, bold(action.letter)))
  par(leading: 3pt, bold(action.lines.join("\n")))
}
#let outlines = data.actions.map(action => shape(action.sides, 24pt, 14pt))
#let turns = table(
  columns: (number-width,) + (code-width,) * 3 + (34pt,) * 3 + (1fr,),
  rows: (head-height, row-height),
  stroke: rules((4, 5, 6, 7)),
  table.header(bold[\#], ..data.actions.map(action-head), ..data.heads.map(bold)),
  ..range(data.turns).map(n => (display(9pt, str(n + 1)), ..outlines, [], [], [], [])).flatten(),
)
#let choices = blank(data.choices)
#let tick = box(square(size: 8pt, radius: 1pt, stroke: 0.9pt))
#let results = grid(
  columns: (auto, 1fr) * 4, gutter: 4pt, align: horizon,
  ..data.results.map(name => (tag(name), rect(width: 100%, height: 17pt, radius: 2.5pt))).flatten(),
)

#let helmet(layers) = block(width: 48pt, height: 48pt, for layer in layers {
  place(image("figures/helmets/" + layer + ".svg", width: 48pt, alt: "Part of a helmet"))
})
#let prompts(head, lines) = block(bold(head) + list(..lines))
#let people(head, names, deed) = (bold(head), ..names, text(style: "italic", deed)).join(linebreak())
#let rival-label = tag[Rival to beat]
#let sparks-head = block(title[Story sparks] + h(1fr) + tag[by printkit])
#let doodle = rect(width: 100%, height: 84pt, radius: 5pt, stroke: 0.9pt, tag(data.doodle))
#let shop = block(title[Shop] + table(
  columns: (auto, 1fr), inset: (x: 2pt, y: 3pt), align: (right + horizon, left + horizon), stroke: rules(()),
  table.header(bold[Price], bold[Item and effect]),
  ..data.shop.map(((price, offer)) => (display(7.5pt, price, fill: accent), rich(offer))).flatten(),
))

#let ((turn-head, need, ..steps), ..other-rules) = data.rules
#let how-to-play = grid(
  columns: (1.55fr, 1.25fr, 0.95fr), gutter: 10pt,
  title(rich(turn-head)) + h(6pt) + rich(need) + enum(..steps.map(rich)),
  ..other-rules.map(((head, words)) => block(title(rich(head))) + rich(words)),
)
#let fold = block(above: 8pt, line(length: 100%, stroke: (dash: "dashed")) + align(center, tag(data.fold)))
#let letters = table.header(.."#HJKMPR".clusters().map(bold))
#let indexes = range(data.turns).map(n => display(7.5pt, str(n + 1), fill: accent))
#let board-rules = rules(range(1, 7))

#for race in data.races {
  let sparks = race.sparks
  pagebreak(weak: true)
  masthead
  grid(
    columns: (1fr, 152pt), gutter: 11pt,
    {
      pilot
      block({
        turns
        place(top + left, dx: number-width, dy: head-height, bold(grid(
          columns: (code-width,) * 3, rows: row-height, align: center + horizon, ..race.codes.flatten(),
        )))
      })
      grid(columns: (1fr, 84pt), gutter: 6pt, align: bottom, choices, tick + " Beat the rival’s " + race.score)
      results
    },
    {
      grid(
        columns: 2, gutter: 5pt, align: horizon, helmet(race.helmet),
        (rival-label, title(race.rival), display(23pt, race.score, fill: accent)).join(linebreak()),
      )
      block(below: 9pt, bold("A tie loses. ") + race.chance)
      sparks-head
      prompts("On this course", sparks.places)
      prompts("A gain", sparks.gains)
      prompts("A loss", sparks.losses)
      grid(
        columns: (1fr, 1fr),
        ..sparks.camps.map(camp => people(..camp)),
      )
      doodle
      shop
    },
  )
  how-to-play
  fold
  text(7.5pt, grid(columns: (1fr,) * 4, gutter: 6pt, ..race.board.enumerate().chunks(5).map(rows => table(
    columns: (16pt,) + (1fr,) * 6, rows: 11.5pt, stroke: board-rules,
    letters, ..rows.map(((n, cells)) => (indexes.at(n), ..cells)).flatten(),
  ))))
  block(data.credit + h(1fr) + bold(race.note))
}
