import assert from "node:assert/strict";
import { PAGE, pageTests, PHONE, press, sees } from "./support.mjs";

const test = pageTests();

const VIEWS = {
  "#play": "button.slot",
  "#play/1,2,25,50,75,100?game=countdown&target=999": ".tiles button",
  [`#solve/${"9".repeat(100)},${"9".repeat(100)},4,6,1,1`]: ".tree",
  "#solve/1,2,3,4,5,6,7,8,9,10,11,12?target=9973": ".tree",
  "#solve/4,4,4,4?target=0..20": ".grid",
  "#worksheet?cards=countdown&countdown&size=6&target=100..999": ".pages .paper",
};

for (const locale of ["en-US", "zh-CN"]) {
  test(
    `each view fits a phone, and each control has a name, in ${locale}`,
    "",
    async (page) => {
      for (const [hash, ready] of Object.entries(VIEWS)) {
        await page.goto(PAGE + hash);
        await page.locator(ready).first().waitFor();
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0, hash);
        assert.doesNotMatch(
          await page.locator("body").ariaSnapshot(),
          /- (button|textbox|combobox|spinbutton|radio|checkbox|img|link)\b(?! ")/,
        );
      }
      await sees(page, locale === "zh-CN" ? "参考答案" : "Answer key");
    },
    { locale, viewport: PHONE },
  );
}

test(
  "the language and the theme are kept",
  "",
  async (page) => {
    const background = () => page.evaluate(() => window.getComputedStyle(document.body).backgroundColor);
    const dark = await background();
    await press(page, "Switch between light and dark");
    await press(page, "中文");
    await page.reload();
    await sees(page, "选一个数");
    assert.notEqual(await background(), dark);
    assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
  },
  { colorScheme: "dark" },
);

test("nothing moves under reduced motion", "", async (page) => {
  const motion = () =>
    page
      .locator("button.slot")
      .first()
      .evaluate((it) => window.getComputedStyle(it).animationName);
  assert.notEqual(await motion(), "none");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await motion(), "none");
});

test("the licences are there", "", async (page) => {
  await page.getByText("About and licences").click();
  await sees(page, "wasi-libc");
  const text = await page.locator("#licences").textContent();
  for (const notice of [
    /apt-get source gmp=\d/,
    /GNU LESSER GENERAL PUBLIC/,
    /GNU GENERAL PUBLIC/,
    /Rich Felker/,
    /MIT License/,
  ]) {
    assert.match(text, notice);
  }
});

test("Back keeps the language", "#worksheet?seed=1", async (page) => {
  await sees(page, "Answer key");
  await page.getByRole("link", { name: "Play" }).click();
  await press(page, "中文");
  await page.goBack();
  await sees(page, "参考答案");
});
