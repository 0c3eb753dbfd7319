// Watches the page's markup all through a test. A validator sees only what is there when it looks,
// and so misses what is shown for a moment, such as "Solving…".

/** Runs in the page. It logs an error whenever a block is put where only text may go. */
export function watchNesting() {
  const forText = "p, span, b, small, label, button, pre, h1, h2, h3, h4";
  const blocks =
    "p, div, ul, ol, dl, table, figure, section, article, details, pre, h1, h2, h3, h4";
  new MutationObserver(() => {
    const block = document.querySelector(`:is(${forText}) :is(${blocks})`);
    if (block) console.error(`a block within text: ${block.parentElement?.outerHTML}`);
  }).observe(document, { childList: true, subtree: true });
}
