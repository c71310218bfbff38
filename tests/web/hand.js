// Uses the page with a mouse or a finger, and never with a key.
const assert = require("node:assert/strict");
const { middleOf } = require("./browser.js");

/** The middle of a row may be its left arrow. */
const labelIn = (box) => ({ x: box.x + box.width / 5, y: middleOf(box).y });

class Hand {
  constructor(player, byTouch) {
    Object.assign(this, { player, byTouch, page: player.page });
  }

  async settled() {
    await this.player.nextFrame();
    await this.player.until("game.page !== 'loading'");
    return this.player.seesBoxes();
  }

  async hit({ x, y }) {
    await (this.byTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    return this.settled();
  }

  /** Scrolls by a finger or the wheel until the whole row is in view, and returns its box. */
  async reveal(index) {
    for (let tries = 0; tries < 200; ++tries) {
      const { rows, items } = (await this.player.seesBoxes()).boxes;
      const box = items[index];
      const beyond = Math.max(box.y + box.height - rows.y - rows.height, 0) + Math.min(box.y - rows.y, 0);
      if (Math.abs(beyond) < 1) return box;
      const { x, y } = middleOf(rows);
      if (this.byTouch) {
        const pull = Math.sign(beyond) * Math.min(Math.abs(beyond) + 20, rows.height / 2);
        await this.player.touch("Start", { x, y });
        await this.player.touch("Move", { x, y: y - pull });
        await this.page.waitForTimeout(100);
        await this.player.touch("End");
      } else {
        await this.page.mouse.wheel(0, Math.sign(beyond) * 100);
      }
      await this.player.nextFrame();
    }
    return assert.fail(`row ${index} cannot be scrolled into view`);
  }

  /** The editor and the photo mode give places as fractions of the picture. */
  pointAt([x, y]) {
    const { width, height } = this.page.viewportSize();
    return { x: x * width, y: y * height };
  }

  /** Clicks or taps the row or the game's button that begins with each label, in turn. */
  async choose(...labels) {
    let game = await this.settled();
    for (const label of labels) {
      const index = game.items.findIndex((item) => item.startsWith(label));
      assert.ok(index >= 0, `${label} is not among ${game.items}`);
      game = await this.hit(game.boxes ? labelIn(await this.reveal(index)) : this.pointAt(game.places[index]));
    }
    return game;
  }

  /** Returns the middle of one of the page's touch buttons. */
  async button(name) {
    return middleOf(await this.page.getByRole("button", { name, exact: true }).boundingBox());
  }

  async drag(from, right, down) {
    const { page, player, byTouch } = this;
    await (byTouch ? player.touch("Start", from) : page.mouse.move(from.x, from.y).then(() => page.mouse.down()));
    for (const part of [0.5, 1]) {
      const to = { x: from.x + right * part, y: from.y + down * part };
      await (byTouch ? player.touch("Move", to) : page.mouse.move(to.x, to.y));
      await player.nextFrame();
    }
    await (byTouch ? player.touch("End") : page.mouse.up());
    return this.settled();
  }
}

module.exports = { Hand, labelIn };
