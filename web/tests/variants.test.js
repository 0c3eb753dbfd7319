// Chess variants with large boards, promoted forms and gates, and those of a variants.ini.

import assert from "node:assert/strict";
import { PAIR, SMALL_PHONE, onBothHosts } from "./harness.js";

const MINE =
  "[plain:chess]\n\n# Camels for knights.\n[camels:chess]\ncustomPiece1 = n:C:camel\n\n" +
  "[lacking:chess]\ncastlingWins = q\n";

onBothHosts("chess variants", (test) => {
  test(
    "a shogi piece is promoted by choice, on a small phone",
    async (visitor) => {
      await visitor.open("#v=1&set=shogi");
      await visitor.newGame({ players: PAIR, seed: 1 });
      await visitor.touch("c3 c4 a7 a6 b2 g7");
      assert.equal(await visitor.page.locator(".promotions button").count(), 2);
      await visitor.press("Promoted bishop");
      const piece = visitor.page.locator("#square-g7 .piece");
      assert.equal(await piece.getAttribute("data-glyph"), "+B");
    },
    { ...SMALL_PHONE, onlyOn: "exported" },
  );

  test("a variant is picked from a variants.ini, and played", async (visitor) => {
    await visitor.open();
    await visitor.openFile({ name: "mine.ini", mimeType: "text/plain", buffer: Buffer.from(MINE) });
    await visitor.page.locator("#file-games button").first().waitFor();
    assert.match(await visitor.text("#file-games"), /line 8.*castlingWins/is);
    await visitor.page.locator("#file-games button", { hasText: "Camels for knights" }).click();
    await visitor.titled("camels");
    await visitor.newGame({ players: PAIR, seed: 1 });
    await visitor.touch("b1 c4");
    assert.match(
      (await visitor.page.getAttribute("#square-c4", "aria-label")) ?? "",
      /white camel/,
    );
  });
});
