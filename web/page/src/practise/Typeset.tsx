import { Marked, type TokenizerAndRendererExtension } from "marked";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import temml from "temml";
import "temml/dist/Temml-Local.css";

/** LaTeX between dollar signs becomes MathML, which browsers set themselves. */
function formulas(level: "block" | "inline", pattern: RegExp): TokenizerAndRendererExtension {
  const displayMode = level === "block";
  return {
    name: `${level}-formula`,
    level,
    start: (source) => (displayMode ? undefined : source.indexOf("$")),
    tokenizer(source) {
      const [raw, latex] = pattern.exec(source) ?? [];
      return raw ? { type: `${level}-formula`, raw, latex } : undefined;
    },
    renderer({ latex }) {
      const math = temml.renderToString(latex as string, { displayMode, throwOnError: true });
      return displayMode ? scrolling(math) : math;
    },
  };
}

/** What is wider than a phone scrolls by itself, and a keyboard must be able to reach it. */
function scrolling(html: string): string {
  return `<div class="scrolling" tabindex="0">${html}</div>`;
}

const marked = new Marked({
  extensions: [formulas("block", /^\$\$([^$]+)\$\$/), formulas("inline", /^\$([^$]+)\$/)],
  // The page's own name is its first heading.
  walkTokens(token) {
    if (token.type === "heading") token.depth++;
  },
  hooks: { postprocess: (html) => html.replace(/<(table|pre)>.*?<\/\1>/gs, scrolling) },
});

/** One of the solver's lessons. No text in it comes from a user. */
export function Typeset({ markdown }: { markdown: string }): VNode {
  const html = useMemo(() => marked.parse(markdown, { async: false }), [markdown]);
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}
