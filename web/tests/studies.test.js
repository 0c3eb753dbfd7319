// A parameter's curve, and the forecast as a report.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { onBothHosts } from "./harness.js";

onBothHosts("studies", (test) => {
  test("a number shows its curve until the rules change", async (visitor) => {
    await visitor.open("#v=1&set=tenpin");
    await visitor.press("House rules");
    await visitor.click("#rule-frames button");
    await visitor.page.locator(".curve svg").waitFor();
    assert.equal(await visitor.page.locator(".curve circle").count(), 9);
    assert.match(await visitor.text(".curve p"), /is lowest, 30, with frames.count=2/);
    await visitor.flip("No tap");
    assert.equal(await visitor.page.locator(".curve").count(), 0);
  });

  test("the forecast is downloaded as a report", async (visitor) => {
    await visitor.open("#v=1&set=tenpin&with=no-tap");
    await visitor.press("House rules");
    const report = readFileSync(await visitor.download("Save as a report"), "utf8");
    assert.match(report, /the expected score rises from 150.00/);
    assert.match(report, /<pre>houserules compare tenpin --with no-tap<\/pre>/);
  });
});
