// printkit's solo sheet in Typst, set from races that were rolled in advance.
#let data = json("races.json")
#let accent = rgb("#c2410c")
#let thin = 0.55pt
#set document(title: "Scrib Doon solo race: " + data.course)
#set page(paper: "a4", margin: (x: 10.4mm, y: 19mm))
#set text(font: "IBM Plex Sans", size: 9pt, hyphenate: false)
#set par(linebreaks: "simple", leading: 4.7pt, spacing: 4pt)
#set block(spacing: 5pt)
#set table(inset: 0pt, align: center + horizon)

#let display = text.with(font: "Exo 2", weight: 800, style: "italic")
#let bold = text.with(weight: "bold")
#let title(words) = display(10.5pt, words)
#let tag(words) = bold(7pt, fill: luma(57), tracking: 0.06em, upper(words))
#let rich(spans) = spans.map(((words, is-bold)) => if is-bold { bold(words) } else { words }).join()
#let blank(name) = block(width: 100%, height: 17pt, stroke: (bottom: thin), inset: (bottom: 3pt), align(bottom, tag(name)))
#let rules(ruled) = (x, y) => (bottom: thin, left: if x in ruled and y > 0 { thin })
#let sign(action) = box(width: 14pt, height: 13pt, {
  place(center + horizon, polygon.regular(size: 13pt, vertices: action.sides, stroke: 0.9pt))
  place(center + horizon, bold(7pt, action.letter))
})

// What is the same on every page is built once, so that Typst can reuse its layout.
#let masthead = block(width: 100%, height: 57pt, stroke: (bottom: 2pt), {
  place(right + bottom, image("figures/courses/" + data.scene + ".svg", height: 55pt, alt: "The course"))
  tag[Scrib Doon · Solo race]
  block(above: 8pt, below: 8pt, display(23pt, data.course))
  display(12pt, str(data.turns), fill: accent) + tag[ turns ] + text(style: "italic", data.description)
})
#let steps = grid(
  columns: (11pt, 1fr) * 3, column-gutter: (3pt, 8pt) * 2 + (3pt,),
  ..data.steps.enumerate(start: 1).map(((n, step)) => (display(17pt, str(n), fill: accent), rich(step))).flatten(),
)
#let pilot = grid(columns: (1.3fr, 1.4fr, 1fr), gutter: 6pt, blank[Pilot], blank[Podracer], blank[Paint])

// The turns' frame is fixed too, with its heads and numbers. Each race lays its codes over it.
#let (number-width, code-width, head-height, row-height) = (16pt, 45pt, 38pt, 18.6pt)
#let action-head(action) = par(leading: 3pt, (sign(action), bold(action.name), action.reach).join(linebreak()))
#let turns = table(
  columns: (number-width,) + (code-width,) * 3 + (33pt,) * 3 + (1fr,),
  rows: (head-height, row-height),
  stroke: rules((4, 5, 6, 7)),
  table.header(bold[\#], ..data.actions.map(action-head), ..data.heads.map(bold)),
  ..range(data.turns).map(n => (display(9.5pt, str(n + 1)),) + ([],) * 7).flatten(),
)
#let payout = block(rich(data.payout))
#let results = grid(
  columns: (auto, 1fr) * 4, gutter: 4pt, align: horizon,
  ..data.results.map(name => (tag(name), rect(width: 100%, height: 17pt, radius: 2.5pt))).flatten(),
)
#let tick = box(square(size: 8pt, radius: 1pt, stroke: 0.9pt))
#let choices = blank(data.choices.first()) + block(above: 2pt, text(7pt, data.choices.last()))

#let helmet(layers) = block(width: 48pt, height: 48pt, for layer in layers {
  place(image("figures/helmets/" + layer + ".svg", width: 48pt, alt: "Part of a helmet"))
})
#let people(head, ..names, deed) = (bold(head), ..names.pos(), emph(deed)).join(linebreak())
#let rival-label = tag[Rival to beat]
#let places = block(block(below: 8pt, data.stakes) + block(title[Story sparks]) + emph(list(..data.places)))
#let doodle = rect(width: 100%, height: 90pt, radius: 5pt, stroke: 0.9pt, tag(data.doodle))
#let shop = block(title[Shop after the race] + table(
  columns: (auto, 1fr), inset: (x: 2pt, y: 3.5pt), align: (right + horizon, left + horizon), stroke: rules(()),
  table.header(bold(7pt)[Credits], bold(7pt)[Item and effect]),
  ..data.shop.map(((price, offer)) => (display(9.5pt, price), rich(offer))).flatten(),
) + data.onward)

#let fold = block(above: 8pt, line(length: 100%, stroke: (dash: "dashed")) + align(center, tag(data.fold)))
#let letters = table.header(.."#HJKMPR".clusters().map(bold.with(7pt)))
#let indexes = range(data.turns).map(n => display(8pt, str(n + 1), fill: accent))
#let board-rules = rules(range(1, 7))

#for race in data.races {
  pagebreak(weak: true)
  masthead
  steps
  grid(
    columns: (1fr, 166pt), gutter: 12pt,
    {
      pilot
      block({
        turns
        place(top + left, dx: number-width, dy: head-height, bold(grid(
          columns: (code-width,) * 3, rows: row-height, align: center + horizon, ..race.codes.flatten(),
        )))
      })
      payout
      results
      grid(columns: (96pt, 1fr), align: horizon, tick + text(7.5pt, " Beat the rival’s " + race.score), choices)
    },
    {
      grid(
        columns: 2, gutter: 5pt, align: horizon, helmet(race.helmet),
        (rival-label, title(race.rival), display(25pt, race.score, fill: accent)).join(linebreak()),
      )
      places
      block(above: 8pt, below: 8pt, race.events.map(rich).join(linebreak()))
      grid(columns: (1fr, 1fr), ..race.camps.map(camp => people(..camp)))
      doodle
      shop
    },
  )
  fold
  grid(columns: (1fr,) * 4, gutter: 6pt, ..race.board.enumerate().chunks(5).map(rows => table(
    columns: (14pt,) + (1fr,) * 6, rows: 12pt, stroke: board-rules,
    letters, ..rows.map(((n, cells)) => (indexes.at(n), ..cells)).flatten(),
  )))
  block(text(7pt, data.credit + h(1fr) + bold(race.note)))
}
