// The layout of the PDF report, in Typst. export/report/pdf.py passes in the blocks as JSON.
#let report = json(bytes(sys.inputs.report))

#let (ink, soft, rule, faint) = ("#1d2530", "#4d5866", "#aab3bf", "#eceff3").map(rgb)
#let side-margin = 2cm
// Typst looks among all the installed fonts for a character that these lack.
#let chinese = ("Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei", "PingFang SC")

// One line, without the control characters that no font can draw.
#let plain(words, most: none) = {
  let letters = words.replace(regex("\p{Cc}+"), " ").clusters()
  if most != none and letters.len() > most { letters = letters.slice(0, most) + ("…",) }
  letters.sum(default: "")
}

// Typst never breaks inside a word, but it does between boxes. A long word goes in pieces that
// keep the numbers of a sum whole. Chinese and its punctuation need no help.
#let piece = regex("\(?[\d.]{1,24}\W?|\w{1,12}\W?|.")
#let breakable(words, longest: 40) = {
  show regex("[^\s\p{Han}\x{3000}-\x{303f}\x{ff00}-\x{ffef}]{" + str(longest) + ",}"): word => {
    for found in word.text.matches(piece) { box(found.text) }
  }
  words
}

#set document(title: plain(report.title), author: plain(report.author))
#set text(font: ("DejaVu Sans", ..chinese), size: 9pt, fill: ink, ligatures: false)
#set text(top-edge: 0.8em, bottom-edge: -0.2em, cjk-latin-spacing: none)
#set par(leading: 0.4em, spacing: 0.75em)
#set page(
  paper: "a4",
  margin: (x: side-margin, top: 1.9cm, bottom: 2.2cm),
  footer: context {
    set text(7.5pt, soft)
    plain(report.title, most: 56)
    h(1fr)
    counter(page).display("1 / 1", both: true)
  },
)

#show title: set text(18pt)
#show title: set block(below: 10pt)
#show heading.where(level: 1): set text(12.5pt)
#show heading.where(level: 1): set block(
  width: 100%, above: 22pt, below: 9pt, inset: (bottom: 4pt), stroke: (bottom: 0.6pt + rule),
)
#show heading.where(level: 2): set text(9.5pt)
#show heading.where(level: 2): set block(above: 16pt, below: 7pt)
#show raw: set text(font: ("DejaVu Sans Mono", "DejaVu Sans", ..chinese), size: 7.8pt)

// Tables

#let padding = 0.65em
#let swatch-width = 1.2em

#let cell-body(cell) = {
  if cell.swatch != none {
    box(width: swatch-width, baseline: 0.05em, circle(radius: 0.375em, fill: rgb(cell.swatch)))
  }
  plain(cell.text, most: 1500)
}

// Wide enough for the cells, up to a limit. A long name wraps rather than widen its column.
#let column-width(column, size) = {
  let width(lines) = measure(text(size, lines.join(linebreak()))).width
  let name = plain(column.name, most: 300)
  let whole = width((strong(name),))
  let word = width(name.split(regex("\s|\p{Han}")).map(strong))
  let header = if whole < 6 * size { whole } else { calc.min(0.62 * whole, 9 * size) }
  let widest = calc.max(width(column.cells.map(cell-body)), word, header)
  calc.min(widest, 29 * size) + 2 * padding.em * size + 0.1pt
}

#let table-part(columns, size) = {
  set text(size)
  let rows = columns.first().cells.len()
  let long = rows > 14
  // Empty cells in a column of no width tie the first three rows together, and the last three.
  let tie(y) = table.cell(x: columns.len(), y: y, rowspan: 3, breakable: false, inset: 0pt)[]
  let placed(cell, x, y) = table.cell(
    x: x,
    y: y + 1,
    fill: if cell.fill != none { rgb(cell.fill) },
    breakable: false,
    if cell.text.len() < 30 { cell-body(cell) } else { breakable(cell-body(cell), longest: 30) },
  )
  block(above: 6pt, below: 8pt, breakable: long, table(
    columns: columns.map(column => column.width) + if long { (0pt,) },
    align: columns.map(column => if column.right { right } else { left }),
    inset: (x: padding, y: 0.38em),
    stroke: (_, y) => (bottom: if y == 0 { 0.7pt + ink } else { 0.6pt + faint }),
    table.header(..columns.map(column => {
      table.cell(align(bottom, strong(breakable(plain(column.name, most: 300), longest: 30))))
    })),
    ..for (x, column) in columns.enumerate() {
      column.cells.enumerate().map(((y, cell)) => placed(cell, x, y))
    },
    ..if long { (tie(1), tie(rows - 2)) },
  ))
}

// A table too wide even in small type goes in parts, each led by the first `keys` columns.
#let data-table(columns, keys) = context {
  let room = page.width - 2 * side-margin
  let ems = columns.map(column => column-width(column, 8pt) / 8pt)
  let size = (8pt, 7.4pt, 6.8pt, none).find(size => size == none or ems.sum() * size <= room)
  if size == none { size = 7.4pt }
  let sized = columns.zip(ems).map(((column, ems)) => column + (width: ems * size))
  let parts = (sized.slice(0, keys),)
  for column in sized.slice(keys) {
    let width = parts.last().map(each => each.width).sum() + column.width
    if width > room and parts.last().len() > keys { parts.push(sized.slice(0, keys)) }
    parts.last().push(column)
  }
  for part in parts { table-part(part, size) }
}

// The blocks

#for item in report.blocks {
  if item.kind == "heading" {
    let words = breakable(plain(item.text, most: 200), longest: 24)
    if item.level == 1 { title(words) } else { heading(level: item.level - 1, words) }
  } else if item.kind == "paragraph" {
    set text(8.5pt, soft) if item.aside
    par(breakable(plain(item.text)))
  } else if item.kind == "caption" {
    block(above: 12pt, below: if item.leads { 4pt } else { 14pt }, sticky: item.leads, {
      text(8.5pt)[*#item.label*#h(0.6em)#breakable(plain(item.text))]
    })
  } else if item.kind == "page" {
    pagebreak()
  } else if item.kind == "code" {
    let short = item.text.split("\n").len() < 30
    block(width: 100%, inset: 8pt, radius: 2pt, fill: faint, breakable: not short, {
      breakable(raw(item.text, block: true), longest: 96)
    })
  } else if item.kind == "facts" {
    block(above: 10pt, below: 12pt, breakable: false, grid(
      columns: (4.2cm, 1fr),
      row-gutter: 0.6em,
      ..for (name, value) in item.pairs { (text(soft, name), breakable(plain(value))) },
    ))
  } else if item.kind == "pictures" {
    block(above: 10pt, below: 4pt, breakable: false, sticky: true, grid(
      columns: item.row.map(picture => picture.share * 100%),
      ..item.row.map(picture => image(bytes(picture.svg), width: 100%, alt: picture.alt)),
    ))
  } else if item.kind == "table" {
    data-table(item.columns, item.keys)
  }
}
