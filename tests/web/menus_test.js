// Clicks and taps every row of the main menu, a run's results and a route, and of every menu that they
// lead to. It finds the pages and their rows for itself, so a new page needs no change here.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { dash, laneFrom, middleOf, phone, useMockLand, visit } = require("./browser.js");
const { Hand, labelIn } = require("./hand.js");

/** These rightly change nothing for a new player with an undamaged car. */
const idleRows = /^repairs:|: (Back to the defaults|Voice|Language|Driver)$/;

class MenuWalk extends Hand {
  constructor(player, byTouch) {
    super(player, byTouch);
    /** These are the rows that have been used, and those of them that changed nothing. */
    this.used = new Set();
    this.inert = [];
    this.events = 0;
    for (const kind of ["download", "filechooser"]) this.page.on(kind, () => ++this.events);
  }

  /** Makes one move towards the main menu. Where Back leads nowhere, the last row is the way out. */
  async leave(game, hasTriedBack) {
    if (game.boxes && game.boxes.back && !hasTriedBack) return this.hit(middleOf(game.boxes.back));
    if (game.boxes) return this.hit(labelIn(await this.reveal(game.items.length - 1)));
    const button = this.page.locator("[data-action=pause]:visible, [data-key=Escape]:visible");
    if (this.byTouch && (await button.count()) > 0) return this.hit(middleOf(await button.boundingBox()));
    await this.page.keyboard.press("Escape");
    return this.settled();
  }

  /** `route` lists the pages from the main menu on, each with the row or the function that opens the next. */
  async goTo(route) {
    const visited = [];
    let game = await this.settled();
    const placeOf = () => route.findLastIndex(({ id }) => id === game.page);
    while (placeOf() < 0) {
      assert.ok(visited.length < 30, `there is no way out: ${visited}`);
      const hasTriedBack = visited.includes(game.page) || (game.items.length === 2 && visited.length > 2);
      visited.push(game.page);
      game = await this.leave(game, hasTriedBack);
    }
    for (const { label, open } of route.slice(placeOf(), -1)) {
      if (open) await open();
      else if (game.items.includes(label)) await this.hit(labelIn(await this.reveal(game.items.indexOf(label))));
      else return undefined;
      game = await this.settled();
      if (game.page === "driving") game = await this.leave(game);
    }
    return game.page === route.at(-1).id ? game : undefined;
  }

  async use(game, index) {
    const name = `${game.page}: ${game.items[index]}`;
    // Otherwise the name would be full before its last letters were tried.
    if (game.page === "text") await this.page.fill("#entry input", "Al").then(() => this.player.nextFrame());
    const box = await this.reveal(index);
    assert.ok(!this.byTouch || box.height >= 44, `${name} is ${box.height} px high`);
    const stateOf = ({ page, title, items, values, notices }) =>
      JSON.stringify([page, title, items, values, notices, this.events]);
    const before = stateOf(await this.player.sees());
    const adjusts = game.actions[index] === "adjust";
    const { x, y } = labelIn(box);
    let after = await this.hit({ x: adjusts ? box.x + box.width * 0.97 : x, y });
    let acted = stateOf(after) !== before;
    if (after.page === game.page && after.items.join() === game.items.join() && game.page !== "text")
      assert.equal(after.focus, index, `${name} was missed`);
    if (adjusts && after.page === game.page) {
      const changed = stateOf(after);
      after = await this.hit({ x: box.x + box.width * 0.5, y });
      acted = acted || stateOf(after) !== changed;
    }
    if (!acted && game.actions[index] !== "" && !idleRows.test(name)) this.inert.push(name);
    return after;
  }

  async walk(route) {
    const { id } = route.at(-1);
    const first = await this.goTo(route);
    assert.ok(first, `${id} does not open`);
    for (const label of first.items) {
      if (this.used.has(`${id}: ${label}`)) continue;
      const game = await this.goTo(route);
      // An earlier row may have taken this one away.
      if (!game || !game.items.includes(label)) continue;
      this.used.add(`${id}: ${label}`);
      let after = await this.use(game, game.items.indexOf(label));
      if (after.page === "driving") after = await this.leave(after);
      if (after.boxes && route.every((step) => step.id !== after.page))
        await this.walk([...route.slice(0, -1), { id, label }, { id: after.page }]);
    }
  }
}

const screens = { clicked: { viewport: { width: 1024, height: 576 } }, tapped: phone };
for (const [verb, screen] of Object.entries(screens)) {
  test(`every row of every menu can be ${verb}`, async (running) => {
    const expects = /Failed to load resource|WebSocket/;
    const player = await visit(running, "", { ...screen, prepare: useMockLand, expects });
    await player.drop("kept.hairpin", fs.readFileSync("tests/golden/replay-3-rules-2.hairpin"));
    await player.until("game.page === 'viewer'");
    await player.press("Escape");
    await player.drop("dash.toml", dash.replace("250", "100"));
    await player.until("game.values?.[0] === 'Dash'");
    const menus = new MenuWalk(player, screen === phone);
    async function finishRun() {
      await player.page.goto(new URL("?stage=my:dash.toml", player.page.url()).href);
      await player.until("game.page === 'driving'");
      await player.page.keyboard.down("ArrowUp");
      await player.until("game.cars?.[0].finished");
      await player.page.keyboard.up("ArrowUp");
      await player.until("game.page === 'results'");
    }
    async function openRoute() {
      await player.drop("lane.geojson", laneFrom(30.01, 10.01));
      await player.until("game.page === 'route' || game.page === 'route-consent'");
      if ((await player.sees()).page === "route-consent") await player.choose("No");
    }
    await menus.walk([{ id: "main" }]);
    await menus.walk([{ id: "main", open: finishRun }, { id: "results" }]);
    await menus.walk([{ id: "main", open: openRoute }, { id: "route" }]);

    const pages = new Set([...menus.used].map((row) => row.split(":")[0]));
    running.diagnostic(`${menus.used.size} rows of ${pages.size} pages: ${[...pages].join(" ")}`);
    running.diagnostic(`These changed nothing: ${menus.inert.join("; ")}`);
    for (const id of ["pause", "service", "text", "video", "replay", "file", "disc"]) assert.ok(pages.has(id), id);
    // Which other rows have nothing to change depends on what was chosen before them.
    assert.ok(menus.inert.length < menus.used.size / 50);
  });
}
