import { all, testReadings } from "./table.js";

testReadings("code", [
  ...all(
    "A:code",
    "~~~\nFixes @A\n~~~",
    "````\n```\nFixes @A\n```\n````",
    "- step\n  ```\n  Fixes @A\n  ```",
    "```OpenTester: @A",
    "~~~a|b\n-|-\n\nFixes @A",
    "\tFixes @A",
    "<PRE lang=x>\n\nFixes @A\n\n</PRE>",
    "<code>Fixes @A</code>",
    "OpenTester:\n<code>\n@A\n</code>",
    "a <code>b\n\nFixes @A",
    "<kbd>Fixes @A</kbd>",
    "`Fixes @A` is the form.",
    "`OpenTester:` @A",
    "`a.\nFixes @A`",
    "$$\nFixes @A\n$$",
    "$\\phantom{a. Fixes @A}$",
    "<div>\n```\nFixes @A\n```\n</div>",
    "```\n<!-- @A -->\n```",
  ),
  ...all(
    "A",
    "- [x] `` Fixes @A ``",
    "Done.\n`Fixes @A`\nTested.",
    "It cost $5. Fixes @A. Now $10.",
    "Reads $HOME\nFixes @A\nMatches a$",
    "<code>a</code>\n\nFixes @A",
    "```\n<!--\n```\nFixes @A",
  ),
  ["Follow-up to `@A`", "A:mention"],
]);

testReadings("elements that GitHub drops or shows as source", [
  ...["script", "style", "textarea", "noscript", "template", "svg", "video", "select"].map(
    (tag) => [`<${tag}>\n\nFixes @B\n\n</${tag}>\n\nFixes @A`, "A B:code"],
  ),
  ["<span hidden><span></span>Fixes @A</span>", "A:code"],
  ...all("A", "Drops the <script> tag.\n\nFixes @A", "<svg/>\n\nFixes @A"),
]);

testReadings("quotes", [
  ...all(
    "A:quoted",
    "> [!NOTE]\n> Fixes @A",
    "- > - Fixes @A",
    "> </blockquote>\n>\n> Fixes @A",
    "<BlockQuote cite=x>\n\nFixes @A",
    "<blockquote><blockquote></blockquote>Fixes @A</blockquote>",
    "<q>Fixes @A</q>",
    "> [a]: b\nFixes @A",
  ),
  ...all("A", "> a\n\nFixes @A", "> # a\nFixes @A", "</blockquote>\n\nFixes @A"),
]);

testReadings("collapsed sections", [
  ...all(
    "A:collapsed",
    "<DETAILS open>\n\nFixes @A",
    "<details/>\n\nFixes @A",
    "<details\n  title='>'>Fixes @A",
    "<details><summary>Fixes @A</summary></details>",
    "Wraps logs in <details> now.\n\nFixes @A",
    "</details><details>\n\nFixes @A",
    "<details>\n\n`</details>`\n\nFixes @A",
    "<details><!-- </details> -->\n\nFixes @A",
    '<details><a title="</details>">\n\nFixes @A',
    "<details>\n\na|b\n-|-\nx|</details>\n\nFixes @A",
    "<details>\n\n[^1]: </details>\n\nFixes @A",
    "<b><details></b>Fixes @A",
    "<![CDATA[><details>]]>Fixes @A",
    "<td><details></td>Fixes @A",
    "<details>\n\n> ```\n> Fixes @A",
  ),
  ...all(
    "A",
    "- Wraps logs in <details>\n\nFixes @A",
    "<div><details></div>\n\nFixes @A",
    "\\<details>\n\nFixes @A",
    "<details-menu>\n\nFixes @A",
    "<details></details>\n**OpenTester:** `@A`",
  ),
]);

testReadings("strikethrough", [
  ...all(
    "A:struck",
    "~Fixes @A~",
    "Fixes ~~`@A`~~",
    "~~Old.\nFixes @A\nOld.~~",
    "<del>\n\nFixes @A\n\n</del>",
    "<del>\n\na</del>\n\nFixes @A",
    "a <s>b\n\nFixes @A",
    "<STRIKE>Fixes @A</STRIKE>",
    "~~a </del>. Fixes @A~~",
  ),
  ...all("A B:struck", "OpenTester: ~~@B~~ @A", "~~Fixes @B~~ Fixes @A"),
  ...all("A", "Takes ~5 s.\nFixes @A\nIn ~/app.", "~~a\n\nFixes @A\n\nb~~"),
  ["~~Fixes~~ @A", "A:mention"],
]);

testReadings("tasks", [
  ...all(
    "A:unchecked",
    "1. [ ] Fixes @A",
    "- [ ] Later. Fixes @A",
    "- [ ] Later\nFixes @A",
    "- [ ] Later\n\n  Fixes @A",
    "- [ ] Later\n  - [x] Fixes @A",
    "- [ ] Later </li></ul>\n  - Fixes @A",
    '<ul><li><input type="checkbox"> Fixes @A</li></ul>',
  ),
  ...all("A", "- [ ] Later\n- Fixes @A", "- [ ] Later\n\nFixes @A", "- [x] Done\n  - Fixes @A"),
]);

testReadings("footnotes", [
  ...all(
    "A:mention",
    "[^1]: Fixes @A",
    "a\n[^1]: b\nFixes @A",
    "[^1]: b\n\n    Fixes @A",
    "[^1]: @A",
  ),
  ["[^1]: b\n\nFixes @A", "A"],
]);

testReadings("text that is not shown", [
  ...all(
    "",
    "a <!--\nFixes @A\n--> b",
    "a <? b <!--\nFixes @A\n-->",
    "<div><!--\n\nFixes @A",
    "> <!--\n\nFixes @A",
    "<?\nFixes @A\n?>",
    "<![CDATA[\nFixes @A\n]]>",
    '<div title="\n\nFixes @A\n\n">',
    "![a.\nFixes @A](i.png)",
    "[a](b '\nFixes @A\n')",
    "[a]: b '\nFixes @A\n'",
    "a|b\n-|-\n1|2|Fixes @A",
    "<!-- a|b\n-|-\n\nFixes @A\n-->",
  ),
  ["<!-->\n\nFixes @A", "A"],
  ["Fixes <!-- @B --> @A", "A"],
]);

testReadings(
  "markup inside an ID",
  all(
    "A",
    "Fixes 7d1c9e52\\-3b0a\\-4f6e\\-9a41\\-c2e85b70d113",
    "Fixes &#55;d1c9e52&#45;3b0a&#x2D;4f6e-9a41-c2e85b70d113",
    "Fixes **7d1c9e52**-3b<!-- -->0a-<wbr>4f6e-\u200B9a41-c2e85b70d113",
    "OpenTester&#58;&nbsp;@A",
  ),
);

testReadings(
  "a quote whose > ends an unclosed tag",
  all(
    "A:quoted",
    "<![CDATA[\n\n> Fixes @A",
    "<?\n\n> Fixes @A",
    "<!X\n> Fixes @A",
    "<div\n> Fixes @A",
  ),
);
