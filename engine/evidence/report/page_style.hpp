#pragma once

namespace fh::evidence {

constexpr const char* page_style = R"(
* { box-sizing: border-box }
body { background: #e6d8b4; color: #33261f; font: 17px/1.4 Vollkorn, Georgia, serif; margin: 0;
       font-variant-numeric: lining-nums tabular-nums; overflow-wrap: anywhere }
header { background: #33261f; color: #f2e6c8; border-bottom: 6px solid #7d5433; padding: 1.2rem 0 }
header > h1, header > p, main { max-width: 76rem; margin: .2rem auto; padding: 0 1rem }
h1 { color: #ffd98a; font-size: 2rem }
h2 { display: flex; flex-wrap: wrap; gap: .2rem .8rem; align-items: center; margin: 0 }
h3 { font-size: 1.1rem; margin: 1.3rem 0 .3rem }
p { margin: .3rem 0 }
a { color: #1d4f7a }
.name { min-width: 8rem }
section { background: #fbf5e4; border: 1px solid #b9a578; border-radius: 8px; margin: 1.4rem 0;
          padding: 1.1rem 1.4rem }
.faint, figcaption span, th { color: #6b5a48 }
.mark { font-weight: bold; font-size: .85rem; line-height: 1; color: #fff; white-space: nowrap;
        display: inline-block; padding: .38em .8em .3em; border-radius: 1em; background: #6d6a70 }
.mark.passed { background: #2f6e3c }
.mark.failed { background: #a8322a }
.mark.review { background: #8f6414 }
.failure { background: #f8ddd2; border-left: 5px solid #a8322a; padding: .45rem .8rem; margin: .5rem 0 }
.scroll { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-size: .95rem; overflow-wrap: break-word }
th, td { text-align: left; vertical-align: top; padding: .3rem .9rem .3rem 0 }
td { border-top: 1px solid #e6d8b4 }
.number { text-align: right; white-space: nowrap }
code { font: .82rem/1.4 "DejaVu Sans Mono", ui-monospace, monospace }
.pictures { display: grid; gap: 1rem; margin-top: .8rem;
            grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)) }
.compared { grid-column: 1 / -1; display: grid; gap: 1rem; grid-template-columns: repeat(3, 1fr) }
figure { margin: 0; min-width: 0 }
img { display: block; width: 100%; height: auto; border: 3px solid #7d5433; border-radius: 4px }
figcaption { font-size: .92rem; margin-top: .25rem }
.halves { display: grid; gap: 0 3rem; align-items: start;
          grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)) }
details { border-top: 1px solid #d9c49a; padding: .45rem 0 }
details:first-of-type { margin-top: 1rem }
summary { cursor: pointer; font-weight: bold }
.plot { width: 100%; min-width: 40rem; font-size: 13px; fill: #6b5a48 }
.plot .band { fill: #fffcf2 }
.plot .shaded { fill: #f2e8cd }
.plot .band:hover { fill: #ffe9b0 }
.plot path, .plot polyline { fill: none; pointer-events: none; stroke-linejoin: round }
.plot .rule { stroke: #d9c49a; stroke-width: .7 }
.budget { stroke: #2f6e3c; stroke-dasharray: 6 4; color: #2f6e3c }
.own { stroke: #1d4f7a; stroke-width: 1.6; color: #1d4f7a }
.other { stroke: #d9772f; stroke-width: 1.3; color: #b45a1a }
)";

}  // namespace fh::evidence
